<!-- The host is away: the others may agree that bots play for whoever is offline. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../api/client';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import { Errand } from './errand.svelte';
  import Question from './Question.svelte';
  import Trouble from './Trouble.svelte';

  let { table }: { table: LiveTable } = $props();

  // A reload takes the host away for a moment, and the server notes when they left just after.
  const SETTLING = 2000;

  const { t, company } = $derived(table);
  const { id, votes, waiting } = $derived(table.view);
  const seats = $derived(company.absent.map((seat) => table.players[seat].seat));
  const isStranded = $derived(company.stranded);
  const voters = $derived(votes.length);
  const errand = new Errand();

  $effect(() => {
    if (!isStranded) return;
    let [timer, isCurrent] = [setTimeout(look, SETTLING), true];
    async function look() {
      const { seconds } = await api.grace(id).catch(() => ({ seconds: SETTLING / 1000 }));
      if (!isCurrent) return;
      if (seconds) timer = setTimeout(look, seconds * 1000);
      else company.mayStandIn = true;
    }
    return () => {
      isCurrent = false;
      clearTimeout(timer);
      company.mayStandIn = false;
    };
  });

  // Asked when the game comes to a halt, and again whenever somebody else wishes it.
  const isHalted = $derived(waiting.some((seat) => company.absent.includes(seat)));
  const isDue = $derived(company.mayStandIn && (isHalted || voters > 0) && !company.voted);
  $effect(() => {
    void voters;
    company.askingStandIn = isDue;
  });

  // Those who hadn't agreed have left, so the wish is now everybody's.
  const isCarried = $derived(company.mayStandIn && company.voted && company.allVoted);
  $effect(() => {
    if (isCarried) untrack(() => void errand.run(vote));
  });

  const close = () => (company.askingStandIn = false);

  async function vote() {
    await company.voteForStandIns();
    close();
  }
</script>

{#if company.askingStandIn && company.mayStandIn}
  <Question title={t('stand-in-question', { seats })} onclose={close}>
    {#snippet emblem()}<Icon name="clock" size={36} />{/snippet}
    <p>{t('stand-in-question.hint')}</p>
    <Trouble {table} {errand} />
    {#snippet answers()}
      <button class="button" data-control="keep-waiting" onclick={close}>
        {t('stand-in-wait')}
      </button>
      <button class="button primary" data-control="stand-in" onclick={() => errand.run(vote)}>
        {t('stand-in-agree')}
      </button>
    {/snippet}
  </Question>
{/if}
