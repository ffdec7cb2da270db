<script lang="ts">
  import EngineProgress from '../../components/ui/EngineProgress.svelte';
  import { onDestroy, untrack } from 'svelte';
  import { api } from '../../transport/api';
  import { explain } from '../../transport/refusals';
  import type { Message } from '../../transport/types';
  import type { FixedDeal } from '../deals/deals';
  import ExpertLine from '../deals/ExpertLine.svelte';
  import ScoreLine from '../deals/ScoreLine.svelte';
  import { keep } from '../multiplayer/tokens';
  import LearnLinks from '../learn/LearnLinks.svelte';
  import type { OpenBox } from '../../components/game';
  import { theme } from '../../components/theme';
  import { go, href } from '../../lib/router.svelte';
  import Lid from '../home/Lid.svelte';
  import Choose from '../../components/ui/Choose.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import Seascape from '../../components/ui/Seascape.svelte';
  import SettingsButton from '../../components/ui/SettingsButton.svelte';
  import { t } from '../../i18n/messages';
  import { keepDraft, takeDraft } from './draft';
  import { member } from '../deals/member';
  import Friends from './Friends.svelte';
  import Option from './Option.svelte';
  import Options from './Options.svelte';
  import { FEATURED, request } from './plan';
  import { setPlayers } from './plan';
  import Club from '../deals/Club.svelte';
  import { IS_SITE } from '../../lib/router.svelte';
  import { THRESHOLDS } from '../coach/teacher.svelte';
  import { teach } from '../coach/teacher.svelte';

  let {
    box,
    deal,
    isTaught = false,
  }: { box: OpenBox; deal?: FixedDeal; isTaught?: boolean } = $props();

  const draft = untrack(() => takeDraft(box.info, deal));
  let plan = $state(draft.plan);
  let open = $state(draft.open);
  let threshold = $state(THRESHOLDS[1]);
  let starting = $state(false);
  let trouble = $state.raw<Message>();

  const fixed = $derived(
    deal && { options: deal.options, seed: deal.seed, member: member(), ...deal.origin },
  );

  const reveal = (element: Element) => element.scrollIntoView({ block: 'nearest' });

  // A refusal was for the choices as they stood.
  $effect(() => {
    $state.snapshot(plan);
    trouble = undefined;
  });

  onDestroy(() => {
    if (!starting) keepDraft(box.info, deal, { plan: $state.snapshot(plan), open });
  });

  async function start() {
    starting = true;
    trouble = undefined;
    try {
      const key = await api.create({
        ...request(box, plan),
        ...fixed,
        ...(isTaught && { coach: true }),
      });
      keep(key);
      if (isTaught) teach(key.id, threshold);
      go(`/t/${key.id}`);
    } catch (error) {
      trouble = explain(error);
      starting = false;
    }
  }
</script>

<svelte:head><title>{box.words.t('title')} · Rescapés</title></svelte:head>

<div class="page" {@attach theme(box.game)}>
  <Seascape />
  <header>
    <a class="button" href={href('/')}><Icon name="back" />{t('to-shelf')}</a>
    <SettingsButton />
  </header>

  <main class={{ open }}>
    <section class="game panel">
      <h1 class="unseen">{box.words.t('title')}</h1>
      <div class="lid"><Lid {box} /></div>
      <div class="words">
        <p class="tagline">{box.words.t(deal?.title ?? (isTaught ? 'teach.hint' : 'tagline'))}</p>
        {#if deal?.origin.challenge?.score}
          <ScoreLine score={deal.origin.challenge.score} who="challenger" />
        {/if}
        {#if deal?.expert}<ExpertLine expert={deal.expert} />{/if}
        <fieldset disabled={deal !== undefined}>
          <Choose
            legend={t('setup-count')}
            name="players"
            values={box.info.seats}
            label={(players) => t('setup-players', { players })}
            bind:value={() => plan.players, (players) => setPlayers(box.info, plan, players)}
          />
          {#if FEATURED in plan.options}
            <Option {box} option={FEATURED} bind:value={plan.options[FEATURED]} />
          {/if}
        </fieldset>
        {#if isTaught}
          <Choose
            legend={t('teach-threshold')}
            name="threshold"
            values={THRESHOLDS}
            label={(count) => t('teach-points', { count })}
            bind:value={threshold}
          />
        {/if}
        {#if deal && !IS_SITE}
          <Club deal={{ game: box.info.name, options: deal.options, seed: deal.seed }} />
          <p class="note">{t('club-notice')}</p>
        {/if}
        <Friends bind:plan isListed={deal !== undefined && !IS_SITE} />
        {#if trouble}<p class="trouble" role="alert" {@attach reveal}>
            {box.game.physicalGame.contents?.refusal(box.words, trouble) ??
              box.words.error(trouble)}
          </p>{/if}
        <div class="buttons">
          <button
            class="button large"
            aria-expanded={open}
            data-control="options"
            onclick={() => (open = !open)}
          >
            {t('setup-options')}
          </button>
          <button
            class="button large primary"
            disabled={starting}
            data-control="start"
            onclick={start}
          >
            {t('setup-start')}<Icon name="next" />
          </button>
        </div>
        {#if starting}<EngineProgress />{/if}
        <LearnLinks {box}>
          {#if box.info.cooperative && !deal}
            <a class="button" href={href(`/daily/${box.info.name}`)} data-control="daily">
              {t('deal-daily')}
            </a>
          {/if}
        </LearnLinks>
      </div>
    </section>

    {#if open}
      <section class="options panel" aria-label={t('setup-options')} {@attach reveal}>
        <Options {box} dealt={deal !== undefined} bind:plan />
        <button class="button large primary again" disabled={starting} onclick={start}>
          {t('setup-start')}<Icon name="next" />
        </button>
      </section>
    {/if}
  </main>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: var(--space-3);
    min-height: 100dvh;
    padding: var(--space-4);
  }

  header {
    position: relative;
    display: flex;
    justify-content: space-between;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, clamp(420px, 48dvh, 600px));
    gap: var(--space-4);
    place-content: center;
    align-items: center;
    padding-bottom: var(--space-5);
  }

  .panel {
    border-radius: var(--radius-l);
    scroll-margin: var(--space-4);
  }

  .lid {
    border-radius: var(--radius-l) var(--radius-l) 0 0;
  }

  fieldset {
    display: grid;
    gap: var(--space-3);
  }

  .words,
  .options {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: clamp(14px, 2vw, 20px);
  }

  .tagline {
    font: 550 var(--text-l) / 1.25 var(--font-title);
    text-align: center;
    text-wrap: balance;
  }

  .trouble {
    color: var(--danger);
    font-weight: 700;
    text-align: center;
  }

  .buttons {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-3);
  }

  .buttons .button {
    padding-inline: clamp(14px, 2vw, 28px);
  }

  [aria-expanded='true'] {
    --face: var(--paper-sunk);
  }

  @media (min-width: 1000px) {
    .open {
      grid-template-columns: minmax(0, 500px) minmax(0, 660px);
    }

    /* A lone card fits between the header's buttons. */
    main:not(.open) {
      margin-top: calc(-1 * (var(--target) + var(--space-3)));
      padding-bottom: 0;
    }

    /* Only where the options push the first button off the screen. */
    .again {
      display: none;
    }
  }
</style>
