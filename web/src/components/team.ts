/** What the games have in common where each player has a role and one pawn. */
import type { Looks } from '../art/looks';
import type { Game, Scene } from './game';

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

/** The pawns, or other things, that are in a place. */
export function lyingOn(places: Record<string, string>, place: string): string[] {
  return Object.keys(places).filter((thing) => places[thing] === place);
}

/** How far from the middle of a row of things one of them stands, in places. */
export const aside = (thing: string, all: string[]) => all.indexOf(thing) - (all.length - 1) / 2;

export const namedByRole = (looks: Looks): Pick<Game<TeamScene>, 'persona' | 'colour'> => ({
  persona(scene, seat) {
    const role = roleOf(scene, seat);
    return role && `role-${role}`;
  },
  colour(scene, seat) {
    const role = roleOf(scene, seat);
    return role ? looks[role].colour : 'var(--line)';
  },
});
