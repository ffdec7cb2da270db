/** Matches what has been touched against the picks of the server's offers. */
import type { Offer, Shortcut } from '../../transport/types';

export type Choice = Offer | Shortcut;

export const isShortcut = (choice: Choice): choice is Shortcut => 'steps' in choice;

export const movesIn = (choice: Choice) => (isShortcut(choice) ? choice.steps : [choice.text]);

/** The kind of thing that a pick is: `tile` for `tile:watchtower`. */
export const kindOf = (id: string) => id.split(':')[0];

/** What may be touched next for this choice: nothing if it is complete, null if it is ruled out. */
export function nextPicks(choice: Choice, picked: readonly string[]): string[] | null {
  const groups = choice.picks.map((group) => [...group]);
  for (const id of picked) {
    const place = groups[0]?.indexOf(id) ?? -1;
    if (place < 0) return null;
    groups[0].splice(place, 1);
    if (groups[0].length === 0) groups.shift();
  }
  return groups[0] ?? [];
}

/** Each thing that may be touched next, with the choices that it leads to. */
export function leads(choices: Choice[], picked: readonly string[]): Map<string, Choice[]> {
  const found = new Map<string, Choice[]>();
  for (const choice of choices) {
    for (const id of new Set(nextPicks(choice, picked))) {
      if (!found.has(id)) found.set(id, []);
      found.get(id)?.push(choice);
    }
  }
  return found;
}

export const verbsOf = (choices: Choice[]) => [...new Set(choices.map(({ verb }) => verb))];

export const keysOf = (found: Map<string, Choice[]>): ReadonlySet<string> => new Set(found.keys());
