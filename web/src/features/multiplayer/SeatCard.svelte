<!-- A seat: who holds it, and what this person may do with it. -->
<script lang="ts">
  import { IS_SITE } from '../../lib/router.svelte';
  import { api } from '../../transport/api';
  import PresenceMark from '../../components/PresenceMark.svelte';
  import Mark from '../table/Mark.svelte';
  import { botName } from '../../components/names';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { capital } from '../../i18n/messages';
  import { RequestQueue } from './request-queue.svelte';
  import Invitation from './Invitation.svelte';
  import { personalLink } from './links';
  import Question from './Question.svelte';
  import Trouble from './Trouble.svelte';

  interface Props {
    table: LiveTable;
    index: number;
    link: string;
    take: () => Promise<void>;
  }

  let { table, index, link, take }: Props = $props();

  const { t, multiplayer, box } = $derived(table);
  const { person, stand_in } = $derived(table.view.seats[index]);
  const { seat, name, named, awaited } = $derived(table.players[index]);
  const presence = $derived(multiplayer.presence(index));
  const own = $derived(multiplayer.holds(index));
  const manageable = $derived((own || multiplayer.hosting) && !table.over);
  const hostsOnlySeat = $derived(
    table.view.seats.every((one, at) => (one.person === table.view.host) === (at === index)),
  );
  const persona = $derived(named ? box.game.persona(table.scene, seat) : undefined);
  const details = $derived(
    [
      t(stand_in ? 'presence-stand-in' : `presence-${presence}`),
      awaited && t('presence-awaited'),
      persona && capital(t(persona)),
    ].filter(Boolean),
  );

  const requests = new RequestQueue();
  let unfolded = $state(false);
  /** The person whose seat is about to be freed. */
  let freeing = $state<number>();
  // A code is spent once the seat has changed hands.
  let made = $state.raw<{ code: string; person: number | null }>();

  const reveal = (element: Element) => element.scrollIntoView({ block: 'nearest' });

  async function handOver(kind: string) {
    await multiplayer.handOver(index, kind);
    unfolded = false;
    freeing = undefined;
  }

  async function free() {
    if (own || person === null) await handOver('open');
    else freeing = person;
  }

  async function makeLink() {
    if (multiplayer.key) made = { ...(await api.personalCode(multiplayer.key, index)), person };
  }
</script>

{#snippet action(control: string, label: string, act: () => Promise<void>, primary = false)}
  <button class={['button', { primary }]} data-control={control} onclick={() => requests.run(act)}>
    {label}
  </button>
{/snippet}

<li class={presence} style:--colour={box.game.colour(table.scene, seat)} data-seat={seat}>
  <div class="row">
    <Mark {table} {seat} size={34} />
    <div class="who">
      <h3>
        <span>{name}</span>
        {#if own}<small>{t('people-you')}</small>
        {:else if person === table.view.host}<small>{t('people-host')}</small>{/if}
      </h3>
      <p><PresenceMark {presence} />{details.join(' · ')}</p>
    </div>
    {#if presence === 'open' && !table.over}
      {@render action(
        'take',
        t(multiplayer.key ? 'seat-play-here' : 'seat-take'),
        take,
        !multiplayer.key,
      )}
    {:else if stand_in && manageable}
      {@render action('back', t(own ? 'seat-back' : 'seat-return'), () => handOver('human'), own)}
    {/if}
    {#if manageable}
      <button
        class="button round"
        aria-expanded={unfolded}
        aria-label={t('seat-manage', { seat })}
        title={t('seat-manage', { seat })}
        data-control="manage"
        onclick={() => (unfolded = !unfolded)}
      >
        <Icon name="more" />
      </button>
    {/if}
  </div>

  {#if unfolded && manageable}
    <div class="actions">
      {#if person !== null}
        {#if !IS_SITE}{@render action('personal-link', t('seat-move'), makeLink)}{/if}
      {:else if presence === 'bot'}
        {@render action('play-here', t('seat-play-here'), () => handOver('human'))}
      {/if}
      {#if presence !== 'bot'}
        {#each box.bots as bot (bot)}
          {@render action('to-bot', t('seat-to-bot', { name: botName(bot) }), () => handOver(bot))}
        {/each}
      {/if}
      {#if presence !== 'open' && !IS_SITE}
        {@render action('reopen', t(multiplayer.hosting ? 'seat-reopen' : 'seat-leave'), free)}
      {/if}
    </div>
    {#if made && made.person === person}
      <div {@attach reveal}>
        <Invitation
          link={personalLink(link, { seat: index, code: made.code })}
          title={t('link-personal')}
          hint={t(hostsOnlySeat ? 'link-personal.host-hint' : 'link-personal.hint')}
        />
      </div>
    {/if}
  {/if}
  {#if freeing === person}
    <Question title={t('free-question', { seat })} onclose={() => (freeing = undefined)}>
      <p>{t('free-question.hint')}</p>
      <Trouble {table} {requests} />
      {#snippet answers()}
        <button class="button" onclick={() => (freeing = undefined)}>{t('button-cancel')}</button>
        <button
          class="button danger"
          data-control="confirm"
          onclick={() => requests.run(() => handOver('open'))}
        >
          {t('free-confirm')}
        </button>
      {/snippet}
    </Question>
  {:else}
    <Trouble {table} {requests} />
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) 10px var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-m);
    background: linear-gradient(
      90deg,
      color-mix(in srgb, var(--colour) 18%, transparent),
      transparent 90px
    );
  }

  .open {
    border: 2px dashed var(--line);
  }

  .row,
  .actions,
  h3,
  p {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .who {
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-size: 1.1rem;
    line-height: 1.2;
  }

  h3 span {
    overflow-wrap: anywhere;
  }

  small {
    padding: 1px 8px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font: 800 var(--text-xs) / 1.35 var(--font-text);
  }

  p {
    gap: 5px;
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 650;
    line-height: 1.15;
  }

  .actions {
    flex-wrap: wrap;
  }

  .button:not(.round) {
    padding: 0 var(--space-3);
    font-size: var(--text-s);
  }

  .actions .button {
    flex: 1 1 auto;
  }

  [aria-expanded='true'] {
    --face: var(--paper-sunk);
  }
</style>
