<!-- The moves that have nothing to touch on the board. Each keeps its place, lit or not. -->
<script lang="ts">
  import type { LiveTable } from './table.svelte';

  let { table }: { table: LiveTable } = $props();

  const { t, picker, box, compact } = $derived(table);
  const places = $derived(
    (box.game.buttons ?? []).map((picks) => picks.find((id) => picker.lit.has(id))),
  );
</script>

{#if compact ? places.length : places.some(Boolean)}
  <div class={{ compact }}>
    {#each places as id, place (place)}
      {#if id}
        <button
          class={['button', { primary: picker.cost(id) === 0 }]}
          style:grid-column={compact ? place + 1 : -2 - place}
          data-pick={id}
          data-lit
          onclick={({ currentTarget }) => picker.tap(id, currentTarget)}
        >
          {t(`pick-${id.replaceAll(':', '-')}`)}
        </button>
      {/if}
    {/each}
  </div>
{/if}

<style>
  /* From the right, so that an empty last place leaves its width to the prompt. */
  div {
    display: grid;
    grid-auto-columns: 104px;
    gap: var(--space-2);
  }

  .compact {
    flex: 1.5 1 0;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1);
    min-width: 0;
  }

  button {
    grid-row: 1;
    padding: 0 2px;
    font-size: 0.9375rem;
  }

  .compact button {
    font-size: 0.8125rem;
  }

  button:not(.primary) {
    --edge: var(--lit-deep);
  }
</style>
