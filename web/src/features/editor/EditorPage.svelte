<script lang="ts">
  import { go } from '../../lib/router.svelte';
  import { sharedLink } from '../multiplayer/links';
  import ShareButton from '../multiplayer/ShareButton.svelte';
  import { positionFragment } from '../table/scratch';
  import TablePage from '../table/TablePage.svelte';
  import type { PositionEditor } from './editor.svelte';
  import Toolbox from './Toolbox.svelte';

  let { editor }: { editor: PositionEditor } = $props();

  const { table } = $derived(editor);
  const { t, box } = $derived(table);
  const dealFor = (players: number) => go(`/edit/${box.info.name}${positionFragment({ players })}`);
</script>

<svelte:head><title>{t('edit')} · {t('title')} · Rescapés</title></svelte:head>

{#snippet aside()}<Toolbox {editor} />{/snippet}
{#snippet marks()}{/snippet}
{#snippet bar()}
  <section class={{ panel: !table.compact }} aria-label={t('table-controls')}>
    <select
      class="field"
      aria-label={t('edit-deal')}
      value={0}
      onchange={({ currentTarget }) => dealFor(Number(currentTarget.value))}
    >
      <option value={0} disabled>{t('edit-deal')}</option>
      {#each box.info.players as players (players)}
        <option value={players}>{t('setup-players', { players })}</option>
      {/each}
    </select>
    <ShareButton
      link={sharedLink(`/open${positionFragment(editor.edited.position)}`, box.address)}
      title={t('exercise-share')}
      hint={t('link-game.hint')}
    />
    <button class="button" data-control="roll-out" onclick={() => editor.play('#rollout')}>
      {t('edit-rollout')}
    </button>
    <button class="button" data-control="ask" onclick={() => editor.play('#hint')}>
      {t('coach-hint')}
    </button>
    <button class="button primary" data-control="play" onclick={() => editor.play()}>
      {t('edit-play')}
    </button>
  </section>
{/snippet}

<TablePage {table} review={{ bar, aside, marks }} />

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--space-2);
  }

  section > :global(*) {
    flex: 1 1 auto;
  }
</style>
