<script lang="ts">
  import Glyph from '../../art/Glyph.svelte';
  import Rule from '../../pieces/Rule.svelte';
  import TileArt from './art/TileArt.svelte';
  import type { Desert } from './scene';

  const { table }: { table: Desert } = $props();

  const rule = (name: string) => ({
    title: table.t(`rule-${name}`),
    text: table.t(`rule-${name}.text`),
  });
</script>

<Rule {...rule('find')}><TileArt side="propeller_row" /></Rule>
<Rule {...rule('escape')}><TileArt side="launch_pad" /></Rule>
<Rule {...rule('turn')}><Glyph name="shovel" size="36px" /></Rule>
<Rule {...rule('lose')} alarming><Glyph name="skull" size="36px" /></Rule>
