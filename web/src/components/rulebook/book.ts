import { createContext } from 'svelte';
import type { Words } from '../../i18n/messages';

/** What the rules page shares with its chapters and their points. */
export const [getBook, setBook] = createContext<{
  words: Pick<Words, 'has' | 't'>;
  /** Puts a chapter in the contents. */
  list(id: string, heading: HTMLElement): void;
}>();
