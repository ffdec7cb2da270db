import type { Companion } from '../../../shell/game';
import type { Components, IslandScene } from '../scene';
import Picture from './Picture.svelte';

export const companion: Companion<IslandScene, Components> = {
  card: ({ t }, deck, card) => ({ name: t(deck === 'treasure' ? `card-${card}` : `tile-${card}`) }),
  Picture,
};
