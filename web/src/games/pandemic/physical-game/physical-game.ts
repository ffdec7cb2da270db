import type { PhysicalGame } from '../../../components/game';
import { capital } from '../../../i18n/messages';
import { cityOf, type Components, type PandemicScene } from '../scene';
import Picture from './Picture.svelte';

export const physicalGame: PhysicalGame<PandemicScene, Components> = {
  card({ t, components }, deck, card) {
    if (deck === 'strain') return { name: capital(t(`colour-${card}`)) };
    const colour = cityOf(components, card)?.colour;
    const group = colour ? capital(t(`colour-${colour}`)) : t('beside-others');
    return { name: t(`card-${card}`), group };
  },
  Picture,
};
