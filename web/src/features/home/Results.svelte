<script lang="ts">
  import type { Box } from '../../components/game';
  import { allWords } from '../library';
  import { t } from '../../i18n/messages';
  import type { Saved } from './shelf';
  import { tallies } from './tallies';

  let { boxes, finished }: { boxes: Box[]; finished: Saved[] } = $props();

  // A practice table can be rewound until it is won, and a record opened any number of times.
  const counted = $derived(
    finished.map(({ table }) => table).filter((table) => !table.practice && !table.opened_finished),
  );
</script>

<div class="results">
  {#each boxes as { info, words } (info.name)}
    {const tables = $derived(counted.filter(({ game }) => game === info.name))}
    {#if tables.length}
      {#await allWords(info) then gameWords}
        <div class="panel" data-results={info.name}>
          <h3>{words.t('title')}</h3>
          <dl>
            {#each tallies(info, tables, gameWords) as { label, won, played } (label)}
              <div style:--share="{(100 * won) / played}%">
                <dt>{label}</dt>
                <dd>{t('results-won', { won, played })}</dd>
              </div>
            {/each}
          </dl>
        </div>
      {/await}
    {/if}
  {/each}
</div>

<style>
  .results {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    justify-content: center;
  }

  .panel {
    flex: 1 1 260px;
    max-width: 400px;
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  h3 {
    font-size: 1.1rem;
  }

  dl div {
    display: flex;
    gap: var(--space-3);
    justify-content: space-between;
    padding: var(--space-2) 0 9px;
    background: linear-gradient(90deg, var(--success) var(--share), var(--line) 0) bottom / 100% 6px
      no-repeat;
    font-size: var(--text-s);
    font-weight: 700;
  }

  dt {
    overflow-wrap: anywhere;
  }

  dd {
    flex: none;
  }
</style>
