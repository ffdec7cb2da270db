<!-- The sand that is left to fall. -->
<script lang="ts">
  import Explained from '../../../components/Explained.svelte';
  import Glyph from '../../../art/Glyph.svelte';
  import type { Desert } from '../scene';
  import { LOW_SAND } from './sand';

  const { table }: { table: Desert } = $props();

  const count = $derived(table.scene.sand_left);
</script>

<Explained {table} text={table.t('sand-about', { count })}>
  <div class={['supply', { low: count <= LOW_SAND, folded: table.folded }]}>
    <Glyph name={count <= LOW_SAND ? 'skull' : 'heap'} />
    {#if table.folded}
      {count}
    {:else}
      {table.t('sand-left', { count })}
      <span><span style:width="{(100 * count) / table.scene.rules.sand_markers}%"></span></span>
    {/if}
  </div>
</Explained>

<style>
  .supply {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 24px;
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 800;
    --glyph: 18px;
  }

  .low {
    color: var(--danger);
  }

  .folded {
    flex-direction: column;
    gap: 0;
    width: 40px;
    padding-top: 2px;
  }

  span {
    display: block;
    flex: 1;
    height: 10px;
    border-radius: 5px;
    background: var(--paper-sunk);
    box-shadow: inset 0 1px 3px rgb(0 0 0 / 0.28);
  }

  span span {
    background: linear-gradient(#f4c074, #c87a34);
    transition: width var(--beat);
  }
</style>
