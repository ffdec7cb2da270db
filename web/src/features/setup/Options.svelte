<script lang="ts">
  import type { OpenBox } from '../../components/game';
  import Switch from '../../components/ui/Switch.svelte';
  import { t } from '../../i18n/messages';
  import Option from './Option.svelte';
  import { cast, FEATURED, type Plan } from './plan';
  import SeatRow from './SeatRow.svelte';
  import First from './First.svelte';
  import HouseRules from './HouseRules.svelte';

  interface Props {
    box: OpenBox;
    plan: Plan;
    /** Whether the deal is fixed, and with it the roles and the game's options. */
    dealt: boolean;
  }

  let { box, plan = $bindable(), dealt }: Props = $props();

  const { contents } = $derived(box.game.physicalGame);
  const options = $derived(Object.keys(box.info.options).filter((one) => one !== FEATURED));
</script>

<h2 class="caption">{t('setup-seats')}</h2>
<ul>
  {#each plan.seats.slice(0, plan.players) as seat, index (index)}
    <SeatRow
      {box}
      number={index + 1}
      onrole={dealt ? undefined : (role) => cast(plan, seat, role)}
      bind:seat={plan.seats[index]}
    />
  {/each}
</ul>

{#each dealt ? [] : options as option (option)}
  <Option {box} {option} bind:value={plan.options[option]} />
{/each}

{#if !dealt}
  <First {box} bind:plan />
  <HouseRules {box} bind:plan />
  <Switch name="by_hand" label={t('beside')} hint={t('beside.hint')} bind:checked={plan.byHand} />
{/if}

{#if !plan.byHand}
  <Switch
    name="practice"
    label={t('setup-practice')}
    hint={t('setup-practice.hint')}
    bind:checked={plan.practice}
  />
{:else if contents}
  <contents.Fields
    words={box.words}
    components={box.info.components}
    bind:options={plan.contents}
  />
{/if}

<style>
  ul {
    display: grid;
    gap: 6px;
    margin-top: -6px;
  }
</style>
