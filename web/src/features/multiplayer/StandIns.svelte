<!-- The host is away: the others may agree that bots play for whoever is offline. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../transport/api';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { RequestQueue } from './request-queue.svelte';
  import Question from './Question.svelte';
  import Trouble from './Trouble.svelte';

  let { table }: { table: LiveTable } = $props();

  // A reload takes the host away for a moment, and the server notes when they left just after.
  const SETTLING = 2000;

  const { t, multiplayer } = $derived(table);
  const { id, votes, waiting } = $derived(table.view);
  const seats = $derived(multiplayer.absent.map((seat) => table.players[seat].seat));
  const isStranded = $derived(multiplayer.stranded);
  const voters = $derived(votes.length);
  const requests = new RequestQueue();

  $effect(() => {
    if (!isStranded) return;
    let [timer, isCurrent] = [setTimeout(look, SETTLING), true];
    async function look() {
      const { seconds } = await api.grace(id).catch(() => ({ seconds: SETTLING / 1000 }));
      if (!isCurrent) return;
      if (seconds) timer = setTimeout(look, seconds * 1000);
      else multiplayer.mayStandIn = true;
    }
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      multiplayer.mayStandIn = false;
    };
  });

  // Asked when the game comes to a halt, and again whenever somebody else wishes it.
  const isHalted = $derived(waiting.some((seat) => multiplayer.absent.includes(seat)));
  const isDue = $derived(multiplayer.mayStandIn && (isHalted || voters > 0) && !multiplayer.voted);
  $effect(() => {
    void voters;
    multiplayer.askingStandIn = isDue;
  });

  // Those who hadn't agreed have left, so the wish is now everybody's.
  const isCarried = $derived(multiplayer.mayStandIn && multiplayer.voted && multiplayer.allVoted);
  $effect(() => {
    if (isCarried) untrack(() => void requests.run(vote));
  });

  const close = () => (multiplayer.askingStandIn = false);

  async function vote() {
    await multiplayer.voteForStandIns();
    close();
  }
</script>

{#if multiplayer.askingStandIn && multiplayer.mayStandIn}
  <Question title={t('stand-in-question', { seats })} onclose={close}>
    {#snippet emblem()}<Icon name="clock" size={36} />{/snippet}
    <p>{t('stand-in-question.hint')}</p>
    <Trouble {table} {requests} />
    {#snippet answers()}
      <button class="button" data-control="keep-waiting" onclick={close}>
        {t('stand-in-wait')}
      </button>
      <button class="button primary" data-control="stand-in" onclick={() => requests.run(vote)}>
        {t('stand-in-agree')}
      </button>
    {/snippet}
  </Question>
{/if}
