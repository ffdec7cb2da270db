import type { Companion } from '../../../shell/game';
import { capital } from '../../../shell/words';
import type { Components, DesertScene } from '../scene';
import Layout from './Layout.svelte';
import Picture from './Picture.svelte';

export const companion: Companion<DesertScene, Components> = {
  card({ t }, deck, card) {
    // Only this form tells a part's two clues apart.
    if (deck === 'face') return { name: capital(t(`face-${card}.a`)) };
    return { name: t(deck === 'tile' ? `back-${card}` : `card-${card}`) };
  },
  Picture,
  layouts: { tile: Layout },
};
