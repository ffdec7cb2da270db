/** The world as the server describes it. */
import type { TeamScene } from '../../pieces/team';
import type { Table } from '../../shell/game';

export interface PandemicScene extends TeamScene {
  /** Where the Operations Expert flies once a card is paid. */
  flight: string | null;
  quiet_night: boolean;
  stations: string[];
  /** By city, then by colour. */
  cubes: Record<string, Record<string, number> | undefined>;
  cured: string[];
  eradicated: string[];
  outbreaks: number;
  epidemics: number;
  hands: Record<string, string[]>;
  /** The Contingency Planner's event. */
  stored: string | null;
  player_deck: string[];
  player_discard: string[];
  forecaster: string | null;
  forecast_hand: string[];
  forecast_placed: string[];
  infection_deck: string[][];
  infection_discard: string[];
  supply: Record<string, number>;
  stations_left: number;
  infection_rate: number;
  /** Epidemics included, unlike `player_deck`. */
  cards_left: number;
  turns_left: number;
  epidemic_odds: number;
  infection_odds: Record<string, number | undefined>;
  cards_to_cure: Record<string, number>;
  cards_short: Record<string, Record<string, number | undefined>>;
  quarantined: string[];
  on_the_brink: string[];
}

export interface City {
  id: string;
  colour: string;
  lat: number;
  lon: number;
}

export interface Components {
  cities: City[];
  links: [string, string][];
  colours: string[];
  infection_track: number[];
  last_outbreak: number;
  hand_limit: number;
  actions: number;
}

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
