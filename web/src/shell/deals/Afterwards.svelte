<!-- On the end scene: the review, and the same deal for oneself or for a friend. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../api/client';
  import type { Deal, ExpertResult } from '../../api/types';
  import { Errand } from '../company/errand.svelte';
  import { sharedLink } from '../company/links';
  import ShareButton from '../company/ShareButton.svelte';
  import Trouble from '../company/Trouble.svelte';
  import { keep } from '../keys';
  import { go } from '../router.svelte';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import { challengePath, expertIn } from './deals';
  import ExpertLine from './ExpertLine.svelte';

  let { table }: { table: LiveTable } = $props();

  const { t, view, box } = $derived(table);
  const errand = new Errand();
  let deal = $state.raw<Deal>();
  let expert = $state.raw<Promise<ExpertResult | null>>();

  onMount(async () => {
    if (!view.dealt) return;
    deal = await api.deal(view.id, false).catch(() => undefined);
    if (deal && box.info.cooperative) expert = expertIn(api.deal(view.id, true));
  });

  async function again({ game, options, seed }: Deal) {
    // Friends must be invited anew.
    const seats = view.seats.map(({ kind, person }) =>
      person === null ? kind : person === table.company.person || !table.key ? 'human' : 'open',
    );
    const names = view.seats.map(({ name }, seat) => (seats[seat] === 'open' ? '' : name));
    const key = await api.create({ game, options, seed, seats, names, consent: true });
    keep(key);
    go(`/t/${key.id}`);
  }
</script>

{#if expert}<ExpertLine {expert} />{/if}
<div>
  <a class="button" href="/review/{view.id}" data-control="review">
    <Icon name="eye" />{t('review')}
  </a>
  {#if deal}
    {const fixed = $derived(deal)}
    <button class="button" data-control="same-deal" onclick={() => errand.run(() => again(fixed))}>
      <Icon name="undo" />{t('deal-again')}
    </button>
    <ShareButton
      link={sharedLink(challengePath(deal), box.address)}
      title={t('deal-challenge')}
      hint={t('deal-challenge.hint')}
    />
  {/if}
</div>
<Trouble {table} {errand} />

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-2);
  }

  div > :global(.button) {
    flex: 1 1 130px;
  }
</style>
