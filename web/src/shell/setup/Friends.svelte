<!-- The short way to a shared table: every other person's seat is left open. -->
<script lang="ts">
  import Switch from '../ui/Switch.svelte';
  import { t } from '../words';
  import { invite, type Plan } from './plan';

  let { plan = $bindable() }: { plan: Plan } = $props();

  // The server's limit.
  const LONGEST_NAME = 40;

  const inviting = $derived(plan.seats.slice(0, plan.players).some(({ kind }) => kind === 'open'));
</script>

<div>
  <Switch
    name="friends"
    label={t('setup-friends')}
    hint={t('setup-friends.hint')}
    bind:checked={() => inviting, (wanted) => invite(plan, wanted)}
  />
  {#if inviting && plan.seats[0].kind === 'human'}
    <input
      class="field"
      name="host"
      aria-label={t('join-name')}
      placeholder={t('join-name')}
      maxlength={LONGEST_NAME}
      autocomplete="nickname"
      bind:value={plan.seats[0].name}
    />
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }
</style>
