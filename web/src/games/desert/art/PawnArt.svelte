<script lang="ts">
  import Pawn from '../../../art/Pawn.svelte';
  import RoleSymbol from './parts/RoleSymbol.svelte';
  import { inkOn, ROLE_COLOURS } from './palette';

  let { role }: { role: string } = $props();
</script>

<Pawn colour={ROLE_COLOURS[role]}><RoleSymbol {role} colour={inkOn(role)} /></Pawn>
