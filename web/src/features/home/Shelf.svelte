<script lang="ts">
  import { fileHref, href, IS_SITE } from '../../lib/router.svelte';
  import type { Summary } from '../../transport/types';
  import type { Box } from '../../components/game';
  import Seascape from '../../components/ui/Seascape.svelte';
  import SettingsButton from '../../components/ui/SettingsButton.svelte';
  import { t } from '../../i18n/messages';
  import Filter from './Filter.svelte';
  import Keeping from './Keeping.svelte';
  import { readShelf, type Saved } from './shelf';
  import OpenRecord from './OpenRecord.svelte';
  import Results from './Results.svelte';
  import SavedGames from './SavedGames.svelte';
  import ShelfBox from './ShelfBox.svelte';
  import { suits, type Filters } from './filters';
  import Icon from '../../components/ui/Icon.svelte';
  import Switch from '../../components/ui/Switch.svelte';
  import { askToNotify, canNotify, isShared } from './turns';
  import { settings } from '../../lib/settings.svelte';

  let { boxes, tables, yours }: { boxes: Box[]; tables: Summary[]; yours: string[] } = $props();

  let deleted = $state<string[]>([]);
  let filters = $state.raw<Filters>({});

  const suited = $derived(boxes.filter(({ info }) => suits(info, filters)));
  const saved = $derived(
    tables.flatMap((table) => {
      const box = boxes.find(({ info }) => info.name === table.game);
      return box && !deleted.includes(table.id)
        ? [{ table, box, isYours: yours.includes(table.id) }]
        : [];
    }),
  );
  // Others are kept waiting by a shared game.
  const urgency = ({ table, isYours }: Saved) => (isYours ? 1 + Number(isShared(table)) : 0);
  const unfinished = $derived(
    saved
      .filter(({ table }) => !table.outcome && !table.ended)
      .sort((a, b) => urgency(b) - urgency(a)),
  );
  const finished = $derived(saved.filter(({ table }) => table.outcome || table.ended));
  const ondelete = (id: string) => deleted.push(id);

  async function onrestore() {
    ({ tables, yours } = await readShelf());
    deleted = [];
  }
</script>

<svelte:head><title>Rescapés</title></svelte:head>

<div class="page">
  <Seascape />
  <header>
    <h1><img src={fileHref('buoy.svg')} alt="" />Rescapés</h1>
    <p>{t('shelf-motto')}</p>
    <div class="settings"><SettingsButton /></div>
  </header>

  <main>
    <!-- First, or the boxes would bury the game in progress. -->
    <SavedGames title={t('shelf-resume')} games={unfinished} latest={2} {ondelete}>
      {#if canNotify && unfinished.some(({ table }) => isShared(table))}
        <div class="panel notify">
          <Switch
            name="notify"
            label={t('turn-notify')}
            hint={t('turn-notify.hint')}
            bind:checked={() => settings.notify, askToNotify}
          />
        </div>
      {/if}
    </SavedGames>
    <div>
      <Filter games={boxes.map(({ info }) => info)} bind:filters />
      <div class="found" role="status">
        {#if suited.length < boxes.length}
          {t('filter-found', { count: suited.length })}
          <button class="button" data-control="all-games" onclick={() => (filters = {})}>
            {t('to-shelf')}
          </button>
        {/if}
      </div>
    </div>

    <ul class="boxes" aria-label={t('shelf-games')}>
      {#each suited as box (box.info.name)}
        <li><ShelfBox {box} /></li>
      {/each}
    </ul>

    <a class="panel school" href={href('/school')} data-control="school">
      <Icon name="bulb" size={28} />
      <span><strong>{t('school')}</strong>{t('school.hint')}</span>
      <Icon name="next" />
    </a>

    <SavedGames title={t('shelf-finished')} games={finished} latest={6} {ondelete}>
      <Results {boxes} finished={finished.filter(({ table }) => table.outcome)} />
    </SavedGames>

    <div class="open"><OpenRecord /></div>
    {#if IS_SITE}<Keeping {onrestore} />{/if}
  </main>

  <footer class="panel">
    <p>{t('unofficial')}</p>
    <a class="button" href={href('/credits')} data-control="credits">{t('credits')}</a>
  </footer>
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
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
    max-width: 420px;
  }

  /* Two and two, rather than three and one. */
  @media (max-width: 1330px) {
    .boxes {
      max-width: 840px;
      margin-inline: auto;
    }
  }

  .found {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
    font-weight: 800;
  }

  .found:has(button) {
    margin-top: var(--space-3);
  }

  .found button {
    flex: none;
  }

  .school {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    align-self: center;
    padding: var(--space-3) var(--space-4);
    font-size: var(--text-s);
    text-decoration: none;
  }

  .school :global(svg) {
    flex: none;
  }

  .school strong {
    display: block;
    font: 700 var(--text-l) var(--font-title);
  }

  .notify {
    padding: var(--space-2) var(--space-4);
  }

  .open {
    text-align: center;
  }

  footer {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    align-self: center;
    padding: var(--space-2) var(--space-4);
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  footer a {
    flex: none;
  }
</style>
