<!-- A personal link is spent by a tap, since a messaging app may load it for a preview. -->
<script lang="ts">
  import Mark from '../table/Mark.svelte';
  import { seatId } from '../table/names';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../ui/Icon.svelte';
  import { Errand } from './errand.svelte';
  import type { Claim } from './links';
  import Question from './Question.svelte';
  import Trouble from './Trouble.svelte';

  let { table, claim, onclose }: { table: LiveTable; claim: Claim; onclose: () => void } = $props();

  const { t, company } = $derived(table);
  const seat = $derived(claim.seat === 'host' ? undefined : seatId(claim.seat));
  const errand = new Errand();

  async function take() {
    if (claim.seat === 'host') await company.takeHosting(claim.code);
    else await company.take(claim.seat, { code: claim.code });
    company.showing = false;
    onclose();
  }
</script>

<Question title={seat ? t('claim-question', { seat }) : t('claim-hosting')} {onclose}>
  {#snippet emblem()}
    {#if seat}<Mark {table} {seat} size={52} />{:else}<Icon name="link" size={36} />{/if}
  {/snippet}
  <p>{t(seat ? 'claim-question.hint' : 'claim-hosting.hint')}</p>
  <Trouble {table} {errand} />
  {#snippet answers()}
    <button class="button" onclick={onclose}>{t('button-cancel')}</button>
    <button class="button primary" data-control="claim" onclick={() => errand.run(take)}>
      {t(seat ? 'seat-play-here' : 'claim-hosting.confirm')}
    </button>
  {/snippet}
</Question>
