<!-- On a phone, everyone's water stays in sight, so that it can be passed in two touches. -->
<script lang="ts">
  import { roleOf } from '../../../pieces/team';
  import Canteen from '../Canteen.svelte';
  import Pawn from '../../../art/Pawn.svelte';
  import { ROLES } from '../art/roles';
  import type { Desert } from '../scene';

  const { table }: { table: Desert } = $props();
</script>

<ul>
  {#each table.players as { seat, name } (seat)}
    {const role = $derived(roleOf(table.scene, seat))}
    {#if role}
      <li>
        <div
          class="pawn"
          {@attach table.pick(`pawn:${seat}`, name, () => table.t('role-about', { role }))}
        >
          <Pawn look={ROLES[role]} />
        </div>
        <Canteen {table} {seat} />
      </li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    display: flex;
    justify-content: space-around;
    --canteen: 44px;
  }

  li {
    display: flex;
    flex: 0 1 88px;
    min-width: 0;
  }

  .pawn {
    display: grid;
    flex: 1;
    grid-template: 100% / 100%;
    min-width: 0;
    height: 46px;
    padding: 4px 2px;
    border-radius: 10px;
  }

  .pawn:global([data-lit]) {
    background: var(--lit);
    box-shadow: inset 0 0 0 2px var(--lit-deep);
  }

  .pawn:global([data-picked]) {
    box-shadow: inset 0 0 0 3px var(--ink);
  }
</style>
