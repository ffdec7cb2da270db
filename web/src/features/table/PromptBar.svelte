<script lang="ts">
  import { href } from '../../lib/router.svelte';
  import { settings } from '../../lib/settings.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import PickButtons from './PickButtons.svelte';
  import type { LiveTable } from './table.svelte';

  interface Props {
    table: LiveTable;
    /** Leaves out the buttons that play, to fit beside the prompt. */
    slim: boolean;
    showEnd: () => void;
  }

  let { table, slim, showEnd }: Props = $props();

  const { t, picker, view, box, multiplayer } = $derived(table);
  const actions = $derived(view.prompt.args.actions);
  const over = $derived(table.over && !table.frame);
  const closing = $derived(
    ['continue', 'next'].find((id) => picker.lit.has(id)) ??
      (multiplayer.passed ? 'continue' : 'end'),
  );
  const closable = $derived(picker.lit.has(closing));
  // Ending the turn is urged only when no action is left to spend.
  const urged = $derived(closable && !view.entry && table.choices.every(({ cost }) => cost === 0));

  function close({ currentTarget, detail }: MouseEvent & { currentTarget: Element }) {
    // A double click must not end the next player's turn too.
    if (closable && !(closing === 'end' && detail > 1)) picker.tap(closing, currentTarget);
  }

  const hold = $derived(multiplayer.holding || settings.stepByStep);

  function toggleHold(spot: Element) {
    table.explain(t(hold ? 'button-hold.off' : 'button-hold.hint'), spot);
    void table.hold(!hold);
  }
</script>

<div class={['buttons', { compact: table.compact }]}>
  {#if table.key}
    <button
      class="button tool"
      disabled={!table.undoable}
      title={t('button-undo')}
      data-control="undo"
      onclick={() => table.undo()}
    >
      <Icon name="undo" size={table.compact ? undefined : 14} />
      <span class={{ unseen: table.compact }}>{t('button-undo')}</span>
    </button>
    {#if !over && box.game.windows !== false && !table.guide}
      <button
        class="button tool"
        aria-pressed={hold}
        disabled={settings.stepByStep}
        title={t('button-hold.hint')}
        data-control="hold"
        onclick={({ currentTarget }) => toggleHold(currentTarget)}
      >
        <Icon name="pause" size={14} />
        {t('button-hold')}
      </button>
    {/if}
  {/if}

  <!-- A lesson's line takes the place of the one that counts them, and the hands are shut. -->
  {#if table.guide && table.compact && typeof actions === 'number'}
    <span class="actions" data-actions>{t('actions-left', { actions })}</span>
  {/if}

  {#if table.compact && table.key && !over && !slim}<PickButtons {table} />{/if}

  {#if view.ended}
    <a class="button main primary" href={href('/')}>{t('to-shelf')}</a>
  {:else if over}
    <button class="button main primary" data-control="result" onclick={showEnd}>
      {t('button-result')}
    </button>
  {:else if table.key && !slim}
    <!-- Not `disabled`, so that it keeps the focus from one draw to the next. -->
    <button
      class={['button main', { primary: urged }]}
      aria-disabled={!closable}
      data-control={closing}
      data-pick={closing}
      data-lit={closable ? '' : undefined}
      onclick={close}
    >
      {t(`button-${closing}`)}<Icon name="next" />
    </button>
  {/if}
</div>

<style>
  .buttons {
    display: flex;
    gap: var(--space-2);
  }

  /* A sign alone could be taken for going back a page, or for a pause in the game. */
  .tool {
    flex: none;
    flex-direction: column;
    gap: 0;
    width: 68px;
    padding: 0;
    font-size: 0.6875rem;
    line-height: 1;
  }

  .actions {
    flex: 0 0 56px;
    align-self: center;
    color: var(--accent);
    font-size: var(--text-xs);
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
  }

  .main {
    width: 164px;
    padding: 0;
  }

  .main[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  .compact {
    gap: var(--space-1);
  }

  .compact .tool {
    width: 56px;
  }

  .compact [data-control='undo'] {
    width: var(--target);
  }

  .compact .main {
    flex: 1 1 0;
    width: auto;
    font-size: 0.9375rem;
  }

  .compact:has(> :global(div)) .main :global(svg) {
    display: none;
  }
</style>
