<script lang="ts">
  import type { OpenBox } from '../library';
  import Choose from '../ui/Choose.svelte';
  import Switch from '../ui/Switch.svelte';
  import { t } from '../words';
  import { cast, playerCounts, type Plan } from './plan';
  import SeatRow from './SeatRow.svelte';

  let { box, plan = $bindable() }: { box: OpenBox; plan: Plan } = $props();

  const { words, info } = $derived(box);
  const hint = (id: string) => (words.has(`${id}.hint`) ? words.t(`${id}.hint`) : undefined);
</script>

<Choose
  legend={t('setup-seats')}
  name="players"
  values={playerCounts(info)}
  label={(players) => t('setup-players', { players })}
  bind:value={plan.players}
/>

<ul>
  {#each plan.seats.slice(0, plan.players) as seat, index (index)}
    <SeatRow
      {box}
      number={index + 1}
      onrole={(role) => cast(plan, seat, role)}
      bind:seat={plan.seats[index]}
    />
  {/each}
</ul>

{#each Object.entries(info.options) as [option, values] (option)}
  {const Picture = $derived(box.game.pictures?.[option])}
  {#snippet picture(value: string | boolean)}
    <Picture value={String(value)} components={info.components} />
  {/snippet}
  {#if typeof values[0] === 'boolean'}
    <Switch
      name={option}
      label={words.t(`option-${option}`)}
      hint={hint(`option-${option}`)}
      bind:checked={() => plan.options[option] === true, (yes) => (plan.options[option] = yes)}
    />
  {:else}
    <Choose
      legend={words.t(`option-${option}`)}
      name={option}
      {values}
      label={(value) => words.t(`${option}-${value}`)}
      hint={hint(`${option}-${plan.options[option]}`)}
      picture={Picture && picture}
      bind:value={plan.options[option]}
    />
  {/if}
{/each}

<Switch
  name="practice"
  label={t('setup-practice')}
  hint={t('setup-practice.hint')}
  bind:checked={plan.practice}
/>

<style>
  ul {
    display: grid;
    gap: 6px;
    margin-top: -6px;
  }
</style>
