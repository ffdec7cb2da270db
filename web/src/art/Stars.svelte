<svelte:options namespace="svg" />

<script lang="ts">
  let { colour = '#fff' }: { colour?: string } = $props();
</script>

<g stroke={colour} stroke-linecap="round">
  <path d="M8 9h0M27 5h0M72 7h0M92 16h0M14 33h0M85 39h0" stroke-width="1.4" />
  <path
    d="M18 18h0M38 12h0M57 4h0M82 24h0M5 46h0M95 50h0M66 20h0M25 41h0M94 4h0M4 22h0"
    stroke-width=".9"
    opacity=".7"
  />
</g>
