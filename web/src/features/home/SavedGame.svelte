<script lang="ts">
  import { href } from '../../lib/router.svelte';
  import { api } from '../../transport/api';
  import { explain } from '../../transport/refusals';
  import type { Message } from '../../transport/types';
  import { forget, isVisit, keyOf } from '../multiplayer/tokens';
  import type { Saved } from './shelf';
  import { ownedKey } from '../multiplayer/owner';
  import { downloadRecord } from './download';
  import Dialog from '../../components/ui/Dialog.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { list, commonWords, t } from '../../i18n/messages';
  import { ago } from './ago';
  import { seatName } from './tallies';

  let { table, box, isYours, ondelete }: Saved & { ondelete: () => void } = $props();

  let asking = $state(false);
  let trouble = $state.raw<Message>();

  const title = $derived(box.words.t('title'));
  const visit = $derived(isVisit(table.id));
  const removal = $derived(t(visit ? 'saved-forget' : 'saved-delete', { title }));
  const question = $derived(t(visit ? 'forget-question' : 'delete-question'));
  const hint = $derived.by(() => {
    if (visit) return t('forget-question.hint');
    return t(
      table.seats.some(({ person }) => person) ? 'delete-question.shared' : 'delete-question.hint',
    );
  });
  const names = $derived(table.seats.map(({ name }) => name));
  const who = $derived(
    names.every(Boolean) ? list(names) : t('setup-players', { players: names.length }),
  );
  const standing = $derived.by(() => {
    if (table.ended) return t('ended');
    if (!table.outcome) return t('turn-number', { turn: table.turn });
    const winners = table.outcome.winners.map((index) => seatName(table.seats, index));
    if (!box.info.cooperative) return t('end-winners', { winners });
    return t(winners.length ? 'end-won' : 'end-lost');
  });

  const whose = $derived.by(() => {
    if (isYours) return t('turn-yours');
    const names = table.waiting.map((seat) => seatName(table.seats, seat));
    return names.length ? t('turn-theirs', { names }) : '';
  });

  async function save() {
    trouble = undefined;
    await downloadRecord(table, table.updated).catch((error) => (trouble = explain(error)));
  }

  async function remove() {
    const key = ownedKey(table.id) ?? keyOf(table.id);
    try {
      if (key && !visit) await api.remove(key);
    } catch (error) {
      return void (trouble = explain(error));
    }
    forget(table.id);
    ondelete();
  }
</script>

<li class="panel" data-table={table.id}>
  <a class="table" href={href(`/t/${table.id}`)}>
    <span class="cover" aria-hidden="true"><box.Cover /></span>
    <span class="words">
      <strong>{title}</strong>
      <span>
        {#if whose}<b class={{ yours: isYours }} data-whose>{whose}</b> ·{/if}
        <b>{standing}</b>{#if table.practice}&nbsp;· {t('practice-mark')}{/if}
        {#if table.daily || table.challenge}
          · {t(table.daily ? 'deal-daily' : 'deal-challenge-mark')}
        {/if}
      </span>
      {#if trouble && !asking}
        <span class="trouble" role="alert">{commonWords.error(trouble)}</span>
      {:else}
        <span>{who} · {ago(table.updated)}</span>
      {/if}
    </span>
  </a>
  <button
    class="tool"
    data-control="download"
    onclick={save}
    aria-label={t('saved-download', { title })}
    title={t('saved-download', { title })}
  >
    <Icon name="download" />
  </button>
  <button
    class="tool bin"
    title={removal}
    aria-label={removal}
    data-control="delete"
    onclick={() => (asking = true)}
  >
    <Icon name="bin" />
  </button>

  {#if asking}
    <Dialog label={question} width={400} onclose={() => (asking = false)}>
      <div class="question">
        <h2>{question}</h2>
        <p>{title} · {standing} · {who}</p>
        <p>{hint}</p>
        {#if trouble}<p class="trouble" role="alert">{commonWords.error(trouble)}</p>{/if}
        <div class="answers">
          <button class="button" onclick={() => (asking = false)}>{t('delete-keep')}</button>
          <button class="button danger" data-control="confirm" onclick={remove}>
            {t(visit ? 'forget-confirm' : 'delete-confirm')}
          </button>
        </div>
      </div>
    </Dialog>
  {/if}
</li>

<style>
  .yours {
    color: var(--accent);
  }

  li,
  .table {
    display: flex;
    align-items: center;
  }

  .table {
    flex: 1;
    gap: var(--space-3);
    min-width: 0;
    padding: var(--space-2);
    border-radius: inherit;
  }

  .table:hover strong,
  .tool:not(.bin):hover {
    color: var(--accent);
  }

  .cover,
  .cover > :global(svg) {
    display: block;
    flex: none;
    width: 88px;
    height: 66px;
    border-radius: var(--radius-s);
  }

  .words {
    display: grid;
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  .words > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  strong {
    color: var(--ink);
    font: 650 1.1rem / 1.3 var(--font-title);
  }

  b {
    color: var(--accent);
    font-weight: 800;
  }

  .tool {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--target);
    height: var(--target);
    border-radius: 50%;
    color: var(--ink-soft);
  }

  .bin:hover,
  .trouble {
    color: var(--danger);
  }

  .question {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-5);
    overflow-wrap: anywhere;
  }

  .answers {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
