<!-- A tile in one of the rules' pictures. -->
<script lang="ts">
  import Put from '../../../components/rulebook/Put.svelte';
  import Pawn from '../../../art/Pawn.svelte';
  import { ROLES } from '../art/roles';
  import TileArt from '../art/TileArt.svelte';

  /** `role` is that of a pawn that stands there. */
  const { side, x, role }: { side: string; x: number; role?: string } = $props();
</script>

<Put {x} size={43} cut><TileArt {side} /></Put>
{#if role}<Put {x} size={32}><Pawn look={ROLES[role]} /></Put>{/if}
