<!-- An island drawn cell by cell. The engine says whether it can be played. -->
<script lang="ts">
  import Switch from '../../components/ui/Switch.svelte';
  import type { Components } from './scene';
  import { Words } from '../../i18n/messages';

  interface Props {
    words: Words;
    components: Components;
    options: Record<string, unknown>;
  }

  let { words, components, options = $bindable() }: Props = $props();

  const [ROWS, COLUMNS] = [7, 10];

  const rows = $derived(options.layout as string[] | undefined);
  const count = $derived(rows?.join('').replaceAll('.', '').length ?? 0);

  const begin = () =>
    Array.from({ length: ROWS }, (_, row) =>
      `..${components.layouts.classic[row] ?? ''}`.padEnd(COLUMNS, '.'),
    );

  function toggle(row: number, column: number) {
    const marks = [...(rows?.[row] ?? '')];
    marks[column] = marks[column] === '#' ? '.' : '#';
    options = { layout: rows?.with(row, marks.join('')) };
  }
</script>

<Switch
  name="drawn"
  label={words.t('layout-editor')}
  bind:checked={
    () => rows !== undefined, (isDrawn) => (options = isDrawn ? { layout: begin() } : {})
  }
/>
{#if rows}
  <p role="status">{words.t('layout-editor.count', { count, total: components.tiles.length })}</p>
  <div class="scroller">
    <div class="grid" style:--columns={COLUMNS}>
      {#each rows as marks, row (row)}
        {#each marks as mark, column (column)}
          {const cell = $derived(`${String.fromCharCode(97 + row)}${column + 1}`)}
          <button
            aria-label={cell}
            aria-pressed={mark === '#'}
            data-cell={cell}
            onclick={() => toggle(row, column)}
          ></button>
        {/each}
      {/each}
    </div>
  </div>
{/if}

<style>
  .scroller {
    overflow-x: auto;
    contain: inline-size;
  }

  .grid {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(var(--target), 1fr));
    min-width: min-content;
    border-radius: var(--radius-s);
    background: #1c6890;
  }

  button {
    height: var(--target);
    border: 2px solid #1c6890;
    border-radius: 8px;
    background: #2880ac;
    cursor: pointer;
  }

  [aria-pressed='true'] {
    background: #f0d890;
  }
</style>
