<svelte:options namespace="svg" />

<!-- A city, its name and its station. While a station must be moved, it stands for that station. -->
<script lang="ts">
  import { DISEASES } from '../art/palette';
  import Shape from '../art/parts/Shape.svelte';
  import Station from '../art/parts/Station.svelte';
  import { SIGNS } from '../art/signs';
  import type { City, Pandemic } from '../scene';
  import { PLACES } from './chart';
  import { aboutCity, labelCity } from './describe';

  const { table, city }: { table: Pandemic; city: City } = $props();

  const { id, colour } = $derived(city);
  const { picker, scene } = $derived(table);
  const { main, light } = $derived(DISEASES[colour]);
  const name = $derived(table.t(`card-${id}`));
  const label = $derived(labelCity(table, city));
  const station = $derived(scene.stations.includes(id));
  const pick = $derived(picker.lit.has(`station:${id}`) ? `station:${id}` : `city:${id}`);
  const verbs = $derived(picker.verbs(pick));
  const hint = $derived(
    picker.picked.includes(pick) || scene.flight === id ? 'next' : hintFor(verbs),
  );
  const near = $derived(hint === 'next');
  const half = $derived(3.2 * name.length + 7);

  /** Gold is for the next step: a charter in hand would otherwise gild the whole world. */
  function hintFor(verbs: string[]) {
    const any = (...some: string[]) => some.some((verb) => verbs.includes(verb));
    if (!verbs.length) return undefined;
    const choosingHow = picker.picked.every((id) => id.startsWith('pawn:'));
    if (!choosingHow || any('drive', 'shuttle_flight', 'dispatch')) return 'next';
    if (any('direct_flight')) return 'flight';
    return any('charter_flight', 'expert_flight') ? 'anywhere' : 'walk';
  }
</script>

<g transform="translate({PLACES[id].join()})" data-city={id}>
  {#if scene.quarantined.includes(id)}<circle class="shield" r="20" />{/if}
  {#if scene.held_back.includes(id)}<circle
      r="16"
      fill="none"
      stroke="#ffb020"
      stroke-width="3"
      stroke-dasharray="5"
    />{/if}
  <g data-spot="city:{id}" {@attach table.pick(pick, label, () => aboutCity(table, city))}>
    <rect x="-24" y="-21" width="48" height="50" fill="transparent" />
    <g pointer-events="none">
      {#if near}<circle class="halo" r={station ? 20 : 16} />{/if}
      {#if station}<g class="station" data-piece><Station /></g>{/if}
      <circle r={station ? 8.5 : 11} fill={main} stroke={light} stroke-width="2" data-label />
      <Shape {colour} size={station ? 0.5 : 0.62} />
    </g>
  </g>
  <g pointer-events="none" aria-hidden="true">
    {#if near}<rect class="plate" x={-half} y="14" width={2 * half} height="15" rx="7.5" />{/if}
    <text class={['name', { near }]} y="25.5" data-label>{name}</text>
    {#if hint === 'anywhere'}
      <circle class="reach" r={station ? 20 : 14.5} />
    {:else if hint === 'flight' || hint === 'walk'}
      <g transform="translate(-12 -10)">
        <circle class="badge" r="7" />
        {#if hint === 'flight'}
          <path d={SIGNS.plane} transform="rotate(-40) scale(.48)" fill="var(--lit)" />
        {:else}
          <text class="cost" y="3.7">{picker.cost(pick)}</text>
        {/if}
      </g>
    {/if}
  </g>
</g>

<style>
  text {
    font-weight: 800;
    text-anchor: middle;
  }

  .name {
    fill: #f4f8ff;
    font-size: 12px;
    paint-order: stroke;
    stroke: #0a1a36;
    stroke-linejoin: round;
    stroke-width: 3px;
  }

  .name.near {
    fill: var(--on-lit);
    stroke: none;
  }

  .halo {
    fill: #0a1a36;
    stroke: var(--lit);
    stroke-width: 3px;
  }

  .plate,
  .cost {
    fill: var(--lit);
  }

  .reach {
    fill: none;
    stroke: var(--lit);
    stroke-dasharray: 2 3;
    stroke-width: 1.5px;
  }

  .badge {
    fill: #0a1a36;
    stroke: var(--lit);
  }

  .cost {
    font-size: 10.5px;
  }

  .shield {
    fill: #5cf0a030;
    stroke: #7cf0b0;
    stroke-dasharray: 5 3;
    stroke-width: 1.5px;
  }

  .station {
    animation: build var(--beat) var(--ease);
  }

  /* The light theme's focus ring would be lost in the night. */
  :focus-visible {
    outline-color: #fff;
  }

  @keyframes build {
    from {
      scale: 0;
    }
  }
</style>
