<!-- A personal link is spent by a tap, since a messaging app may load it for a preview. -->
<script lang="ts">
  import Mark from '../table/Mark.svelte';
  import { seatId } from '../table/names';
  import type { LiveTable } from '../table/table.svelte';
  import { Errand } from './errand.svelte';
  import type { Claim } from './links';
  import Question from './Question.svelte';
  import Trouble from './Trouble.svelte';

  let { table, claim, onclose }: { table: LiveTable; claim: Claim; onclose: () => void } = $props();

  const { t, company } = $derived(table);
  const seat = $derived(seatId(claim.seat));
  const errand = new Errand();

  async function take() {
    await company.take(claim.seat, { code: claim.code });
    company.showing = false;
    onclose();
  }
</script>

<Question title={t('claim-question', { seat })} {onclose}>
  {#snippet emblem()}<Mark {table} {seat} size={52} />{/snippet}
  <p>{t('claim-question.hint')}</p>
  <Trouble {table} {errand} />
  {#snippet answers()}
    <button class="button" onclick={onclose}>{t('button-cancel')}</button>
    <button class="button primary" data-control="claim" onclick={() => errand.run(take)}>
      {t('seat-play-here')}
    </button>
  {/snippet}
</Question>
