<!-- On the end scene: the next level, the review, and the same deal for oneself or for a friend. -->
<script lang="ts">
  import { href } from '../../lib/router.svelte';
  import { onMount } from 'svelte';
  import { api } from '../../transport/api';
  import type { Deal, ExpertResult } from '../../transport/types';
  import { RequestQueue } from '../multiplayer/request-queue.svelte';
  import { sharedLink } from '../multiplayer/links';
  import ShareButton from '../multiplayer/ShareButton.svelte';
  import Trouble from '../multiplayer/Trouble.svelte';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { challengePath, expertIn } from './deals';
  import ExpertLine from './ExpertLine.svelte';
  import { nextLevel } from './nextLevel';
  import { joinNextTable, playAgain } from './nextTable';
  import { ownScore } from './score';
  import ScoreLine from './ScoreLine.svelte';
  import Club from './Club.svelte';
  import { IS_SITE } from '../../lib/router.svelte';

  let { table }: { table: LiveTable } = $props();

  const { t, view, box } = $derived(table);
  const harder = $derived(nextLevel(box.info, view));
  const score = $derived(ownScore(table));
  const sharing = $derived(view.challenge && score ? 'deal-answer' : 'deal-challenge');
  const requests = new RequestQueue();
  let deal = $state.raw<Deal>();
  let expert = $state.raw<Promise<ExpertResult | null>>();

  onMount(async () => {
    if (!view.dealt) return;
    deal = await api.deal(view.id, false).catch(() => undefined);
    if (deal && box.info.cooperative) expert = expertIn(api.deal(view.id, true));
  });

  const again = ({ options, seed }: Deal) => playAgain(table, { options, seed });
</script>

{#if view.challenge?.score}
  <div class="scores">
    <ScoreLine score={view.challenge.score} who="challenger" />
    {#if score}<ScoreLine {score} who="you" />{/if}
  </div>
{/if}
{#if expert}<ExpertLine {expert} />{/if}
{#if deal && !IS_SITE}<Club {deal} played={table.key} />{/if}
{#if view.has_next && table.key}
  <button
    class="button primary"
    data-control="next-table"
    onclick={() => requests.run(() => joinNextTable(table))}
  >
    {t('next-table-join')}<Icon name="next" />
  </button>
{:else if harder && table.key}
  {const { level, isHarder, options } = $derived(harder)}
  <button
    class="button primary"
    data-control="next-level"
    onclick={() => requests.run(() => playAgain(table, { options, by_hand: view.by_hand }))}
  >
    {t(isHarder ? 'next-level' : 'next-team', { difficulty: level })}<Icon name="next" />
  </button>
{/if}
<div>
  <a class="button" href={href(`/review/${view.id}`)} data-control="review">
    <Icon name="eye" />{t('review')}
  </a>
  {#if deal}
    {const fixed = $derived(deal)}
    <button
      class="button"
      data-control="same-deal"
      onclick={() => requests.run(() => again(fixed))}
    >
      <Icon name="undo" />{t('deal-again')}
    </button>
    <ShareButton
      link={sharedLink(challengePath(deal, score), box.address)}
      title={t(sharing)}
      hint={t(`${sharing}.hint`)}
    />
  {/if}
</div>
<Trouble {table} {requests} />

<style>
  .primary {
    white-space: normal;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-2);
  }

  .scores > :global(p),
  div > :global(.button) {
    flex: 1 1 130px;
  }
</style>
