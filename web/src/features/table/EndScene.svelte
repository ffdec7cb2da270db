<script lang="ts">
  import { href } from '../../lib/router.svelte';
  import { onMount } from 'svelte';
  import type { TableView } from '../../transport/types';
  import Afterwards from '../deals/Afterwards.svelte';
  import { sound } from '../../components/sound';
  import Dialog from '../../components/ui/Dialog.svelte';
  import { capital } from '../../i18n/messages';
  import Download from './Download.svelte';
  import { seatId } from '../../components/names';
  import type { LiveTable } from './table.svelte';

  interface Props {
    table: LiveTable;
    outcome: NonNullable<TableView['outcome']>;
    onclose: () => void;
  }

  let { table, outcome, onclose }: Props = $props();

  const { t, box } = $derived(table);
  const won = $derived(outcome.winners.length > 0);
  const args = $derived(box.game.ending?.(table));
  const verdict = $derived(
    box.info.cooperative
      ? t(won ? 'end-won' : 'end-lost')
      : capital(t('end-winners', { winners: outcome.winners.map(seatId) })),
  );

  const cheered = $derived(
    outcome.winners.some((seat) => table.multiplayer.holds(seat) || !table.key),
  );

  onMount(() => sound(cheered ? 'win' : 'loss'));
</script>

<Dialog label={verdict} width={720} {onclose}>
  <div class="picture" aria-hidden="true"><box.game.Ending {table} /></div>
  <div class="story" data-ending={outcome.reason}>
    <p class={['verdict', { won }]}>{verdict}</p>
    <h2>{capital(t(`reason-${outcome.reason}`, args))}</h2>
    <p class="why">{capital(t(`reason-${outcome.reason}.story`, args))}</p>
    <dl>
      {#each box.game.figures(table) as { label, value }, index (index)}
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
    {#if !table.guide}<Afterwards {table} />{/if}
    <div class="next">
      <button class="button" data-control="see-board" onclick={onclose}>
        {t('end-see-board')}
      </button>
      <Download {table} />
      <a class="button" href={href('/')}>{t('to-shelf')}</a>
      <a class="button primary" href={href(`/new/${box.info.name}`)} data-control="new-game">
        {t(table.guide ? 'learn-real-game' : 'end-new-game')}
      </a>
    </div>
  </div>
</Dialog>

<style>
  .picture {
    position: relative;
    width: 100%;
    max-height: 42dvh;
    overflow: hidden;
    aspect-ratio: 2;
    background: var(--backdrop);
  }

  .picture > :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }

  .story {
    position: relative;
    display: grid;
    gap: var(--space-3);
    padding: 0 var(--space-5) var(--space-5);
    text-align: center;
  }

  .verdict {
    justify-self: center;
    margin-top: -20px;
    padding: 9px 40px;
    background: #8f2a20;
    clip-path: polygon(0 0, 100% 0, calc(100% - 14px) 50%, 100% 100%, 0 100%, 14px 50%);
    color: #fff;
    font-weight: 900;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }

  .verdict.won {
    background: linear-gradient(#ffe291, #f5b93a);
    color: var(--on-lit);
  }

  h2 {
    font-size: clamp(1.5rem, 4vw, 2.25rem);
  }

  .why {
    max-width: 54ch;
    margin-inline: auto;
    color: var(--ink-soft);
    text-wrap: balance;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
    gap: var(--space-2);
    margin-block: var(--space-1);
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 10px var(--space-2);
    border-radius: var(--radius-m);
    background: var(--paper-sunk);
  }

  dd {
    color: var(--accent);
    font: 700 var(--text-xl) / 1.15 var(--font-title);
  }

  dt {
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 700;
  }

  .next {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-2);
  }

  .next > :global(*) {
    flex: 1 1 130px;
  }

  /* On a short screen, the picture and the figures give way, so that every button is in sight. */
  @media (max-height: 860px) {
    .picture {
      max-height: clamp(56px, 100dvh - 450px, 42dvh);
    }

    .story {
      gap: 6px;
      padding: 0 var(--space-3) var(--space-3);
    }

    .verdict {
      padding-block: 5px;
    }

    h2 {
      font-size: 1.35rem;
    }

    .why {
      max-width: none;
      font-size: var(--text-s);
      line-height: 1.25;
    }

    dl {
      grid-template-columns: repeat(auto-fit, minmax(60px, 1fr));
      gap: var(--space-1);
      margin: 0;
    }

    dl div {
      padding: var(--space-1) 2px;
    }

    dd {
      font-size: 1.15rem;
    }

    dt {
      font-size: 0.6875rem;
      line-height: 1.1;
    }

    .story :global(.button) {
      gap: var(--space-1);
      padding-inline: var(--space-2);
      font-size: 0.8125rem;
      line-height: 1.1;
      white-space: normal;
    }

    .story > :global(div) {
      gap: 6px;
    }

    .story > :global(div > .button) {
      flex: 1 1 0;
      min-width: 0;
    }

    .story > :global(div > .button svg) {
      display: none;
    }
  }

  @media (max-height: 460px) {
    .picture {
      position: absolute;
      width: 28%;
      height: 100%;
      max-height: none;
    }

    .story {
      margin-left: 28%;
    }

    .verdict {
      margin-top: var(--space-2);
    }

    .why {
      display: none;
    }
  }
</style>
