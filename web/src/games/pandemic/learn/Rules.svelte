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
  import Cube from '../art/parts/Cube.svelte';
  import Flask from '../art/parts/Flask.svelte';
  import Globe from '../art/parts/Globe.svelte';
  import Piece from '../art/Piece.svelte';
  import RoleArt from '../art/RoleArt.svelte';
  import Sign from '../art/Sign.svelte';
  import Town from './Town.svelte';

  const { box }: { box: OpenBox } = $props();

  const { colours, events, brink_events, brink_roles, virulent_cards, mutation_events } = $derived(
    box.info.components as Record<string, string[]>,
  );
  const BLUES = ['paris', 'madrid', 'london', 'essen', 'milan'];
</script>

{#snippet face(card: string)}<CardArt {card} colour="blue" />{/snippet}

{#snippet ticket(x: number, y = 50)}
  <Put {x} {y} size={30} tall={1.4} cut>{@render face('paris')}</Put>
{/snippet}

{#snippet sign(name: string, x: number, y: number)}
  <Put {x} {y} size={30}><div class="sign"><Sign {name} size={28} /></div></Put>
{/snippet}

{#snippet cards(ids: string[])}
  {#each ids as card (card)}
    <Point id={card} of="card-{card}" saying="effect" picture="card"><CardArt {card} /></Point>
  {/each}
{/snippet}

<Chapter id="goal">
  <Point id="cures">
    {#each colours as colour, index (colour)}
      <Put x={30 + 40 * (index % 2)} y={index < 2 ? 27 : 73} size={40}>
        <Piece span={68}><Flask {colour} /></Piece>
      </Put>
    {/each}
  </Point>
  <Point id="setup"><Piece span={240}><Globe /></Piece></Point>
</Chapter>

<Chapter id="actions">
  <Point id="drive"><Town x={20} y={50} /><Arrow /><Town x={80} y={50} /></Point>
  <Point id="direct">
    {@render sign('plane', 24, 58)}<Town x={70} y={70} />{@render ticket(70, 34)}
  </Point>
  <Point id="charter">
    <Town x={28} y={70} />{@render ticket(28, 34)}{@render sign('plane', 74, 58)}
  </Point>
  <Point id="shuttle"><Town x={20} station /><Arrow /><Town x={80} station /></Point>
  <Point id="build">{@render ticket(20)}<Arrow /><Town x={80} station /></Point>
  <Point id="treat">
    <Town x={25} cubes={3} /><Arrow x={52} y={58} /><Town x={79} cubes={2} />
  </Point>
  <Point id="share">
    <Put x={22} size={40}><RoleArt value="medic" /></Put>
    <Put x={78} size={40}><RoleArt value="scientist" /></Put>
    {@render ticket(50, 62)}
  </Point>
  <Point id="cure">
    <Fan cards={BLUES} {face} />
    <Put y={68} size={50}><Piece span={68}><Flask colour="blue" /></Piece></Put>
  </Point>
</Chapter>

<Chapter id="draw">
  <Point id="hand"><Fan cards={[...BLUES, 'chicago', 'atlanta']} {face} /></Point>
  <Point id="epidemic" of="card-epidemic" saying="effect" picture="card">
    <CardArt card="epidemic" />
  </Point>
</Chapter>

<Chapter id="infect">
  <Point id="infection" picture="card"><CardArt card="paris" colour="blue" infection /></Point>
  <Point id="outbreak">
    <Town x={26} cubes={3} />
    <Arrow x={57} y={40} turn={-25} /><Arrow x={55} y={70} turn={25} />
    <Town x={82} y={34} cubes={1} /><Town x={82} y={83} cubes={1} />
  </Point>
</Chapter>

<Chapter id="events">
  {@render cards(events)}
</Chapter>

<Roles {box} roles={[...box.info.usual_roles, 'none']} />

<Chapter id="losing">
  <Point id="outbreaks">
    {#each { length: 8 }, index (index)}
      {@render sign('burst', 16 + 23 * (index % 4), index < 4 ? 34 : 66)}
    {/each}
  </Point>
  <Point id="cubes"><Piece span={30}><Cube colour="red" /></Piece></Point>
  <Point id="cards" picture="card"><CardBack deck="player" /></Point>
</Chapter>

<Chapter id="brink">
  {#each brink_roles as role (role)}
    <Point id={role} of="role-{role}" saying="power" picture="portrait">
      <RoleArt value={role} />
    </Point>
  {/each}
  {@render cards(brink_events)}
</Chapter>

<Chapter id="virulent">{@render cards(virulent_cards)}</Chapter>

<Chapter id="purple">
  {@render cards(['mutation', ...mutation_events])}
  <Point id="purple_cure"><Piece span={80}><Flask colour="purple" /></Piece></Point>
</Chapter>

<style>
  .sign {
    place-self: center;
    color: var(--lit);
  }
</style>
