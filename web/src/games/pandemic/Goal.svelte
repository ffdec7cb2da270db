<script lang="ts">
  import Rule from '../../pieces/Rule.svelte';
  import Flask from './art/parts/Flask.svelte';
  import Germ from './art/parts/Germ.svelte';
  import Piece from './art/Piece.svelte';
  import Sign from './art/Sign.svelte';
  import type { Pandemic } from './scene';

  const { table }: { table: Pandemic } = $props();

  const rule = (name: string) => ({
    title: table.t(`rule-${name}`),
    text: table.t(`rule-${name}.text`),
  });
</script>

<Rule {...rule('cure')}><Piece span={72}><Flask colour="blue" /></Piece></Rule>
<Rule {...rule('turn')}><Sign name="plane" size={38} /></Rule>
<Rule {...rule('spread')}><Piece span={72}><Germ colour="red" /></Piece></Rule>
<Rule {...rule('lose')} alarming><Sign name="burst" size={40} /></Rule>
