<!-- How to win and how to lose: open on the first turn, and a touch away afterwards. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import RulesButton from '../learn/RulesButton.svelte';
  import Dialog from '../../components/ui/Dialog.svelte';
  import type { LiveTable } from './table.svelte';
  import HouseNote from '../../components/HouseNote.svelte';

  let { table }: { table: LiveTable } = $props();

  const { t, box } = $derived(table);
  let open = $state(
    untrack(
      () =>
        table.scene.turn <= 1 &&
        !table.over &&
        !table.guide &&
        !table.view.by_hand &&
        !table.coach.open,
    ),
  );

  // The bots wait until the card has been read.
  $effect(() => {
    if (!open) void table.begin();
  });

  export const show = () => (open = true);
</script>

{#if open && !table.multiplayer.showing}
  <Dialog label={t('goal.title')} width={560} onclose={() => (open = false)}>
    <div class="card">
      <h2>{t('goal.title')}</h2>
      <ul><box.game.Goal {table} /></ul>
      <HouseNote words={box.words} info={box.info} house={table.scene.house} />
      <p>{t('goal.hint')}</p>
      <button class="button large primary" data-control="understood" onclick={() => (open = false)}>
        {t('goal.understood')}
      </button>
      <RulesButton game={box.info.name} scene={table.scene} />
    </div>
  </Dialog>
{/if}

<style>
  .card,
  ul {
    display: grid;
    gap: var(--space-3);
  }

  .card {
    padding: clamp(16px, 3vw, 24px);
  }

  h2 {
    font-size: var(--text-xl);
    text-align: center;
  }

  p {
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 700;
    text-align: center;
  }
</style>
