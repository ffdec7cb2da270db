<script lang="ts">
  import type { LiveTable } from './table.svelte';

  let { table, seat, size }: { table: LiveTable; seat: string; size: number } = $props();

  const game = $derived(table.box.game);
  const colour = $derived(game.colour(table.scene, seat));
</script>

<span aria-hidden="true" style:width="{size}px" style:height="{size}px">
  {#if game.Mark}
    <game.Mark {seat} />
  {:else}
    <svg viewBox="0 0 24 24">
      <path
        d="M9.6 10.2a4.5 4.5 0 1 1 4.8 0c.3 4 1.8 6.5 4.2 9.3.9 3.6-14.1 3.6-13.2 0 2.4-2.8 3.9-5.3 4.2-9.3z"
        style:fill={colour}
      />
    </svg>
  {/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
  }

  svg {
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-width: 1.2;
  }
</style>
