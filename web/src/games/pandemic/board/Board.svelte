<script lang="ts">
  import { fitFingers } from '../../../components/fingers.svelte';
  import { movingPawn, named, neighboursOf, type Pandemic } from '../scene';
  import { exit, HEIGHT, PLACES, WIDTH, type Point } from './chart';
  import City from './City.svelte';
  import Crossings from './Crossings.svelte';
  import Cubes from './Cubes.svelte';
  import Pawns from './Pawns.svelte';
  import Ripples from './Ripples.svelte';
  import Routes from './Routes.svelte';
  import World from './World.svelte';

  const { table }: { table: Pandemic } = $props();

  /** Pixels to a unit of the map: where a city is as wide as a finger, and where names blur. */
  const [CLOSE, LEGIBLE] = [1, 0.8];
  /** Pixels that a place and the view's margin take, around their middle. */
  const AROUND = 120;

  let map: SVGSVGElement;
  let width = $state(0);
  let height = $state(0);

  const { cities } = $derived(table.components);
  /** A neighbour across the Pacific is seen as its tab, named by both ends. */
  const around = (city: string) => [
    city,
    ...neighboursOf(table.components, city).map((to) => (exit(city, to) ? `${city}>${to}` : to)),
  ];

  /** Where the action is, most important first, joined so that the view moves only on a change. */
  const focus = $derived.by(() => {
    const { frame, scene, picker } = table;
    if (frame?.args.from) return [frame.args.to, frame.args.from].join();
    if (frame?.args.city && frame.args.city !== 'mutation')
      return around(String(frame.args.city)).join();
    if (frame) return '';
    const here = scene.pawns[movingPawn(table)];
    const stations = named(picker.lit, 'station');
    if (stations.length) return stations.join();
    const lit = named(picker.lit, 'city');
    // A direct flight has one destination, which may be far away.
    if (picker.picked.length && lit.length === 1) return [...lit, here].join();
    return here ? around(here).join() : '';
  });

  function pointOf(place: string): Point {
    const [from, to] = place.split('>');
    return exit(from, to) ?? PLACES[from];
  }

  function elementOf(place: string) {
    const [from, to] = place.split('>');
    const tab = `[data-from="city:${from}"][data-to="city:${to}"]`;
    return map.querySelector(to ? tab : `[data-city="${from}"]`) ?? [];
  }

  /** Whether one view can hold these places, close enough for their names to be read. */
  const fit = (places: string[]) =>
    [width, height].every((side, axis) => {
      const along = places.map((place) => pointOf(place)[axis]);
      return LEGIBLE * (Math.max(...along) - Math.min(...along)) + AROUND <= side;
    });

  // Plain values, so that a message that takes some height doesn't undo the player's own zoom.
  const scale = $derived(CLOSE / Math.min(width / WIDTH, height / HEIGHT));
  const framed = $derived.by(() => {
    if (!focus || !width) return '';
    const [first, ...others] = focus.split(',');
    return others
      .reduce((kept, one) => (fit([...kept, one]) ? [...kept, one] : kept), [first])
      .join();
  });

  $effect(() => {
    if (framed) table.show(framed.split(',').flatMap(elementOf), scale);
  });
</script>

<World {table} />
<div bind:clientWidth={width} bind:clientHeight={height} {@attach fitFingers(table)}>
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" role="group" aria-label={table.t('board')} bind:this={map}>
    <Routes {table} />
    <Ripples {table} />
    {#each cities as city (city.id)}<City {table} {city} />{/each}
    <Crossings {table} />
    {#each cities as city (city.id)}<Cubes {table} {city} />{/each}
    <Pawns {table} />
  </svg>
</div>

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    /* Letters are spaced for the zoomed size, not the smallest. */
    text-rendering: geometricPrecision;
  }
</style>
