<!-- The choice of tool and, for one that doesn't work on the board, its targets. -->
<script lang="ts">
  import { capital } from '../../i18n/messages';
  import type { EditingTool } from '../../transport/types';
  import Aside from '../coach/Aside.svelte';
  import type { PositionEditor } from './editor.svelte';

  let { editor }: { editor: PositionEditor } = $props();

  const { table, tool } = $derived(editor);
  const { t, box } = $derived(table);

  const title = ({ code, args }: EditingTool) => capital(t(`tool-${code}`, args));

  function name(target: string): string {
    const [kind, deck] = tool.naming.split(':');
    if (deck) return box.game.physicalGame.card(table, deck, target).name;
    if (kind === 'seat') return table.players.find(({ seat }) => seat === target)?.name ?? target;
    return capital(t(`${kind}-${target}`));
  }

  const listed = $derived(editor.pick ? [] : Object.entries(tool.targets));
</script>

<Aside label={t('edit')} compact={table.compact} brief={!editor.pick}>
  <select class="field" name="tool" aria-label={t('edit-tool')} bind:value={editor.toolId}>
    {#each editor.edited.tools as each (each.id)}<option value={each.id}>
        {title(each)}
      </option>{/each}
  </select>
  {#if editor.pick && tool.has_amounts}
    <div class="row">
      {#each [1, -1] as const as step (step)}
        <button
          class="button"
          aria-pressed={editor.step === step}
          onclick={() => (editor.step = step)}
        >
          {t(step > 0 ? 'edit-add' : 'edit-remove')}
        </button>
      {/each}
    </div>
  {:else if editor.pick}
    <p class="note">{editor.line}</p>
  {/if}
  <div class="row">
    {#each listed as [target, amount] (target)}
      {#if tool.has_amounts}
        <div class="amount" data-target={target}>
          <span>{name(target)}</span>
          <button
            class="button round"
            data-repeats
            disabled={!amount}
            aria-label="{t('edit-remove')}, {name(target)}"
            onclick={() => editor.change(target, -1)}
          >
            −
          </button>
          <b>{amount}</b>
          <button
            class="button round"
            data-repeats
            aria-label="{t('edit-add')}, {name(target)}"
            onclick={() => editor.change(target, 1)}
          >
            +
          </button>
        </div>
      {:else}
        <button
          class="button"
          aria-pressed={amount > 0}
          data-target={target}
          onclick={() => editor.change(target)}
        >
          {name(target)}
        </button>
      {/if}
    {/each}
  </div>
</Aside>

<style>
  select {
    flex: none;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .row:empty {
    display: none;
  }

  .row > .button {
    flex: 1 1 auto;
    padding-inline: var(--space-3);
    font-size: var(--text-s);
  }

  .amount {
    display: grid;
    grid-template-columns: 1fr auto 2ch auto;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
  }

  b {
    text-align: center;
  }
</style>
