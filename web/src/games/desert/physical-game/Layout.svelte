<!-- Nearly all tiles are dunes, so people point at the few others. -->
<script lang="ts">
  import type { LayoutProps } from '../../../components/game';
  import TileArt from '../art/TileArt.svelte';
  import type { Components, DesertScene } from '../scene';

  let { table, enter }: LayoutProps<DesertScene, Components> = $props();

  const PLAIN = 'dunes';

  const id = $props.id();
  const { t, scene, components } = $derived(table);
  let marked = $state<Record<string, string>>({});

  const backs = $derived({ ...marked, ...scene.backs });
  const missing = $derived(
    Object.entries(components.faces)
      .filter(([back]) => back !== PLAIN)
      .flatMap(([back, faces]) => {
        const tiles = Object.values(faces).reduce((sum, count) => sum + count);
        const count = tiles - Object.values(backs).filter((one) => one === back).length;
        return count > 0 ? { back, count } : [];
      }),
  );

  async function touch(cell: string) {
    if (cell in marked) return void delete marked[cell];
    if (missing.length) marked[cell] = missing[0].back;
    if (missing.length) return;
    const unlaid = components.cells.filter((one) => one !== scene.storm && !(one in scene.backs));
    const cards = unlaid.map((one) => marked[one] ?? PLAIN);
    await enter(cards);
    marked = {};
  }
</script>

<div class={['layout', { compact: table.compact }]} role="group" aria-labelledby={id} data-entry>
  <h2 {id} aria-live="polite" data-question>
    {missing.length
      ? t(`layout-${missing[0].back}`, { count: missing[0].count })
      : t('layout-done')}
  </h2>
  <div class="cells">
    {#each components.cells as cell (cell)}
      {#if cell === scene.storm}
        <span></span>
      {:else}
        <button
          class="button"
          aria-label={cell in backs ? `${cell}, ${t(`back-${backs[cell]}`)}` : cell}
          disabled={cell in scene.backs || !missing.length}
          data-place={cell}
          onclick={() => touch(cell)}
        >
          {#if cell in backs}<TileArt side={backs[cell]} />{:else}{cell}{/if}
        </button>
      {/if}
    {/each}
  </div>
</div>

<style>
  .layout {
    display: flex;
    flex: 2.2 1 0;
    gap: 6px var(--space-4);
    justify-content: center;
  }

  h2 {
    flex: 0 1 14em;
    color: var(--accent);
    font: 600 1.15rem / 1.15 var(--font-title);
  }

  .cells {
    display: grid;
    grid-auto-rows: var(--target);
    grid-template-columns: repeat(5, var(--target));
    gap: 4px;
  }

  .button {
    padding: 0;
    overflow: hidden;
    font-size: var(--text-s);
  }

  .compact {
    flex: none;
    flex-direction: column;
    align-items: center;
  }

  .compact h2 {
    flex: none;
    font-size: var(--text-m);
  }
</style>
