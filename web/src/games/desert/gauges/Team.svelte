<!-- On a phone, everyone's water stays in sight, so that it can be passed in two touches. -->
<script lang="ts">
  import Pawn from '../../../art/Pawn.svelte';
  import { roleOf } from '../../../components/team';
  import { ROLES } from '../art/roles';
  import Canteen from '../Canteen.svelte';
  import type { Desert } from '../scene';
  import { lookOf } from '../../../components/team';

  const { table }: { table: Desert } = $props();
</script>

<ul>
  {#each table.players as { seat } (seat)}
    {const role = $derived(roleOf(table.scene, seat))}
    {#if role}
      <li>
        <Canteen {table} {seat} /><span><Pawn look={lookOf(ROLES, table.scene, seat)} /></span>
      </li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    display: flex;
    --canteen: var(--target);
    --canteen-height: 46px;
  }

  li {
    position: relative;
  }

  span {
    position: absolute;
    inset: 0 auto auto -1px;
    display: grid;
    grid-template: 22px / 16px;
    pointer-events: none;
  }
</style>
