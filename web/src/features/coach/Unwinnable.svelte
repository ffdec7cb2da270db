<!-- Says that the game is lost, and why. -->
<script lang="ts">
  import type { Message } from '../../transport/types';
  import type { LiveTable } from '../table/table.svelte';
  import { capital } from '../../i18n/messages';

  let { table, title, why }: { table: LiveTable; title: string; why: Message } = $props();
</script>

<p data-unwinnable>
  <b>{title}</b>
  {capital(table.t(`because-${why.code}`, why.args))}
</p>

<style>
  b {
    color: var(--danger);
  }
</style>
