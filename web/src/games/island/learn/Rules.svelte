<script lang="ts">
  import Arrow from '../../../components/rulebook/Arrow.svelte';
  import Chapter from '../../../components/rulebook/Chapter.svelte';
  import Fan from '../../../components/rulebook/Fan.svelte';
  import Point from '../../../components/rulebook/Point.svelte';
  import Put from '../../../components/rulebook/Put.svelte';
  import Roles from '../../../components/rulebook/Roles.svelte';
  import type { OpenBox } from '../../../components/game';
  import CardArt from '../art/CardArt.svelte';
  import CardBack from '../art/CardBack.svelte';
  import EndingArt from '../art/EndingArt.svelte';
  import Pawn from '../../../art/Pawn.svelte';
  import { ROLES } from '../art/roles';
  import TileArt from '../art/TileArt.svelte';
  import TreasureArt from '../art/TreasureArt.svelte';
  import Plot from './Plot.svelte';

  const { box }: { box: OpenBox } = $props();

  const TREASURES = ['earth', 'wind', 'fire', 'ocean'];
  const CARDS = [...TREASURES, 'helicopter_lift', 'sandbags', 'waters_rise'];
  const TILES = ['gold_gate', 'observatory', 'crimson_forest', 'coral_palace'];
  const LOSSES = ['landing_sunk', 'treasure_sunk', 'drowned', 'waters_rose'];

  const corner = (index: number) => ({ x: 30 + 40 * (index % 2), y: index < 2 ? 27 : 73 });
</script>

{#snippet face(card: string)}<CardArt {card} />{/snippet}

<Chapter id="goal">
  <Point id="treasures">
    {#each TREASURES as treasure, index (treasure)}
      <Put {...corner(index)} size={38}><TreasureArt {treasure} /></Put>
    {/each}
  </Point>
  <Point id="escape"><EndingArt reason="escaped" /></Point>
</Chapter>

<Chapter id="setup">
  <Point id="island">
    {#each TILES as tile, index (tile)}
      <Put {...corner(index)} size={36} cut><TileArt {tile} /></Put>
    {/each}
  </Point>
  <Point id="team">
    <Plot tile="bronze_gate" x={26} role="engineer" />
    <Plot tile="fools_landing" x={74} role="pilot" />
  </Point>
</Chapter>

<Chapter id="actions">
  <Point id="move">
    <Plot tile="copper_gate" x={26} role="engineer" /><Plot tile="watchtower" x={74} /><Arrow />
  </Point>
  <Point id="shore-up">
    <Plot tile="gold_gate" x={26} flooded /><Plot tile="gold_gate" x={74} /><Arrow />
  </Point>
  <Point id="give">
    <Put x={17} size={38}><Pawn look={ROLES.engineer} /></Put>
    <Put x={83} size={38}><Pawn look={ROLES.pilot} /></Put>
    <Put y={40} size={32} tall={1.4} cut><CardArt card="fire" /></Put>
    <Arrow y={82} />
  </Point>
  <Point id="capture">
    <Fan cards={Array(4).fill('fire')} {face} />
    <Put y={68} size={48}><TreasureArt treasure="fire" /></Put>
  </Point>
</Chapter>

<Chapter id="draw">
  <Point id="hand"><Fan cards={CARDS.slice(0, 5)} {face} /></Point>
  <Point id="decks">
    <Fan cards={['treasure', 'flood']}>
      {#snippet face(deck)}<CardBack {deck} />{/snippet}
    </Fan>
  </Point>
</Chapter>

<Chapter id="flood">
  <Point id="flooding">
    <Plot tile="observatory" x={26} /><Plot tile="observatory" x={74} flooded /><Arrow />
  </Point>
  <Point id="swim">
    <Put x={24} size={32} turn={20}><Pawn look={ROLES.explorer} /></Put>
    <Plot tile="dunes_of_deception" x={74} /><Arrow />
  </Point>
</Chapter>

<Chapter id="cards">
  {#each CARDS as card (card)}
    <Point id={card} of="card-{card}" saying="effect" picture="card"><CardArt {card} /></Point>
  {/each}
</Chapter>

<Roles {box} />

<Chapter id="losing">
  {#each LOSSES as reason (reason)}
    <Point id={reason}><EndingArt {reason} treasure="earth" /></Point>
  {/each}
</Chapter>
