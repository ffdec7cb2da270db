<!-- Everybody's first try at one deal, on this server. -->
<script lang="ts">
  import { botName } from '../../components/names';
  import Icon from '../../components/ui/Icon.svelte';
  import { commonWords, list, t } from '../../i18n/messages';
  import { go } from '../../lib/router.svelte';
  import { api } from '../../transport/api';
  import type { ClubResult, Deal, Key } from '../../transport/types';
  import { RequestQueue } from '../multiplayer/request-queue.svelte';
  import { scratchTable } from '../table/scratch';
  import { member } from './member';

  /** `played` is a table at which this browser has finished the deal. */
  let { deal, played }: { deal: Omit<Deal, 'expert'>; played?: Key } = $props();

  const requests = new RequestQueue();
  const { game, options, seed } = $derived(deal);
  const results = $derived(api.club({ game, options, seed, member: member() }).catch(() => []));

  async function watch(key: Key, number: number) {
    const copy = await scratchTable('club', { record: await api.clubRecord(key, number) });
    go(`/review/${copy.id}`);
  }

  function marks({ bots, hints, undo }: ClubResult): string[] {
    const company = bots.length ? [t('club-bots', { bots: [...new Set(bots)].map(botName) })] : [];
    return [...company, ...(hints ? [t('club-hints')] : []), ...(undo ? [t('club-undo')] : [])];
  }
</script>

{#await results then listed}
  {#if listed.length}
    <section aria-label={t('club')} data-club>
      <h3 class="caption">{t('club')}</h3>
      <ol>
        {#each listed as result (result.number)}
          {const name = $derived(
            result.yours ? t('score-you') : list(result.names) || t('club-somebody'),
          )}
          <li>
            <span>
              <strong>{name}</strong>
              {t(result.won ? 'score-won' : 'score-lost', { turns: result.turns })}
              <small class="note">{marks(result).join(' · ')}</small>
            </span>
            {#if played}
              <button
                class="button round"
                aria-label={t('club-watch', { name })}
                title={t('club-watch', { name })}
                data-control="watch"
                onclick={() => requests.run(() => watch(played, result.number))}
              >
                <Icon name="eye" />
              </button>
            {/if}
          </li>
        {/each}
      </ol>
      {#if !played}<p class="note">{t('club-locked')}</p>{/if}
      {#if requests.trouble}<p role="alert">{commonWords.error(requests.trouble)}</p>{/if}
    </section>
  {/if}
{/await}

<style>
  section {
    display: grid;
    gap: var(--space-1);
    width: 100%;
    text-align: left;
  }

  li {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  small {
    display: block;
  }
</style>
