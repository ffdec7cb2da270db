import type { Attachment } from 'svelte/attachments';
import type { Game } from './game';

/** Gives an element, and all that it holds, a game's colours. */
export function theme(game: Game): Attachment<HTMLElement> {
  return ({ style }) => {
    for (const [name, value] of Object.entries(game.theme)) style.setProperty(name, value);
  };
}

/** `light-dark()` for a value that a script sets, in the form that the build gives it in styles. */
export const themed = (light: string, dark: string) =>
  `var(--lightningcss-light, ${light}) var(--lightningcss-dark, ${dark})`;
