<!-- Every number that a table can change, behind one disclosure. -->
<script lang="ts">
  import Switch from '../../components/ui/Switch.svelte';
  import type { OpenBox } from '../../components/game';
  import type { Plan } from './plan';
  import { rangesOf } from '../../components/house';
  import { t } from '../../i18n/messages';
  import { usualFor } from './plan';

  let { box, plan = $bindable() }: { box: OpenBox; plan: Plan } = $props();

  const { words, info } = $derived(box);
  const usual = $derived(usualFor(info, plan));
  // The others have fields of the game's own.
  const rules = $derived(
    Object.entries(rangesOf(info)).filter(([rule]) => words.has(`house-${rule}`)),
  );
  const count = $derived(Object.keys(plan.house).length + Object.keys(plan.contents).length);
  // Beside a box, its own fields are already in sight.
  const Fields = $derived(
    plan.byHand && box.game.physicalGame.contents ? undefined : box.game.HouseFields,
  );

  let resets = $state(0);

  function set(rule: string, number: number) {
    if (number === usual[rule]) delete plan.house[rule];
    else plan.house[rule] = number;
  }

  function reset() {
    plan.house = {};
    plan.contents = {};
    resets++;
  }
</script>

<details data-control="house">
  <summary>
    {t('house')}{#if count}<b>{t('house.changed', { count })}</b>{/if}
  </summary>
  <div class="rules">
    {#each rules as [rule, { min, max }] (rule)}
      {const label = $derived(words.t(`house-${rule}`))}
      {const number = $derived(plan.house[rule] ?? usual[rule])}
      {#if max === 1}
        <Switch
          name={rule}
          {label}
          bind:checked={() => number === 1, (isIn) => set(rule, Number(isIn))}
        />
      {:else}
        <label class={{ changed: rule in plan.house }}>
          {label}
          <select
            class="field"
            name={rule}
            bind:value={() => number, (chosen) => set(rule, chosen)}
          >
            {#each { length: max - min + 1 }, step (step)}<option value={min + step}>
                {min + step}
              </option>{/each}
          </select>
        </label>
      {/if}
    {/each}
    {#key resets}
      {#if Fields}<Fields {words} components={info.components} bind:options={plan.contents} />{/if}
    {/key}
    <button class="button" disabled={!count} data-control="usual" onclick={reset}>
      {t('house.reset')}
    </button>
  </div>
</details>

<style>
  summary {
    min-height: var(--target);
    font-weight: 800;
    line-height: var(--target);
    cursor: pointer;
  }

  b {
    margin-inline-start: var(--space-2);
    color: var(--accent);
    font-size: var(--text-s);
  }

  .rules {
    display: grid;
    gap: var(--space-2);
  }

  label {
    display: grid;
    grid-template-columns: 1fr 84px;
    gap: var(--space-3);
    align-items: center;
  }

  .changed {
    font-weight: 800;
  }
</style>
