/** The table that the set-up page is putting together. */
import type { GameInfo, NewTable } from '../../transport/types';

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
  practice: boolean;
  /** Whether it follows a game played with a real box. */
  byHand: boolean;
  /** The options that say what that box holds. */
  contents: Record<string, unknown>;
}

/** `fixed` are the options of a deal that is already chosen. */
export function defaultPlan(info: GameInfo, fixed: Record<string, unknown> = {}): Plan {
  const seat = (): SeatPlan => ({ name: '', kind: 'human', role: null });
  return {
    players: Number(fixed.players ?? Math.min(...info.players)),
    seats: Array.from({ length: Math.max(...info.players) }, seat),
    options: Object.fromEntries(
      Object.entries(info.options).map(([id, values]) => [
        id,
        values.find((value) => value === fixed[id]) ?? values[0],
      ]),
    ),
    practice: false,
    byHand: false,
    contents: {},
  };
}

/** Gives a seat a role, which whoever had it gives up. */
export function cast(plan: Plan, seat: SeatPlan, role: string | null) {
  for (const other of plan.seats) if (other.role === role) other.role = null;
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

export function request(info: GameInfo, plan: Plan): NewTable {
  const seats = plan.seats.slice(0, plan.players);
  const roles = seats.map(({ role }) => role);
  const options = { ...plan.options, ...(plan.byHand ? plan.contents : {}) };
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
