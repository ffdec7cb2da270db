<!-- Places pawns on the cells that the server suggests, for the seats that ask. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Atlantis } from '../scene';

  const { table }: { table: Atlantis } = $props();

  let helped = $state.raw<string[]>([]);
  let logged = 0;

  const { t, scene, picker } = $derived(table);
  const suggestion = $derived(`cell:${scene.suggested}`);
  const offered = $derived(picker.lit.has(suggestion));
  const people = $derived(table.players.filter(({ mine }) => mine).map(({ seat }) => seat));
  const everybody = $derived(people.every((seat) => helped.includes(seat)));

  // After an undo, the pawn that was taken back must not be placed again at once.
  $effect.pre(() => {
    if (table.view.log_length < logged) helped = [];
    logged = table.view.log_length;
  });

  $effect(() => {
    if (table.ready && offered && helped.includes(scene.active)) {
      untrack(() => picker.tap(suggestion));
    }
  });

  function help(seats: string[]) {
    helped = [...helped, ...seats];
  }
</script>

{#if everybody && helped.length}
  <div>
    <button class="button" data-control="place-stop" onclick={() => (helped = [])}>
      {t('place-stop')}
    </button>
  </div>
{:else if people.includes(scene.active) && (offered || table.frame)}
  <div>
    <button class="button" data-control="place-mine" onclick={() => help([scene.active])}>
      {t('place-mine', { seat: scene.active })}
    </button>
    {#if people.length > 1}
      <button class="button" data-control="place-all" onclick={() => help(people)}>
        {t('place-all')}
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: var(--space-2);
    min-height: 51px;
    padding: 3px 0;
  }

  button {
    flex: 1;
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }
</style>
