/** The table that the set-up page is putting together. */
import type { GameInfo, NewTable } from '../../transport/types';
import type { Numbers } from '../../components/house';
import type { OpenBox } from '../../components/game';
import { usualNumbers } from '../../components/house';

/** The option that is offered beside the number of players, where a game has it. */
export const FEATURED = 'difficulty';

export interface SeatPlan {
  name: string;
  /** `human`, `open` for a guest, or a bot's name. */
  kind: string;
  /** Null leaves it to chance. */
  role: string | null;
}

export interface Plan {
  players: number;
  /** As many as the game can seat, so that a name survives a change of mind about the count. */
  seats: SeatPlan[];
  options: Record<string, string | boolean>;
  /** A seat, `random`, or the game's own way to choose. Empty for what the game first offers. */
  first: string;
  /** The house rules that were changed. */
  house: Numbers;
  practice: boolean;
  /** Whether it follows a game played with a real box. */
  byHand: boolean;
  /** The options that the game's own fields set, such as what that box holds. */
  contents: Record<string, unknown>;
}

/** `fixed` are the options of a deal that is already chosen. */
export function defaultPlan(info: GameInfo, fixed: Record<string, unknown> = {}): Plan {
  const seat = (): SeatPlan => ({ name: '', kind: 'human', role: null });
  return {
    players: Number(fixed.players ?? Math.min(...info.players)),
    seats: Array.from({ length: Math.max(...info.seats) }, seat),
    options: Object.fromEntries(
      Object.entries(info.options).map(([id, values]) => [
        id,
        values.find((value) => value === fixed[id]) ?? values[0],
      ]),
    ),
    first: '',
    house: {},
    practice: false,
    byHand: false,
    contents: {},
  };
}

/** Gives a seat a role, which whoever had it gives up. */
export function cast(plan: Plan, seat: SeatPlan, role: string | null) {
  for (const other of plan.seats) if (other.role === role && role !== 'none') other.role = null;
  seat.role = role;
}

/** Gives every seat but the first to guests (`open`) or to a bot, or takes theirs back. */
export function offer(plan: Plan, kind: string, wanted: boolean) {
  for (const [index, seat] of plan.seats.entries()) {
    if (wanted && index > 0) seat.kind = kind;
    else if (!wanted && isLike(seat, kind)) seat.kind = 'human';
  }
}

/** Any bot is like any other. */
export const isLike = (seat: SeatPlan, kind: string) =>
  seat.kind !== 'human' && (seat.kind === 'open') === (kind === 'open');

const impliedBy = (info: GameInfo, chosen: Record<string, unknown>) =>
  info.implied.filter(({ option, value }) => chosen[option] === value);

/** A number of players may bring other options with it. */
export function setPlayers(info: GameInfo, plan: Plan, players: number) {
  plan.players = players;
  for (const { options } of impliedBy(info, { players })) Object.assign(plan.options, options);
  if (/^p\d/.test(plan.first) && Number(plan.first.slice(1)) > players) plan.first = '';
}

/** The numbers that hold unless a house rule changes them. */
export const usualFor = (info: GameInfo, { players, options }: Plan): Numbers =>
  Object.assign(
    usualNumbers(info),
    ...impliedBy(info, { players, ...options }).map(({ house }) => house),
  );

export function request({ info, game }: OpenBox, plan: Plan): NewTable {
  const seats = plan.seats.slice(0, plan.players);
  const roles = seats.map(({ role }) => role);
  const options = {
    ...plan.options,
    ...plan.contents,
    first: plan.first || game.first,
    house: plan.house,
  };
  return {
    game: info.name,
    options: roles.some(Boolean) ? { ...options, roles } : options,
    seats: seats.map(({ kind }) => kind),
    names: seats.map(({ name }) => name.trim()),
    practice: plan.practice,
    by_hand: plan.byHand,
    consent: true,
  };
}
