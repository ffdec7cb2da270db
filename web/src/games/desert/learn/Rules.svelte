<script lang="ts">
  import Frame from '../../../art/Frame.svelte';
  import Place from '../../../art/Place.svelte';
  import Arrow from '../../../components/rulebook/Arrow.svelte';
  import Chapter from '../../../components/rulebook/Chapter.svelte';
  import Point from '../../../components/rulebook/Point.svelte';
  import Put from '../../../components/rulebook/Put.svelte';
  import Roles from '../../../components/rulebook/Roles.svelte';
  import type { OpenBox } from '../../../components/game';
  import CardArt from '../art/CardArt.svelte';
  import EndingArt from '../art/EndingArt.svelte';
  import PartArt from '../art/PartArt.svelte';
  import Dune from '../art/parts/Dune.svelte';
  import Flask from '../art/parts/Flask.svelte';
  import Twister from '../art/parts/Twister.svelte';
  import Pawn from '../../../art/Pawn.svelte';
  import { ROLES } from '../art/roles';
  import TileArt from '../art/TileArt.svelte';
  import Plot from './Plot.svelte';

  const { box }: { box: OpenBox } = $props();

  const { parts, equipment } = $derived(
    box.info.components as { parts: string[]; equipment: Record<string, number> },
  );
</script>

{#snippet cards(names: string[])}
  {#each names as card (card)}
    <Point id={card} of="card-{card}" saying="effect" picture="card"><CardArt {card} /></Point>
  {/each}
{/snippet}

<Chapter id="goal">
  <Point id="parts">
    {#each parts as part, index (part)}
      <Put x={30 + 40 * (index % 2)} y={index < 2 ? 27 : 73} size={38}><PartArt {part} /></Put>
    {/each}
  </Point>
  <Point id="escape"><EndingArt reason="escaped" {parts} /></Point>
</Chapter>

<Chapter id="setup">
  <Point id="desert">
    <Plot side="dunes" x={26} /><Plot side="oasis" x={74} />
    <Frame><Twister x={50} y={88} size={1.2} /></Frame>
  </Point>
  <Point id="team">
    <TileArt side="crash_site" />
    <Put x={32} y={64} size={40}><Pawn look={ROLES.explorer} /></Put>
    <Put x={68} y={64} size={40}><Pawn look={ROLES.navigator} /></Put>
  </Point>
</Chapter>

<Chapter id="actions">
  <Point id="move">
    <Plot side="dunes" x={26} role="explorer" /><Plot side="oasis" x={74} /><Arrow />
  </Point>
  <Point id="dig">
    <Put y={30} size={44}><Pawn look={ROLES.archeologist} /></Put>
    <Frame bleed><Dune x={50} y={74} size={1.3} light="#ffe0a0" /></Frame>
  </Point>
  <Point id="excavate"><Plot side="oasis" x={26} /><Plot side="well" x={74} /><Arrow /></Point>
  <Point id="take">
    <Plot side="gear" x={26} /><Put x={26} size={34}><PartArt part="engine" /></Put>
    <Put x={78} size={40}><Pawn look={ROLES.climber} /></Put><Arrow x={55} />
  </Point>
</Chapter>

<Chapter id="tiles">
  <Point id="clue">
    <Plot side="propeller_row" x={26} /><Plot side="propeller_column" x={74} />
  </Point>
  <Point id="well"><Plot side="well" x={26} /><Plot side="mirage" x={74} /></Point>
  <Point id="gear"><TileArt side="gear" /></Point>
  <Point id="tunnel"><TileArt side="tunnel" /></Point>
</Chapter>

<Chapter id="storm">
  <Point id="wind" picture="card"><CardArt card="wind_east_2" /></Point>
  {@render cards(['sun_beats_down', 'storm_picks_up'])}
</Chapter>

<Chapter id="equipment">
  <Point id="share">
    <Frame>
      <Place x={22} y={54} size={0.8}><Flask level={0.8} /></Place>
      <Place x={78} y={54} size={0.8}><Flask level={0.2} /></Place>
    </Frame>
    <Arrow />
  </Point>
  {@render cards(Object.keys(equipment))}
</Chapter>

<Roles {box} />

<Chapter id="losing">
  {#each ['thirst', 'buried', 'swept_away'] as reason (reason)}
    <Point id={reason}><EndingArt {reason} parts={[]} /></Point>
  {/each}
</Chapter>
