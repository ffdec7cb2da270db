import type { PhysicalGame } from '../../../components/game';
import type { Components, IslandScene } from '../scene';
import Picture from './Picture.svelte';

export const physicalGame: PhysicalGame<IslandScene, Components> = {
  card: ({ t }, deck, card) => ({ name: t(deck === 'treasure' ? `card-${card}` : `tile-${card}`) }),
  Picture,
};
