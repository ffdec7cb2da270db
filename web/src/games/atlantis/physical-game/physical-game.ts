import type { PhysicalGame } from '../../../components/game';
import type { AtlantisScene, Components } from '../scene';
import Picture from './Picture.svelte';
import Symbols from './Symbols.svelte';

export const physicalGame: PhysicalGame<AtlantisScene, Components> = {
  card({ t }, _, card) {
    const [animal, steps] = card.split('_');
    return { name: steps ? t('beside-spin', { animal, steps }) : t(`symbol-${card}`) };
  },
  Picture,
  contents: {
    Fields: Symbols,
    refusal(words, { args }) {
      const [option, terrain] = String(args.field).split('.');
      if (option !== 'symbols' || !terrain) return;
      const land = words.t(`terrain-${terrain}.all`);
      return words.t('symbols-refused', { land, count: args.count ?? args.high });
    },
  },
};
