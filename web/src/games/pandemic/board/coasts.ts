/** The real coasts, bent gently so that each nudged city still stands in its own country. */
import { geoEquirectangular, geoGraticule, geoPath, type GeoPermissibleObjects } from 'd3-geo';
import { LAND } from '../art/land';
import type { City } from '../scene';
import { PLACES, type Point } from './chart';

/** How far a city's pull reaches: less is truer to the cities, more to the coasts' shapes. */
const REACHES = [110, 60, 45];

// Cut through the Bering Strait, and short of Antarctica.
const flat = geoEquirectangular()
  .rotate([-11, 0])
  .scale(225)
  .translate([585, 400])
  .clipExtent([
    [-200, 100],
    [1400, 630],
  ]);
/** The board is taller than the inhabited world. */
const stretch = ([x, y]: Point): Point => [x, 430 + 1.4 * (y - 400)];

type Bend = (point: Point) => Point;

/** Moves a point as its neighbours among `sources` must move to reach their `targets`. */
function pull(sources: Point[], targets: Point[], reach: number): Bend {
  return ([x, y]) => {
    let [across, down, total] = [0, 0, 0];
    for (const [index, [fromX, fromY]] of sources.entries()) {
      const nearness = 1 / ((x - fromX) ** 2 + (y - fromY) ** 2 + reach ** 2);
      const weight = nearness * nearness * nearness;
      across += weight * (targets[index][0] - fromX);
      down += weight * (targets[index][1] - fromY);
      total += weight;
    }
    return [x + across / total, y + down / total];
  };
}

function trace(shape: GeoPermissibleObjects, bends: Bend[]): string {
  let path = '';
  const step = (command: string) => (x: number, y: number) => {
    const [left, top] = bends.reduce<Point>((point, bend) => bend(point), [x, y]);
    path += `${command}${left.toFixed(1)} ${top.toFixed(1)}`;
  };
  const closePath = () => (path += 'z');
  geoPath(flat, { moveTo: step('M'), lineTo: step('L'), closePath, beginPath() {}, arc() {} })(
    shape,
  );
  return path;
}

export function drawWorld(cities: City[]): { land: string; grid: string } {
  const targets = cities.map(({ id }) => PLACES[id]);
  let sources = cities.map(({ lon, lat }) => stretch(flat([lon, lat]) ?? [0, 0]));
  const bends = [stretch];
  for (const reach of REACHES) {
    const bend = pull(sources, targets, reach);
    bends.push(bend);
    sources = sources.map(bend);
  }
  return { land: trace(LAND, bends), grid: trace(geoGraticule().step([15, 15])(), [stretch]) };
}
