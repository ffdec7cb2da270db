<!-- The signs on a lit tile. -->
<script lang="ts">
  import type { Picker } from '../../../components/game';
  import type { GlyphName } from '../../../art/Glyph.svelte';
  import Target from '../../../components/Target.svelte';

  const { picker, id }: { picker: Picker; id: string } = $props();

  const SIGNS: Record<string, GlyphName> = {
    move: 'steps',
    navigate: 'steps',
    swim: 'waves',
    shore_up: 'shovel',
    sandbags: 'shovel',
    lift: 'land',
    fly: 'wing',
  };
  const WAYS: Record<string, GlyphName> = { walk: 'steps', fly: 'wing' };

  const verbs = $derived(picker.verbs(id));
  const near = $derived(
    verbs.filter((verb) => verb in SIGNS && (verb !== 'fly' || picker.picked.length > 0)),
  );
  const far = $derived(Object.keys(WAYS).filter((verb) => verbs.includes(verb)));
  // A flight may land anywhere, so its signs are enough.
  const ring = $derived(near.some((verb) => verb !== 'lift' && verb !== 'fly'));
</script>

<Target
  {ring}
  near={near.map((verb) => SIGNS[verb])}
  far={far.map((verb) => WAYS[verb])}
  cost={far.includes('fly') ? undefined : picker.cost(id)}
/>
