<!-- Who is at the table, and how to bring others to it. -->
<script lang="ts">
  import { IS_SITE } from '../../lib/router.svelte';
  import { untrack } from 'svelte';
  import { recall, remember } from '../../lib/storage';
  import type { LiveTable } from '../table/table.svelte';
  import Dialog from '../../components/ui/Dialog.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import Switch from '../../components/ui/Switch.svelte';
  import Closing from './Closing.svelte';
  import { RequestQueue } from './request-queue.svelte';
  import HostLink from './HostLink.svelte';
  import Invitation from './Invitation.svelte';
  import { sharedLink } from './links';
  import SeatCard from './SeatCard.svelte';
  import Trouble from './Trouble.svelte';

  let { table }: { table: LiveTable } = $props();

  // The server's limit.
  const LONGEST_NAME = 40;

  const { t, multiplayer } = $derived(table);
  const link = $derived(sharedLink(`/t/${table.view.id}`, table.box.address));
  const joining = $derived(multiplayer.vacant && !multiplayer.key);
  const requests = new RequestQueue();
  let name = $state(String(recall('guest').name ?? ''));

  const close = () => (multiplayer.showing = false);

  async function take(seat: number) {
    if (!joining) return multiplayer.take(seat, { name: '' });
    await multiplayer.take(seat, { name: name.trim() });
    remember('guest', { name });
    close();
  }

  async function takeAsOwner() {
    await multiplayer.takeAsOwner();
    close();
  }

  function takeFirst(event: SubmitEvent) {
    event.preventDefault();
    void requests.run(() => take(table.view.seats.findIndex(({ kind }) => kind === 'open')));
  }

  // Opened to fill the seats, it has done its work once they are full.
  const filling = untrack(() => multiplayer.vacant && multiplayer.key !== undefined);
  $effect(() => {
    if (filling && !multiplayer.vacant) close();
  });
</script>

{#snippet invitation()}
  <Invitation
    {link}
    title={t(multiplayer.vacant ? 'link-invite' : 'link-watch')}
    hint={t(multiplayer.vacant ? 'link-invite.hint' : 'link-watch.hint')}
  />
{/snippet}

<Dialog label={t('people')} width={580} onclose={close}>
  <div class="people">
    <header>
      <h2>{joining ? t('join-title', { title: t('title') }) : t('people')}</h2>
      <button
        class="button round"
        aria-label={t('button-close')}
        data-control="close"
        onclick={close}
      >
        <Icon name="close" />
      </button>
    </header>

    {#if joining}
      <form onsubmit={takeFirst}>
        <label>
          {t('join-name')}
          <input
            class="field"
            name="guest"
            maxlength={LONGEST_NAME}
            autocomplete="nickname"
            bind:value={name}
          />
        </label>
      </form>
    {:else if multiplayer.vacant}
      {@render invitation()}
    {/if}

    <ul>
      {#each table.players as { seat }, index (seat)}
        <SeatCard {table} {index} {link} take={() => take(index)} />
      {/each}
    </ul>
    {#if multiplayer.stranded}
      <button
        class="button"
        disabled={!multiplayer.mayStandIn || multiplayer.voted}
        data-control="ask-stand-in"
        onclick={() => (multiplayer.askingStandIn = true)}
      >
        {t(
          multiplayer.voted
            ? 'stand-in-voted'
            : multiplayer.mayStandIn
              ? 'stand-in-agree'
              : 'stand-in-soon',
        )}
      </button>
    {/if}
    {#if !joining && !IS_SITE}
      <p data-spectators>
        <Icon name="eye" />{t('people-spectators', { count: multiplayer.spectators })}
      </p>
    {/if}

    {#if joining}
      <button class="button" data-control="watch" onclick={close}>{t('join-watch')}</button>
    {:else if IS_SITE}
      <p data-needs-server>{t('site-friends')}</p>
    {:else if !multiplayer.vacant}
      {@render invitation()}
    {/if}

    {#if multiplayer.owning}
      <button class="button" data-control="as-host" onclick={() => requests.run(takeAsOwner)}>
        {t('owner-as-host')}
      </button>
    {/if}

    {#if multiplayer.hosting && !IS_SITE && !table.players.some( (_, seat) => multiplayer.holds(seat) )}
      <HostLink {table} {link} />
    {/if}

    {#if multiplayer.key && !table.over}
      <Switch
        name="always-allow"
        label={t('consent-always')}
        hint={t('consent-always.hint')}
        bind:checked={
          () => multiplayer.alwaysAllows,
          (always) => requests.run(() => multiplayer.allowAlways(always))
        }
      />
    {/if}
    {#if multiplayer.hosting && !table.over}
      <Switch
        name="coach"
        label={t('coach-switch')}
        hint={t('coach-switch.hint')}
        bind:checked={
          () => table.view.coach, (on) => requests.run(() => multiplayer.allowCoach(on))
        }
      />
    {/if}
    <Trouble {table} {requests} />
    {#if multiplayer.key}<button class="button primary" onclick={close}>
        {t('people-done')}
      </button>{/if}
    {#if multiplayer.hosting}<Closing {table} />{/if}
  </div>
</Dialog>

<style>
  .people,
  ul,
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .people {
    gap: var(--space-3);
    padding: clamp(14px, 3vw, 24px);
  }

  header,
  p {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  h2 {
    flex: 1;
    font-size: clamp(1.35rem, 4vw, 1.75rem);
  }

  label {
    gap: var(--space-1);
    font-weight: 800;
  }

  p {
    padding-left: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 700;
  }
</style>
