<!-- A tile in one of the rules' pictures. -->
<script lang="ts">
  import Put from '../../../components/rulebook/Put.svelte';
  import Pawn from '../../../art/Pawn.svelte';
  import { ROLES } from '../art/roles';
  import TileArt from '../art/TileArt.svelte';
  import Water from '../board/Water.svelte';

  interface Props {
    tile: string;
    x: number;
    flooded?: boolean;
    /** The role of a pawn that stands there. */
    role?: string;
  }

  const { tile, x, flooded = false, role }: Props = $props();
</script>

<Put {x} size={43} cut><TileArt {tile} /><Water risen={flooded} /></Put>
{#if role}<Put {x} size={32}><Pawn look={ROLES[role]} /></Put>{/if}
