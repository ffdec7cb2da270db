import type { Terrain } from '../scene';

/** A cell's outline around the origin: pointy-topped, 70 wide and 80 high. */
export const HEX = 'M0-40 35-20v40L0 40-35 20v-40z';

/** How far each terrain's top stands above the sea. */
export const HEIGHT: Record<Terrain | 'sea', number> = { sea: 0, beach: 3, hill: 9, mountain: 16 };
