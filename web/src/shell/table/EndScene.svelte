<script lang="ts">
  import { onMount } from 'svelte';
  import type { TableView } from '../../api/types';
  import Afterwards from '../deals/Afterwards.svelte';
  import { sound } from '../sound';
  import Dialog from '../ui/Dialog.svelte';
  import { capital } from '../words';
  import Download from './Download.svelte';
  import { seatId } from './names';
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

  const cheered = $derived(outcome.winners.some((seat) => table.company.holds(seat) || !table.key));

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
      <a class="button" href="/">{t('to-shelf')}</a>
      <a class="button primary" href="/new/{box.info.name}" data-control="new-game">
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
</style>
