<script lang="ts">
  import Glyph from '../../art/Glyph.svelte';
  import Rule, { worded } from '../../components/Rule.svelte';
  import TileArt from './art/TileArt.svelte';
  import type { Desert } from './scene';

  const { table }: { table: Desert } = $props();
</script>

<Rule {...worded(table, 'find')}><TileArt side="propeller_row" /></Rule>
<Rule {...worded(table, 'escape')}><TileArt side="launch_pad" /></Rule>
<Rule {...worded(table, 'turn')}><Glyph name="shovel" size="36px" /></Rule>
<Rule {...worded(table, 'lose')} alarming><Glyph name="skull" size="36px" /></Rule>
