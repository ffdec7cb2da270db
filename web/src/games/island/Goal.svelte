<script lang="ts">
  import Rule from '../../pieces/Rule.svelte';
  import Helicopter from './art/Helicopter.svelte';
  import TreasureArt from './art/TreasureArt.svelte';
  import Glyph from '../../art/Glyph.svelte';
  import type { Island } from './scene';

  const { table }: { table: Island } = $props();

  const rule = (name: string) => ({
    title: table.t(`rule-${name}`),
    text: table.t(`rule-${name}.text`),
  });
</script>

<Rule {...rule('capture')}><TreasureArt treasure="fire" /></Rule>
<Rule {...rule('escape')}><Helicopter /></Rule>
<Rule {...rule('turn')}><Glyph name="steps" size="36px" /></Rule>
<Rule {...rule('lose')} alarming><Glyph name="skull" size="36px" /></Rule>
