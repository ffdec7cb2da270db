<!-- One game's corner of the school: its puzzles, its teaching game, and how the player is doing. -->
<script lang="ts">
  import type { Box } from '../../components/game';
  import { t } from '../../i18n/messages';
  import { href } from '../../lib/router.svelte';
  import GradeLine from '../review/GradeLine.svelte';
  import GradePlot from './GradePlot.svelte';
  import type { Progress } from './progress';

  let { box, progress }: { box: Box; progress: Progress } = $props();

  const SHOWN = 40;

  const game = $derived(box.info.name);
  const rated = $derived(progress.ratings[game]);
  const graded = $derived(
    Object.values(progress.games)
      .flatMap(({ grade, ended, game: its }) => (grade && its === game ? { grade, ended } : []))
      .sort((one, other) => one.ended.localeCompare(other.ended))
      .slice(-SHOWN),
  );
  const commonest = $derived.by(() => {
    const counts: Record<string, number> = {};
    for (const [kind, count] of graded.flatMap(({ grade }) => Object.entries(grade.kinds))) {
      counts[kind] = (counts[kind] ?? 0) + count;
    }
    return Object.keys(counts).sort((one, other) => counts[other] - counts[one])[0];
  });
</script>

<section aria-label={box.words.t('title')} data-class={game}>
  <header>
    <span class="cover" aria-hidden="true"><box.Cover /></span>
    <div>
      <h2>{box.words.t('title')}</h2>
      <p class="note">
        {rated
          ? t('school-rating', { rating: String(rated.rating), count: rated.tries })
          : t('school-unrated')}
      </p>
    </div>
  </header>
  <div class="ways">
    <a class="button primary" href={href(`/puzzle/${game}`)} data-control="puzzles">
      {t('school-puzzles')}
    </a>
    <a class="button" href={href(`/teach/${game}`)} data-control="teach">{t('teach')}</a>
    <a class="button" href={href(`/edit/${game}`)} data-control="edit">{t('edit')}</a>
  </div>
  {#if graded.length}
    <GradePlot games={graded} />
    <GradeLine name={t('progress-last')} grade={graded[graded.length - 1].grade} />
    {#if commonest}
      <p data-commonest={commonest}>
        {t('progress-commonest', { kind: box.words.t(`kind-${commonest}`) })}
      </p>
    {/if}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-width: 0;
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  header {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }

  h2 {
    font-size: var(--text-l);
  }

  .cover {
    flex: none;
    width: 88px;
    height: 66px;
    overflow: hidden;
    border-radius: var(--radius-s);
  }

  .cover :global(svg) {
    width: 100%;
    height: 100%;
  }

  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .ways a {
    flex: 1 1 auto;
    padding-inline: var(--space-3);
  }
</style>
