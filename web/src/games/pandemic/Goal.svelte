<script lang="ts">
  import Rule, { worded } from '../../components/Rule.svelte';
  import Flask from './art/parts/Flask.svelte';
  import Germ from './art/parts/Germ.svelte';
  import Piece from './art/Piece.svelte';
  import Sign from './art/Sign.svelte';
  import type { Pandemic } from './scene';

  const { table }: { table: Pandemic } = $props();
</script>

<Rule {...worded(table, 'cure')}><Piece span={72}><Flask colour="blue" /></Piece></Rule>
<Rule {...worded(table, 'turn')}><Sign name="plane" size={38} /></Rule>
<Rule {...worded(table, 'spread')}><Piece span={72}><Germ colour="red" /></Piece></Rule>
{#if table.scene.virulent}<Rule {...worded(table, 'virulent')}>
    <Sign name="burst" size={32} />
  </Rule>{/if}
{#if table.scene.mutation}<Rule {...worded(table, 'mutation')}>
    <Piece span={72}><Germ colour="purple" /></Piece>
  </Rule>{/if}
<Rule {...worded(table, 'lose')} alarming><Sign name="burst" size={40} /></Rule>
