<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Place from '../../../art/Place.svelte';
  import Arrow from '../../../components/rulebook/Arrow.svelte';
  import Chapter from '../../../components/rulebook/Chapter.svelte';
  import Point from '../../../components/rulebook/Point.svelte';
  import Put from '../../../components/rulebook/Put.svelte';
  import type { OpenBox } from '../../../components/game';
  import Reef from '../art/Reef.svelte';
  import Spinner from '../art/Spinner.svelte';
  import SymbolArt from '../art/SymbolArt.svelte';
  import TerrainArt from '../art/TerrainArt.svelte';
  import Token from '../art/Token.svelte';
  import type { Components, Terrain } from '../scene';

  const { box }: { box: OpenBox } = $props();

  const { animals, spinner, terrains } = $derived(box.info.components as unknown as Components);
</script>

{#snippet land(terrain: Terrain, x: number)}
  <Put {x} size={40} tall={1.35}><TerrainArt {terrain} /></Put>
{/snippet}

{#snippet sign(symbol: string, x: number, y = 52)}
  <Put {x} {y} size={50}><SymbolArt {symbol} /></Put>
{/snippet}

{#snippet islander(seat: string, x: number, y: number, swimming = false)}
  <Put {x} {y} size={32}><Token {seat} {swimming} /></Put>
{/snippet}

{#snippet reef(seats: string[])}
  <Frame><Place x={50} y={62} size={0.7}><Reef /></Place></Frame>
  {#each seats as seat, index (index)}
    {@render islander(seat, 50 + 20 * index - 10 * (seats.length - 1), 48)}
  {/each}
{/snippet}

{#snippet creature(symbol: string)}
  <Point id={symbol} of="symbol-{symbol}" saying="about">
    <Put size={80}><SymbolArt {symbol} /></Put>
  </Point>
{/snippet}

<Chapter id="goal">
  <Point id="coral">{@render reef(['p1', 'p1'])}</Point>
  <Point id="board">
    {#each terrains as terrain, index (terrain)}{@render land(terrain, 21 + 29 * index)}{/each}
  </Point>
  <Point id="setup">
    {@render land('beach', 30)}{@render land('hill', 70)}
    {@render islander('p1', 30, 44)}{@render islander('p2', 62, 40)}{@render islander('p3', 78, 46)}
  </Point>
</Chapter>

<Chapter id="movement">
  <Point id="walk">
    {@render land('beach', 22)}{@render islander('p1', 22, 44)}{@render sign('boat', 76)}<Arrow
      x={46}
    />
  </Point>
  <Point id="sail">
    {@render sign('boat', 36)}{@render islander('p1', 36, 42)}<Arrow x={78} />
  </Point>
  <Point id="jump">
    {@render sign('boat', 26)}<Arrow x={56} />{@render islander('p1', 83, 50, true)}
  </Point>
  <Point id="swim">{@render islander('p1', 32, 50, true)}<Arrow x={70} /></Point>
  <Point id="ride">
    {@render sign('dolphin', 36, 60)}{@render islander('p1', 34, 36, true)}<Arrow x={78} />
  </Point>
</Chapter>

<Chapter id="sinking">
  <Point id="sink">{@render land('beach', 50)}<Arrow y={74} turn={90} /></Point>
  <Point id="symbols">{@render land('hill', 22)}{@render sign('shark', 76)}<Arrow x={46} /></Point>
  {@render creature('whirlpool')}
</Chapter>

<Chapter id="spin">
  <Point id="spinner"><Put size={80}><Spinner sectors={spinner} /></Put></Point>
  {#each animals as animal (animal)}{@render creature(animal)}{/each}
</Chapter>

<Chapter id="end">
  <Point id="ashore">{@render reef(['p2', 'p1', 'p3'])}</Point>
  <Point id="variants">{@render sign('dolphin', 28, 36)}{@render sign('shark', 70, 66)}</Point>
</Chapter>
