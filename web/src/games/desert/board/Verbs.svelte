<!-- The signs on a lit tile. -->
<script lang="ts">
  import type { GlyphName } from '../../../art/Glyph.svelte';
  import Target from '../../../components/Target.svelte';
  import type { Desert } from '../scene';

  const { table, id }: { table: Desert; id: string } = $props();

  const SIGNS: Record<string, GlyphName> = {
    move: 'steps',
    navigate: 'steps',
    dig: 'shovel',
    excavate: 'lens',
    dune_blaster: 'blast',
    jet_pack: 'rocket',
    terrascope: 'eye',
  };

  // A Navigator's step and her whole path share a verb, so tell them apart by the moves on offer.
  const path = $derived([...table.picker.picked, id].join());
  const near = $derived(
    new Set(
      table.picker
        .verbs(id)
        .filter((verb) =>
          table.view.moves.some((move) => move.verb === verb && move.picks.join() === path),
        ),
    ),
  );
  // These two reach nearly everywhere, so their signs are enough.
  const ring = $derived(near.size > 0 && !near.has('jet_pack') && !near.has('terrascope'));
</script>

<Target
  {ring}
  near={[...near].map((verb) => SIGNS[verb])}
  far={['steps']}
  cost={table.picker.cost(id)}
/>
