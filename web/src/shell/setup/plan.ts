/** The table that the set-up page is putting together. */
import type { GameInfo, NewTable } from '../../api/types';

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
}

export function defaultPlan(info: GameInfo): Plan {
  const seat = (): SeatPlan => ({ name: '', kind: 'human', role: null });
  return {
    players: Math.min(...info.players),
    seats: Array.from({ length: Math.max(...info.players) }, seat),
    options: Object.fromEntries(Object.entries(info.options).map(([id, [first]]) => [id, first])),
    practice: false,
  };
}

/** Gives a seat a role, which whoever had it gives up. */
export function cast(plan: Plan, seat: SeatPlan, role: string | null) {
  for (const other of plan.seats) if (other.role === role) other.role = null;
  seat.role = role;
}

/** Leaves every person's seat but the first open for a guest, or brings them all back. */
export function invite(plan: Plan, wanted: boolean) {
  for (const [index, seat] of plan.seats.entries()) {
    if (!wanted && seat.kind === 'open') seat.kind = 'human';
    else if (wanted && index > 0 && seat.kind === 'human') seat.kind = 'open';
  }
}

export function request(info: GameInfo, plan: Plan): NewTable {
  const seats = plan.seats.slice(0, plan.players);
  const roles = seats.map(({ role }) => role);
  return {
    game: info.name,
    options: roles.some(Boolean) ? { ...plan.options, roles } : plan.options,
    seats: seats.map(({ kind }) => kind),
    names: seats.map(({ name }) => name.trim()),
    practice: plan.practice,
    consent: true,
  };
}
