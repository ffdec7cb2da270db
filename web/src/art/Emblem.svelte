<svelte:options namespace="svg" />

<script lang="ts">
  import type { Look } from './looks';

  const { look }: { look: Look } = $props();
</script>

<path d={look.sign} fill={look.ink ?? '#fff'} fill-rule="evenodd" />
