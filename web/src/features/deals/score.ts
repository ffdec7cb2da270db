import type { Score } from '../../transport/types';
import type { LiveTable } from '../table/table.svelte';

/** How this browser's player fared. Somebody who only watched has no result. */
export function ownScore({ view, multiplayer, box, scene, players }: LiveTable): Score | undefined {
  const held = [...view.seats.keys()].filter((seat) => multiplayer.holds(seat));
  const seat = held.find((seat) => view.outcome?.winners.includes(seat)) ?? held[0];
  if (seat === undefined) return undefined;
  return {
    name: view.seats[seat].name,
    won: Boolean(view.outcome?.winners.includes(seat)),
    turns: view.turn,
    points: box.game.points?.(scene, players[seat].seat) ?? null,
  };
}
