/** The world as `games/pandemic/ui/scene.py` describes it. */
import type { Table } from '../../components/game';
import type { Schemas } from '../../transport/types';

export type PandemicScene = Schemas['PandemicScene'];

export type City = Schemas['City'];

export type Components = Schemas['PandemicComponents'];

export type Pandemic = Table<PandemicScene, Components>;

/** The city that a card names; none for an event or an epidemic. */
export function cityOf({ cities }: Components, card: string): City | undefined {
  return cities.find(({ id }) => id === card);
}

/** The cubes that a city has of its own colour, which its infection card would add to. */
export function threatOn({ scene, components }: Pandemic, city: string) {
  const colour = cityOf(components, city)?.colour ?? '';
  return { colour, count: scene.cubes[city]?.[colour] ?? 0 };
}

/** A card's label, with the abbreviation on its face too, for those who speak what they see. */
export function withShortName({ t }: Pandemic, card: string, label: string): string {
  const short = t(`card-${card}.short`);
  return t(`card-${card}`) === short ? label : `${short} · ${label}`;
}

export function neighboursOf({ links }: Components, city: string): string[] {
  return links.flatMap(([a, b]) => (a === city ? [b] : b === city ? [a] : []));
}

/** The seat whose pawn would go to a city that is touched now. */
export const movingPawn = ({ picker, scene }: Pandemic) =>
  named(picker.picked, 'pawn').at(0) ?? scene.active;

/** What the picks of one kind name: `paris` for `city:paris`. */
export function named(picks: Iterable<string>, kind: string): string[] {
  return [...picks].filter((id) => id.startsWith(`${kind}:`)).map((id) => id.split(':')[1]);
}
