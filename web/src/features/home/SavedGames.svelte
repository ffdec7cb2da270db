<!-- A titled pile of this browser's games, of which only the latest show at first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../i18n/messages';
  import SavedGame from './SavedGame.svelte';
  import type { Saved } from './shelf';

  interface Props {
    title: string;
    games: Saved[];
    latest: number;
    ondelete: (id: string) => void;
    children?: Snippet;
  }

  let { title, games, latest, ondelete, children }: Props = $props();

  let whole = $state(false);
</script>

{#if games.length}
  <section aria-label={title}>
    <h2 class="panel">{title}</h2>
    {@render children?.()}
    <ul>
      {#each whole ? games : games.slice(0, latest) as { table, box, isYours } (table.id)}
        <SavedGame {table} {box} {isYours} ondelete={() => ondelete(table.id)} />
      {/each}
    </ul>
    {#if games.length > latest}
      <button class="button" aria-expanded={whole} onclick={() => (whole = !whole)}>
        {t(whole ? 'saved-fewer' : 'saved-all', { count: games.length })}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1260px);
    gap: var(--space-3);
    justify-content: center;
  }

  h2,
  button {
    justify-self: center;
  }

  h2 {
    padding: var(--space-2) var(--space-5);
    border-radius: var(--radius-l);
    font-size: var(--text-l);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 400px));
    gap: var(--space-3);
    justify-content: center;
  }
</style>
