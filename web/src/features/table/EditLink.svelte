<script lang="ts">
  import Icon from '../../components/ui/Icon.svelte';
  import { href } from '../../lib/router.svelte';
  import type { LiveTable } from './table.svelte';
  import { positionFragment } from './scratch';

  let { table }: { table: LiveTable } = $props();

  const { game, position, to_act, coach } = $derived(table.view);
  // The editor can ask the coach, which the host may have switched off.
  const isEditable = $derived(
    table.scene.turn > 0 && !position.outcome && (table.isPast || (to_act !== null && coach)),
  );
</script>

{#if isEditable}
  <a class="button" href={href(`/edit/${game}${positionFragment(position)}`)} data-control="edit">
    <Icon name="sliders" />{table.t('edit-this')}
  </a>
{/if}
