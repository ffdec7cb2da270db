<script lang="ts">
  import Rule, { worded } from '../../components/Rule.svelte';
  import Helicopter from './art/Helicopter.svelte';
  import TreasureArt from './art/TreasureArt.svelte';
  import Glyph from '../../art/Glyph.svelte';
  import type { Island } from './scene';

  const { table }: { table: Island } = $props();
</script>

<Rule {...worded(table, 'capture')}><TreasureArt treasure="fire" /></Rule>
<Rule {...worded(table, 'escape')}><Helicopter /></Rule>
<Rule {...worded(table, 'turn')}><Glyph name="steps" size="36px" /></Rule>
<Rule {...worded(table, 'lose')} alarming><Glyph name="skull" size="36px" /></Rule>
