<script lang="ts">
  import { IS_SITE } from '../../lib/router.svelte';
  import type { OpenBox } from '../../components/game';
  import { botName } from '../../components/names';
  import Icon from '../../components/ui/Icon.svelte';
  import { capital, t } from '../../i18n/messages';
  import type { SeatPlan } from './plan';

  interface Props {
    box: OpenBox;
    seat: SeatPlan;
    number: number;
    onrole?: (role: string | null) => void;
  }

  let { box, seat = $bindable(), number, onrole }: Props = $props();

  // The server's limit.
  const LONGEST_NAME = 40;

  const { words, info } = $derived(box);
  const Portrait = $derived(box.game.pictures?.role);
</script>

<li>
  <span class="portrait" aria-hidden="true">
    {#if seat.role && Portrait}
      <Portrait value={seat.role} components={info.components} />
    {:else}
      <Icon name={info.roles.length ? 'dice' : 'people'} size={24} />
    {/if}
  </span>
  <input
    class="field"
    name="name-{number}"
    aria-label={t('setup-name', { number })}
    placeholder={t('seat-numbered', { number })}
    maxlength={LONGEST_NAME}
    autocomplete="off"
    bind:value={seat.name}
  />
  <div class="lists">
    <select
      class="field"
      name="kind-{number}"
      aria-label={t('setup-kind', { number })}
      bind:value={seat.kind}
    >
      <option value="human">{t('setup-person')}</option>
      {#if !IS_SITE}<option value="open">{t('setup-friend')}</option>{/if}
      {#each box.bots as bot (bot)}<option value={bot}>{botName(bot)}</option>{/each}
    </select>
    {#if info.roles.length && onrole}
      <select
        class="field"
        name="role-{number}"
        aria-label={t('setup-role', { number })}
        bind:value={() => seat.role ?? '', (role) => onrole(role || null)}
      >
        <option value="">{t('setup-any-role')}</option>
        {#each info.roles as role (role)}
          <option value={role}>{capital(words.t(`role-${role}`))}</option>
        {/each}
      </select>
    {/if}
  </div>
  {#if seat.role}<p>{words.t(`role-${seat.role}.power`)}</p>{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: var(--target) minmax(0, 1fr) minmax(0, 2fr);
    gap: var(--space-1) 6px;
  }

  .portrait {
    display: grid;
    place-items: center;
    height: var(--target);
    overflow: hidden;
    border-radius: 50%;
    background: var(--paper-sunk);
    color: var(--ink-soft);
  }

  .portrait > :global(svg) {
    max-width: var(--target);
    max-height: var(--target);
  }

  .lists {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
  }

  p {
    grid-column: 2 / -1;
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  @media (max-width: 560px) {
    li {
      grid-template-columns: var(--target) minmax(0, 1fr);
      margin-bottom: 6px;
    }

    .lists {
      grid-column: 1 / -1;
    }
  }
</style>
