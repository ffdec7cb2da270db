<!-- All that other people bring to a table's page, and the tab's title, which calls this person. -->
<script lang="ts">
  import { href, replace } from '../../lib/router.svelte';
  import { untrack } from 'svelte';
  import { isPassing } from '../../transport/refusals';
  import NextTableOffer from '../deals/NextTableOffer.svelte';
  import { settings } from '../../lib/settings.svelte';
  import { sound } from '../../components/sound';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import ChatPanel from './ChatPanel.svelte';
  import Claiming from './Claiming.svelte';
  import Consent from './Consent.svelte';
  import { readClaim } from './links';
  import People from './People.svelte';
  import Pointing from './Pointing.svelte';
  import Question from './Question.svelte';
  import Ripple from './Ripple.svelte';
  import StandIns from './StandIns.svelte';

  let { table }: { table: LiveTable } = $props();

  const { t, multiplayer } = $derived(table);
  const { question } = $derived(multiplayer);
  const call = $derived(
    question ? 'call-asked' : multiplayer.shared && multiplayer.awaited ? 'call-turn' : undefined,
  );
  const title = $derived([call && t(call), t('title'), 'Rescapés'].filter(Boolean).join(' · '));

  // Once for each call, and not until the events that lead to it have been played.
  let rung = untrack(() => call);
  $effect(() => {
    if (call && table.frame) return;
    if (call && call !== rung) sound('call');
    rung = call;
  });

  // The server remembers the stop, so only a change of setting may take it off.
  let stepping = false;
  $effect(() => {
    const [wanted, before] = [settings.stepByStep, stepping];
    if (!multiplayer.key || !multiplayer.connected || table.guide) return;
    stepping = wanted;
    untrack(() => {
      if ((wanted || before) && wanted !== multiplayer.holding && !table.over)
        void table.hold(wanted);
    });
  });

  $effect(() => {
    if (!multiplayer.connected) return;
    const popup = untrack(() => table.picker.popup);
    if (popup?.kind === 'refusal' && isPassing(popup.why)) table.picker.dismiss();
  });

  const read = () => readClaim(table.players.length);
  let claim = $state.raw(read());
  let endSeen = $state(false);

  function dropClaim() {
    replace();
    claim = undefined;
  }
</script>

<svelte:window onhashchange={() => (claim = read())} />
<svelte:head><title>{title}</title></svelte:head>

{#if multiplayer.chat.open}<ChatPanel {table} />{/if}
{#if multiplayer.pointing}<Pointing {multiplayer} />{/if}
<div aria-live="polite">
  {#each multiplayer.ripples as ripple (ripple)}<Ripple {table} {ripple} />{/each}
</div>

{#if claim}
  <Claiming {table} {claim} onclose={dropClaim} />
{:else if multiplayer.showing}
  <People {table} />
{/if}

<StandIns {table} />

{#if question && question.number !== multiplayer.postponed && !table.frame}
  {#key question.number}<Consent {table} asking={question} />{/key}
{/if}

{#if table.view.has_next && !table.frame}<NextTableOffer {table} />{/if}

{#if table.view.ended && !endSeen}
  <Question title={t('prompt-ended')} onclose={() => (endSeen = true)}>
    {#snippet emblem()}<Icon name="flag" size={36} />{/snippet}
    <p data-ended>{t('ended.hint')}</p>
    {#snippet answers()}
      <button class="button" data-control="see-board" onclick={() => (endSeen = true)}>
        {t('end-see-board')}
      </button>
      <a class="button" href={href(`/review/${table.view.id}`)} data-control="review">
        {t('review')}
      </a>
      <a class="button primary" href={href('/')}>{t('to-shelf')}</a>
    {/snippet}
  </Question>
{/if}

<style>
  /* Out of the table's grid. */
  div {
    position: absolute;
  }
</style>
