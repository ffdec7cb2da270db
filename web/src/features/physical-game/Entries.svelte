<!-- Everything entered so far, latest first, to go back to a wrong one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../../transport/api';
  import { explain } from '../../transport/refusals';
  import type { PastEntry } from '../../transport/types';
  import type { LiveTable } from '../table/table.svelte';
  import Dialog from '../../components/ui/Dialog.svelte';
  import { sentence } from './instructions';

  let { table, onclose }: { table: LiveTable; onclose: () => void } = $props();

  const { t } = $derived(table);
  const reading = untrack(() => api.entries(table.view.id)).then((all) => all.toReversed());
  let chosen = $state.raw<PastEntry>();

  const focus = (button: HTMLElement) => button.focus();

  function goBack(step: number) {
    void table.undoEntry(step);
    onclose();
  }
</script>

<Dialog label={t('entries')} width={480} {onclose}>
  <div class="card">
    <h2>{t('entries')}</h2>
    {#await reading then entries}
      {#if chosen}
        {const { step } = $derived(chosen)}
        <p><strong>{sentence(table, chosen.event)}</strong></p>
        <p id="entries-warning">{t('entries-confirm', { count: entries.indexOf(chosen) })}</p>
        <div class="buttons">
          <button
            class="button"
            aria-describedby="entries-warning"
            onclick={() => (chosen = undefined)}
            {@attach focus}
          >
            {t('button-cancel')}
          </button>
          <button class="button danger" data-control="confirm" onclick={() => goBack(step)}>
            {t('entries-go-back')}
          </button>
        </div>
      {:else}
        <p>{t(entries.length ? 'entries.hint' : 'entries-none')}</p>
        <div class="list">
          {#each entries as entry, index (entry.step)}
            {#if entry.turn !== entries[index - 1]?.turn}
              <h3 class="caption">
                {entry.turn ? t('turn-number', { turn: entry.turn }) : t('turn-none')}
              </h3>
            {/if}
            <button class="button" data-step={entry.step} onclick={() => (chosen = entry)}>
              {sentence(table, entry.event)}
            </button>
          {/each}
        </div>
        <button class="button" onclick={onclose}>{t('button-close')}</button>
      {/if}
    {:catch error}
      <p role="alert">{table.refusal(explain(error))}</p>
    {/await}
  </div>
</Dialog>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-4);
    overflow-wrap: anywhere;
  }

  h2 {
    font: 600 var(--text-l) var(--font-title);
  }

  .list {
    display: grid;
    gap: 6px;
    max-height: 55dvh;
    padding: 3px;
    overflow-y: auto;
  }

  .list .button {
    justify-content: start;
    font-size: var(--text-s);
    text-align: left;
  }

  h3 {
    margin-top: var(--space-2);
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
