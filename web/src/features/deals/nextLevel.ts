/** What to offer a team that has won: one level up, with other roles. */
import type { GameInfo, TableView } from '../../transport/types';
import { FEATURED } from '../setup/plan';

const shuffled = (roles: string[]) =>
  roles
    .map((role) => ({ role, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ role }) => role);

/** At the top level, only the team changes. */
export function nextLevel(info: GameInfo, { outcome, options, position, seats }: TableView) {
  const levels = info.options[FEATURED];
  if (!info.cooperative || !levels || !outcome?.winners.length) return undefined;
  const played = levels.findIndex((level) => level === options[FEATURED]);
  const level = String(levels[Math.min(played + 1, levels.length - 1)]);
  const team = position.roles as string[];
  // A large team needs some of the old roles again.
  const dealt = info.implied.findLast(
    ({ option, value, roles }) => roles.length && options[option] === value,
  );
  const fresh = shuffled((dealt?.roles ?? info.usual_roles).filter((role) => !team.includes(role)));
  const roles = shuffled([...fresh, ...shuffled(team)].slice(0, seats.length));
  return {
    level,
    isHarder: level !== options[FEATURED],
    options: { ...options, [FEATURED]: level, roles },
  };
}
