<!-- The host's two ways to be done with a table. Each asks first. -->
<script lang="ts">
  import { api } from '../../transport/api';
  import { forget } from './tokens';
  import { go } from '../../lib/router.svelte';
  import type { LiveTable } from '../table/table.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import { RequestQueue } from './request-queue.svelte';
  import Question from './Question.svelte';
  import Trouble from './Trouble.svelte';

  let { table }: { table: LiveTable } = $props();

  const { t, multiplayer } = $derived(table);
  const requests = new RequestQueue();
  let asking = $state<'end' | 'delete'>();

  async function end() {
    await multiplayer.end();
    multiplayer.showing = false;
  }

  async function remove() {
    const { key } = multiplayer;
    if (!key) return;
    await api.remove(key);
    forget(key.id);
    go('/');
  }
</script>

<footer>
  {#if !table.over}
    <button class="button" data-control="end-table" onclick={() => (asking = 'end')}>
      <Icon name="flag" />{t('ending-confirm')}
    </button>
  {/if}
  <button class="button" data-control="delete" onclick={() => (asking = 'delete')}>
    <Icon name="bin" />{t('delete-confirm')}
  </button>
</footer>

{#if asking}
  {const ending = $derived(asking === 'end')}
  <Question
    title={t(ending ? 'ending-question' : 'delete-question')}
    onclose={() => (asking = undefined)}
  >
    <p>{t(ending ? 'ending-question.hint' : 'delete-question.shared')}</p>
    <Trouble {table} {requests} />
    {#snippet answers()}
      <button class="button" onclick={() => (asking = undefined)}>{t('button-cancel')}</button>
      <button
        class="button danger"
        data-control="confirm"
        onclick={() => requests.run(ending ? end : remove)}
      >
        {t(ending ? 'ending-confirm' : 'delete-confirm')}
      </button>
    {/snippet}
  </Question>
{/if}

<style>
  footer {
    display: flex;
    gap: var(--space-2);
    justify-content: flex-end;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    font-size: var(--text-s);
  }
</style>
