<!-- Asks which card was turned, among those that are possible. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Entry } from '../../transport/types';
  import type { LiveTable } from '../table/table.svelte';
  import { capital } from '../../i18n/messages';
  import { cardsOf, matching } from './cards';
  import Icon from '../../components/ui/Icon.svelte';

  let { table, entry, tool }: { table: LiveTable; entry: Entry; tool?: Snippet } = $props();

  /** More cards than this are shown a group at a time. */
  const AT_A_GLANCE = 14;
  /** A letter or two would match too many impossible cards to explain them all. */
  const EXPLAINED = 3;

  const id = $props.id();
  const { t, box } = $derived(table);
  const Role = $derived(box.game.pictures?.role);

  let field: HTMLInputElement;
  let typed = $state('');
  let chosen = $state<string>();

  const deck = $derived(entry.deck);
  const possible = $derived(cardsOf(table, deck, entry.possible));
  // In the box's order, so that they keep their places.
  const groups = $derived(
    possible.length > AT_A_GLANCE
      ? entry.possible
          .flatMap((card) => possible.find((one) => one.id === card)?.group ?? [])
          .filter((one, index, all) => all.indexOf(one) === index)
      : [],
  );
  const searching = $derived(typed.trim() !== '');
  const group = $derived(searching ? undefined : (groups.find((g) => g === chosen) ?? groups[0]));
  const shown = $derived(
    matching(possible, typed).filter((card) => !group || card.group === group),
  );
  const refused = $derived(
    searching ? matching(cardsOf(table, deck, Object.keys(entry.refused)), typed) : [],
  );

  function enter(card: string) {
    typed = '';
    // The card's button is about to go, and the focus with it.
    if (!table.compact) field.focus({ preventScroll: true });
    void table.enter(deck, card);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (shown.length === 1) enter(shown[0].id);
  }

  /** Ready to be typed in, unless that would bring up a phone's keyboard or interrupt a chat. */
  function invite(input: HTMLInputElement) {
    const isBusy = document.activeElement?.closest('input, textarea, dialog');
    if (!table.compact && !isBusy) input.focus({ preventScroll: true });
  }
</script>

<div class={['picker', { compact: table.compact }]} role="group" aria-labelledby={id} data-entry>
  <div class="question">
    <h2 {id} aria-live="polite" data-question>
      {capital(t(`entry-${entry.question.code}`, entry.question.args))}
    </h2>
    <form {onsubmit}>
      <input
        class="field"
        type="search"
        autocomplete="off"
        spellcheck="false"
        aria-label={t('beside-search')}
        placeholder={t('beside-search')}
        bind:this={field}
        bind:value={typed}
        {@attach invite}
      />
    </form>
    {@render tool?.()}
  </div>

  {#if groups.length}
    <div class="groups">
      {#each groups as one (one)}
        <button
          class="button"
          aria-pressed={one === group}
          data-group={one}
          onclick={() => ([chosen, typed] = [one, ''])}
        >
          {one}
        </button>
      {/each}
    </div>
  {/if}

  <div class={['cards', { tight: table.compact && table.coach.open }]}>
    {#each shown as card (card.id)}
      <button class="button card" data-card={card.id} onclick={() => enter(card.id)}>
        <span class="art">
          {#if deck === 'first'}<Icon name="people" size={24} />{:else if deck !== 'role'}
            <box.game.physicalGame.Picture {table} {deck} card={card.id} />
          {:else if Role}
            <Role value={card.id} components={table.components} />
          {/if}
        </span>
        {card.name}
      </button>
    {/each}
    <div class="refusals" role="status">
      {#each refused.slice(0, EXPLAINED) as card (card.id)}
        <p data-refused={card.id}>
          <strong>{card.name}</strong> · {table.refusal(entry.refused[card.id])}
        </p>
      {/each}
      {#if refused.length && !shown.length}
        <p class="help">{t('beside-mistake')}</p>
      {:else if !shown.length}
        <p class="help">{t('beside-no-match')}</p>
      {/if}
    </div>
  </div>
</div>

<style>
  .picker {
    display: grid;
    flex: 2.2 1 0;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    align-content: start;
    min-width: 0;
  }

  .question {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  h2 {
    flex: 1;
    color: var(--accent);
    font: 600 1.15rem / 1.15 var(--font-title);
    overflow-wrap: anywhere;
  }

  form {
    width: 30%;
  }

  input {
    width: 100%;
  }

  .groups {
    display: flex;
    gap: 6px;
  }

  .groups .button {
    flex: 1;
    padding: 0;
    font-size: var(--text-s);
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(118px, 1fr));
    gap: 6px;
    align-content: start;
    /* Two rows, so that typing doesn't move the field. */
    min-height: 100px;
    max-height: 26dvh;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .tight {
    max-height: 100px;
  }

  .card {
    --edge: var(--lit-deep);
    gap: 6px;
    justify-content: start;
    padding: 2px 4px;
    font-size: 0.75rem;
    text-align: left;
  }

  .art {
    flex: none;
    width: 36px;
    height: 36px;
    overflow: hidden;
    border-radius: var(--radius-s);
  }

  .refusals {
    grid-column: 1 / -1;
    font-size: var(--text-s);
  }

  strong {
    color: var(--danger);
  }

  .help {
    color: var(--ink-soft);
  }

  .compact {
    flex: none;
  }

  .compact h2 {
    font-size: 0.9375rem;
  }

  .compact input {
    padding-inline: var(--space-2);
  }

  .compact .cards {
    grid-template-columns: repeat(auto-fill, minmax(108px, 1fr));
    gap: 4px;
  }

  .compact .cards:not(.tight) {
    max-height: 29dvh;
  }

  .compact .card {
    gap: 4px;
    font-size: 0.6875rem;
  }

  .compact .art {
    width: 28px;
  }
</style>
