/** What the games have in common where each player has a role and one pawn. */
import type { Looks } from '../art/looks';
import type { Game, Scene } from './game';
import type { Look } from '../art/looks';

export interface TeamScene extends Scene {
  /** By seat number; null until dealt. */
  roles: (string | null)[];
  /** Each seat's place. */
  pawns: Record<string, string>;
  actions: number;
}

export function roleOf(scene: TeamScene, seat: string): string | undefined {
  return scene.roles[Number(seat.slice(1)) - 1] ?? undefined;
}

const SHADES = ['#7c6cb4', '#b8508c', '#3c8c8c', '#a87028', '#687850'];
const PIPS = [
  [[0, 0]],
  [
    [-5, 0],
    [5, 0],
  ],
  [
    [0, -5],
    [-5, 4],
    [5, 4],
  ],
  [
    [-5, -5],
    [5, -5],
    [-5, 5],
    [5, 5],
  ],
  [
    [-7, -7],
    [7, -7],
    [0, 0],
    [-7, 7],
    [7, 7],
  ],
];
const plainLooks = new Map<number, Look>();

/** Several seats may have the role with no power, so each gets its own shade and number of pips. */
export function lookOf(looks: Looks, scene: TeamScene, seat: string): Look {
  const role = roleOf(scene, seat) ?? 'none';
  if (role !== 'none') return looks[role];
  const index = Number(seat.slice(1)) - 1;
  const sign = PIPS[index].map(([x, y]) => `M${x - 4} ${y}a4 4 0 0 0 8 0 4 4 0 0 0-8 0`).join('');
  if (!plainLooks.has(index)) plainLooks.set(index, { ...looks.none, colour: SHADES[index], sign });
  return plainLooks.get(index) ?? looks.none;
}

/** The pawns, or other things, that are in a place. */
export function lyingOn(places: Record<string, string>, place: string): string[] {
  return Object.keys(places).filter((thing) => places[thing] === place);
}

/** How far from the middle of a row of things one of them stands, in places. */
export const aside = (thing: string, all: string[]) => all.indexOf(thing) - (all.length - 1) / 2;

export const namedByRole = (looks: Looks): Pick<Game<TeamScene>, 'persona' | 'colour'> => ({
  persona(scene, seat) {
    const role = roleOf(scene, seat);
    return role && role !== 'none' ? `role-${role}` : undefined;
  },
  colour(scene, seat) {
    const role = roleOf(scene, seat);
    return role ? lookOf(looks, scene, seat).colour : 'var(--line)';
  },
});
