<script lang="ts">
  import { named, neighboursOf, type Pandemic } from '../scene';
  import { exit, HEIGHT, WIDTH } from './chart';
  import City from './City.svelte';
  import Cubes from './Cubes.svelte';
  import Pawns from './Pawns.svelte';
  import Ripples from './Ripples.svelte';
  import World from './World.svelte';

  const { table }: { table: Pandemic } = $props();

  /** Close enough for a phone to read the names. */
  const CLOSE = 3;

  const { cities } = $derived(table.components);
  const around = (city: string) => [
    city,
    ...neighboursOf(table.components, city).filter((other) => !exit(city, other)),
  ];

  /** The cities where the action is, joined so that the view moves only when they change. */
  const focus = $derived.by(() => {
    const { frame, scene, picker } = table;
    const struck = frame?.args.city ?? frame?.args.from;
    if (frame?.args.from) return [struck, frame.args.to].join();
    if (struck) return around(String(struck)).join();
    if (frame) return '';
    const stations = named(picker.lit, 'station');
    if (stations.length) return stations.join();
    const here = scene.pawns[named(picker.picked, 'pawn').at(0) ?? scene.active];
    const lit = named(picker.lit, 'city');
    // A direct flight has one destination, which may be far away.
    if (picker.picked.length && lit.length === 1) return [here, ...lit].join();
    return here ? around(here).join() : '';
  });

  let map: SVGSVGElement;

  $effect(() => {
    if (!focus) return;
    const places = focus
      .split(',')
      .flatMap((city) => map.querySelector(`[data-city="${city}"]`) ?? []);
    table.show(places, CLOSE);
  });
</script>

<World {table} />
<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="group" aria-label={table.t('board')} bind:this={map}>
  <Ripples {table} />
  {#each cities as city (city.id)}<City {table} {city} />{/each}
  {#each cities as city (city.id)}<Cubes {table} {city} />{/each}
  <Pawns {table} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    /* Letters are spaced for the zoomed size, not the smallest. */
    text-rendering: geometricPrecision;
  }
</style>
