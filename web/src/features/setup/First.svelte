<!-- Who starts. -->
<script lang="ts">
  import type { OpenBox } from '../../components/game';
  import type { Plan } from './plan';
  import { seatId } from '../../components/names';
  import { t } from '../../i18n/messages';

  let { box, plan = $bindable() }: { box: OpenBox; plan: Plan } = $props();

  const usual = $derived(box.game.first ?? 'p1');
  const seats = $derived(plan.seats.slice(0, plan.players));
</script>

<label>
  <span class="caption">{t('setup-first')}</span>
  <select
    class="field"
    name="first"
    bind:value={() => plan.first || usual, (first) => (plan.first = first)}
  >
    {#if box.words.has(`first-${usual}`)}<option value={usual}>
        {box.words.t(`first-${usual}`)}
      </option>{/if}
    {#each seats as { name }, index (index)}
      <option value={seatId(index)}>
        {name.trim() || t('seat-numbered', { number: index + 1 })}
      </option>
    {/each}
    <option value="random">{t('setup-first.lots')}</option>
  </select>
  <small>{box.words.t('first-custom')}</small>
</label>

<style>
  label {
    display: grid;
    gap: var(--space-1);
  }

  small {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }
</style>
