<!-- A link that holds the game as it stands. Whoever opens it gets a copy of their own. -->
<script lang="ts">
  import { gamePath } from '../home/game-links';
  import { sharedLink } from '../multiplayer/links';
  import ShareButton from '../multiplayer/ShareButton.svelte';
  import type { LiveTable } from './table.svelte';

  let { table }: { table: LiveTable } = $props();

  const id = $derived(table.view.id);
</script>

{#await gamePath(id).catch(() => undefined) then path}
  {#if path}
    <ShareButton
      link={sharedLink(path, table.box.address)}
      title={table.t('link-game')}
      hint={table.t('link-game.hint')}
    />
  {/if}
{/await}
