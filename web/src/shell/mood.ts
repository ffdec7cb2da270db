import type { Attachment } from 'svelte/attachments';
import type { Game } from './game';

/** Gives an element, and all that it holds, a game's colours. */
export function mood(game: Game): Attachment<HTMLElement> {
  return ({ style }) => {
    for (const [name, value] of Object.entries(game.mood)) style.setProperty(name, value);
  };
}
