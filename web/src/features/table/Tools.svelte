<!-- What a player may want at any time: the others, and the goal. -->
<script lang="ts">
  import PeopleButton from '../multiplayer/PeopleButton.svelte';
  import TalkButtons from '../multiplayer/TalkButtons.svelte';
  import Icon from '../../components/ui/Icon.svelte';
  import type { LiveTable } from './table.svelte';

  let { table, showGoal }: { table: LiveTable; showGoal: () => void } = $props();

  const terse = $derived(table.multiplayer.shared && !table.compact);
</script>

<PeopleButton {table} />
<TalkButtons {table} />
<button
  class={['button', { round: terse }]}
  title={table.t('goal')}
  data-control="goal"
  onclick={showGoal}
>
  <Icon name="flag" /><span class={{ unseen: terse }}>{table.t('goal')}</span>
</button>

<style>
  .button:not(.round) {
    gap: 6px;
    padding: 0 var(--space-3);
    font-size: var(--text-s);
  }
</style>
