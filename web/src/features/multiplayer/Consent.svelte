<!-- Somebody wants to take this person's card, or move their pawn. -->
<script lang="ts">
  import type { Answer, Asking } from '../../transport/types';
  import Mark from '../table/Mark.svelte';
  import { seatId } from '../../components/names';
  import type { LiveTable } from '../table/table.svelte';
  import { capital } from '../../i18n/messages';
  import { RequestQueue } from './request-queue.svelte';
  import Question from './Question.svelte';
  import Trouble from './Trouble.svelte';

  let { table, asking }: { table: LiveTable; asking: Asking } = $props();

  const { t, multiplayer, box } = $derived(table);
  const seat = $derived(seatId(asking.seat));
  const wish = $derived.by(() => {
    const { verb, args } = asking;
    const id = box.words.has(`ask-${verb}`) ? `ask-${verb}` : `move-${verb}`;
    return capital(t(id, { ...box.game.defaults, seat, ...args }));
  });

  const requests = new RequestQueue();
  const answer = (answer: Answer) => requests.run(() => multiplayer.answer(asking.number, answer));
  const postpone = () => (multiplayer.postponed = asking.number);
</script>

<Question title={capital(t('consent-title', { seat }))} onclose={postpone}>
  {#snippet emblem()}<Mark {table} {seat} size={52} />{/snippet}
  <p data-consent>{wish}</p>
  <Trouble {table} {requests} />
  {#snippet answers()}
    <button class="button primary" data-control="allow" onclick={() => answer('allow')}>
      {t('consent-allow')}
    </button>
    <button class="button" data-control="refuse" onclick={() => answer('refuse')}>
      {t('consent-refuse')}
    </button>
    <button class="button" data-control="always" onclick={() => answer('always')}>
      {t('consent-always')}
    </button>
    <button class="button" data-control="see-board" onclick={postpone}>{t('end-see-board')}</button>
  {/snippet}
</Question>

<style>
  p {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-m);
    background: var(--paper-sunk);
    font: 550 var(--text-l) / 1.25 var(--font-title);
  }
</style>
