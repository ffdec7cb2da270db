import type { PhysicalGame } from '../../../components/game';
import { capital } from '../../../i18n/messages';
import type { Components, DesertScene } from '../scene';
import Layout from './Layout.svelte';
import Picture from './Picture.svelte';

export const physicalGame: PhysicalGame<DesertScene, Components> = {
  card({ t }, deck, card) {
    // Only this form tells a part's two clues apart.
    if (deck === 'face') return { name: capital(t(`face-${card}.a`)) };
    return { name: t(deck === 'tile' ? `back-${card}` : `card-${card}`) };
  },
  Picture,
  layouts: { tile: Layout },
};
