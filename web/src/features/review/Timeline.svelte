<!-- In the prompt's place: the plot, which is also the slider, and the ways out. -->
<script lang="ts">
  import GameLink from '../table/GameLink.svelte';
  import { IS_SITE } from '../../lib/router.svelte';
  import { sharedLink } from '../multiplayer/links';
  import ShareButton from '../multiplayer/ShareButton.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { momentTitle } from './moment';
  import Plot from './Plot.svelte';
  import type { Replay } from './replay.svelte';

  let { replay }: { replay: Replay } = $props();

  const { table, review, place, decision } = $derived(replay);
  const { t } = $derived(table);
  const moment = $derived(decision ? momentTitle(decision) : t('review-end'));
</script>

{#snippet step(by: number, disabled: boolean)}
  <button
    class="button round"
    data-repeats
    aria-label={t(by < 0 ? 'review-earlier' : 'review-later')}
    {disabled}
    data-control={by < 0 ? 'earlier' : 'later'}
    onclick={() => replay.show(place + by)}
  >
    <Icon name={by < 0 ? 'back' : 'next'} />
  </button>
{/snippet}

<section class={table.compact ? 'compact' : 'panel'} aria-label={t('review-timeline')}>
  {#if replay.trouble}
    <div class="trouble">
      <p role="alert">{table.refusal(replay.trouble)}</p>
      <button class="button" data-control="retry" onclick={() => replay.retry()}>
        {t('button-retry')}
      </button>
    </div>
  {/if}
  {#if !review}
    {#if !replay.trouble}
      <label>{t('review-working')}<progress value={replay.progress}></progress></label>
    {/if}
  {:else if !review.decisions.length}
    <p>{t('review-empty')}</p>
  {:else}
    <div class="time">
      {@render step(-1, place === 0)}
      <div class="plot">
        <Plot {review} {place} />
        <input
          type="range"
          max={review.decisions.length}
          aria-label={t('review-timeline')}
          aria-valuetext={moment}
          bind:value={() => place, (wanted) => replay.show(wanted)}
        />
      </div>
      {@render step(1, !decision)}
    </div>
    <div class="ways">
      {#if IS_SITE}<GameLink {table} />{:else}
        <ShareButton
          link={sharedLink(`/review/${table.view.id}`, table.box.address)}
          title={t('review-share')}
          hint={t('review-share.hint')}
        />{/if}
      <button
        class="button primary"
        disabled={!decision}
        data-control="branch"
        onclick={() => replay.branch()}
      >
        {t('review-branch')}
      </button>
    </div>
  {/if}
</section>

<style>
  section,
  .time,
  .ways,
  label {
    display: flex;
    gap: var(--space-2) var(--space-3);
    align-items: center;
  }

  section {
    min-height: 92px;
    padding: 10px var(--space-3) var(--space-3);
    border-radius: 20px;
    font-weight: 700;
  }

  .compact {
    flex: none;
    flex-wrap: wrap;
    gap: 2px;
    padding: 0;
    font-size: var(--text-s);
  }

  .time,
  label,
  progress,
  .compact .ways,
  .compact .ways > :global(*) {
    flex: 1 1 auto;
  }

  .compact .time {
    column-gap: var(--space-2);
    width: 100%;
  }

  progress {
    accent-color: var(--accent);
  }

  /* Its margins hold the axes' labels. */
  .plot {
    position: relative;
    flex: 1;
    height: 64px;
    margin: var(--space-1) 0 10px 30px;
  }

  .compact .plot {
    height: 40px;
    margin-bottom: 18px;
  }

  .plot:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }

  /* Wider by its thumb, whose middle then runs from one end of the plot to the other. */
  input {
    position: absolute;
    inset: 0 -8px;
    width: calc(100% + 16px);
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: ew-resize;
  }

  section:has(.trouble) {
    flex-wrap: wrap;
  }

  .trouble {
    display: flex;
    flex: 1 0 100%;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    color: var(--danger);
    font-weight: 700;
  }
</style>
