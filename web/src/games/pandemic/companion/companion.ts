import type { Companion } from '../../../shell/game';
import { capital } from '../../../shell/words';
import { cityOf, type Components, type PandemicScene } from '../scene';
import Picture from './Picture.svelte';

export const companion: Companion<PandemicScene, Components> = {
  card({ t, components }, _, card) {
    const colour = cityOf(components, card)?.colour;
    const group = colour ? capital(t(`colour-${colour}`)) : t('beside-others');
    return { name: t(`card-${card}`), group };
  },
  Picture,
};
