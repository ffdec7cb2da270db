<script lang="ts">
  import type { Summary } from '../../api/types';
  import type { Box } from '../library';
  import Seascape from '../ui/Seascape.svelte';
  import SettingsButton from '../ui/SettingsButton.svelte';
  import { t } from '../words';
  import SavedGame from './SavedGame.svelte';
  import ShelfBox from './ShelfBox.svelte';

  let { boxes, tables }: { boxes: Box[]; tables: Summary[] } = $props();

  let deleted = $state<string[]>([]);

  const saved = $derived(
    tables.flatMap((table) => {
      const box = boxes.find(({ info }) => info.name === table.game);
      return box && !deleted.includes(table.id) ? [{ table, box }] : [];
    }),
  );
  const piles = $derived(
    [
      { title: 'shelf-resume', games: saved.filter(({ table }) => !table.outcome) },
      { title: 'shelf-finished', games: saved.filter(({ table }) => table.outcome) },
    ].filter(({ games }) => games.length),
  );
</script>

<svelte:head><title>Rescapés</title></svelte:head>

<div class="page">
  <Seascape />
  <header>
    <h1><img src="/buoy.svg" alt="" />Rescapés</h1>
    <p>{t('shelf-motto')}</p>
    <div class="settings"><SettingsButton /></div>
  </header>

  <main>
    <ul class="boxes" aria-label={t('shelf-games')}>
      {#each boxes as box (box.info.name)}
        <li><ShelfBox {box} /></li>
      {/each}
    </ul>

    {#each piles as { title, games } (title)}
      <section>
        <h2>{t(title)}</h2>
        <ul class="saved">
          {#each games as { table, box } (table.id)}
            <SavedGame {table} {box} ondelete={() => deleted.push(table.id)} />
          {/each}
        </ul>
      </section>
    {/each}
  </main>

  <footer>{t('shelf-credits')}</footer>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: var(--space-5);
    min-height: 100dvh;
    padding: var(--space-5) var(--space-4) var(--space-3);
  }

  header {
    text-align: center;
  }

  h1 {
    display: flex;
    gap: 0.22em;
    align-items: center;
    justify-content: center;
    font-size: var(--text-xxl);
    font-weight: 800;
    letter-spacing: -0.02em;
  }

  h1 img {
    width: 0.95em;
    height: 0.95em;
  }

  header p {
    margin-top: var(--space-1);
    color: var(--ink-soft);
    font-size: 1.1rem;
    font-weight: 600;
    text-wrap: balance;
  }

  .settings {
    position: absolute;
    top: var(--space-4);
    right: var(--space-4);
    text-align: left;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-5);
    justify-content: center;
  }

  .boxes {
    display: flex;
    flex-wrap: wrap;
    row-gap: var(--space-6);
    justify-content: center;
  }

  .boxes li {
    display: flex;
    flex-direction: column;
    flex: 1 1 320px;
    max-width: 560px;
  }

  section {
    display: grid;
    gap: var(--space-2);
    grid-template-columns: minmax(0, 1120px);
    justify-content: center;
  }

  h2 {
    font-size: var(--text-l);
    text-align: center;
  }

  .saved {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 320px), 360px));
    gap: var(--space-3);
    justify-content: center;
  }

  footer {
    color: light-dark(#04222a, #adc0c7);
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: center;
  }
</style>
