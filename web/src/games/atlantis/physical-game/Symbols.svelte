<!-- How many hexes of each terrain hide each symbol, in the players' own box. -->
<script lang="ts">
  import type { Words } from '../../../i18n/messages';
  import type { Components, Terrain } from '../scene';

  interface Props {
    words: Words;
    components: Components;
    options: Record<string, unknown>;
  }

  let { words, components, options = $bindable() }: Props = $props();

  const { terrains } = $derived(components);
  const counts = $derived((options.symbols ?? components.symbols) as Components['symbols']);
  const total = (pool: Record<string, number>) => Object.values(pool).reduce((a, b) => a + b);

  function set(terrain: Terrain, symbol: string, count: number | null) {
    options = { symbols: { ...counts, [terrain]: { ...counts[terrain], [symbol]: count } } };
  }
</script>

<table>
  <caption>
    <strong>{words.t('symbols')}</strong>
    <small>{words.t('symbols.hint')}</small>
  </caption>
  <thead>
    <tr>
      <td></td>
      {#each terrains as terrain (terrain)}<th scope="col">
          {words.t(`terrain-${terrain}`)}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each Object.keys(components.symbols.beach) as symbol (symbol)}
      <tr>
        <th scope="row">{words.t(`symbol-${symbol}`)}</th>
        {#each terrains as terrain (terrain)}
          <td>
            <input
              class="field"
              type="number"
              min="0"
              name="{terrain}-{symbol}"
              aria-label="{words.t(`symbol-${symbol}`)}, {words.t(`terrain-${terrain}`)}"
              bind:value={() => counts[terrain][symbol], (count) => set(terrain, symbol, count)}
            />
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{words.t('symbols-total')}</th>
      {#each terrains as terrain (terrain)}
        {const hexes = $derived(total(components.symbols[terrain]))}
        <td class={{ wrong: total(counts[terrain]) !== hexes }}>
          {total(counts[terrain])} / {hexes}
        </td>
      {/each}
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    font-size: var(--text-s);
    text-align: center;
    table-layout: fixed;
  }

  caption,
  [scope='row'] {
    text-align: left;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font-size: inherit;
  }

  input {
    width: 100%;
    text-align: center;
  }

  tfoot {
    font-weight: 800;
  }

  .wrong {
    color: var(--danger);
  }
</style>
