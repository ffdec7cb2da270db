<!-- A personal link is spent by a tap, since a messaging app may load it for a preview. -->
<script lang="ts">
  import Mark from '../table/Mark.svelte';
  import { seatId } from '../../components/names';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { RequestQueue } from './request-queue.svelte';
  import type { Claim } from './links';
  import Question from './Question.svelte';
  import Trouble from './Trouble.svelte';

  let { table, claim, onclose }: { table: LiveTable; claim: Claim; onclose: () => void } = $props();

  const { t, multiplayer } = $derived(table);
  const seat = $derived(claim.seat === 'host' ? undefined : seatId(claim.seat));
  const requests = new RequestQueue();

  async function take() {
    if (claim.seat === 'host') await multiplayer.takeHosting(claim.code);
    else await multiplayer.take(claim.seat, { code: claim.code });
    multiplayer.showing = false;
    onclose();
  }
</script>

<Question title={seat ? t('claim-question', { seat }) : t('claim-hosting')} {onclose}>
  {#snippet emblem()}
    {#if seat}<Mark {table} {seat} size={52} />{:else}<Icon name="link" size={36} />{/if}
  {/snippet}
  <p>{t(seat ? 'claim-question.hint' : 'claim-hosting.hint')}</p>
  <Trouble {table} {requests} />
  {#snippet answers()}
    <button class="button" onclick={onclose}>{t('button-cancel')}</button>
    <button class="button primary" data-control="claim" onclick={() => requests.run(take)}>
      {t(seat ? 'seat-play-here' : 'claim-hosting.confirm')}
    </button>
  {/snippet}
</Question>
