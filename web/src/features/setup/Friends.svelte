<!-- The short way to company: every other seat goes to a bot, or is left open for a friend. -->
<script lang="ts">
  import { IS_SITE } from '../../lib/router.svelte';
  import Switch from '../../components/ui/Switch.svelte';
  import { t } from '../../i18n/messages';
  import { isLike, offer, type Plan } from './plan';

  /** `isListed` if the club will see the result, beside the name. */
  let { plan = $bindable(), isListed }: { plan: Plan; isListed: boolean } = $props();

  // The server's limit.
  const LONGEST_NAME = 40;

  const BOT = 'expert';

  const has = (kind: string) => plan.seats.slice(0, plan.players).some((s) => isLike(s, kind));
  const inviting = $derived(has('open'));
</script>

<div>
  <Switch
    name="bots"
    label={t('setup-bots')}
    bind:checked={() => has(BOT), (wanted) => offer(plan, BOT, wanted)}
  />
  {#if IS_SITE}<p data-needs-server>{t('site-friends')}</p>{:else}
    <Switch
      name="friends"
      label={t('setup-friends')}
      hint={t('setup-friends.hint')}
      bind:checked={() => inviting, (wanted) => offer(plan, 'open', wanted)}
    />
  {/if}
  {#if (inviting || isListed) && plan.seats[0].kind === 'human'}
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

  p {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>
