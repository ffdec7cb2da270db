import type { Game } from '../../components/game';
import { themed } from '../../components/theme';
import { PEOPLES } from './art/peoples';
import Token from './art/Token.svelte';
import Board from './board/Board.svelte';
import { physicalGame } from './physical-game/physical-game';
import Ending from './Ending.svelte';
import Gauges from './gauges/Gauges.svelte';
import Strip from './gauges/Strip.svelte';
import Goal from './Goal.svelte';
import Overlay from './overlay/Overlay.svelte';
import Tray from './overlay/Tray.svelte';
import Players from './Players.svelte';
import type { AtlantisScene, Components } from './scene';
import Scores from './Scores.svelte';

const atlantis: Game<AtlantisScene, Components> = {
  layout: 'columns',
  theme: {
    '--backdrop': `radial-gradient(ellipse at 50% 46%, ${themed('#1c7cbc', '#0c3c70')} 25%, ${themed('#143c84', '#081434')})`,
    '--accent': themed('#1a4f9c', '#9cc8ff'),
    '--on-accent': themed('#ffffff', '#081c3c'),
  },
  Board,
  Players,
  Hand: Scores,
  Goal,
  Gauges,
  Strip,
  Tray,
  Overlay,
  Ending,
  HouseFields: physicalGame.contents?.Fields,
  first: 'random',
  physicalGame,
  Mark: Token,
  windows: false,
  kinds: { animal: 'symbol', cause: 'symbol', cell: 'coral', to: 'coral' },

  points: ({ scores }, seat) => scores[seat],
  ending: ({ scene }) => ({ best: Math.max(...Object.values(scene.scores)) }),
  figures: ({ players, scene, t }) =>
    players
      .toSorted((a, b) => scene.scores[b.seat] - scene.scores[a.seat])
      .map(({ seat, name, named }) => ({
        label: named ? `${name} (${t(`people-${seat}`)})` : name,
        value: `${scene.scores[seat]}/${scene.rules.pawns}`,
      })),

  persona: (_, seat) => `people-${seat}`,
  colour: (_, seat) => PEOPLES[seat].colour,

  cues: {
    placed: { pace: 120, sound: 'step' },
    moved: { pace: 380, sound: 'step' },
    climbed: { pace: 380, sound: 'step' },
    boarded: { pace: 380, sound: 'step' },
    jumped: { pace: 450, sound: 'splash' },
    went_overboard: { pace: 450, sound: 'splash' },
    swam: { pace: 450, sound: 'splash' },
    rode: { pace: 450, sound: 'whoosh' },
    sailed: { pace: 450, sound: 'whoosh' },
    landed: { pace: 800, sound: 'chime', tone: 'good' },
    hex_chosen: { pace: 550, sound: 'rumble' },
    evacuated: { pace: 450, sound: 'step' },
    put_to_sea: { pace: 450, sound: 'splash' },
    sank: { pace: 800, sound: 'splash' },
    symbol_shown: { pace: 1900, sound: 'card' },
    // The needle turns for three beats.
    spun: { pace: 2600, suspense: 1350, sound: 'whoosh' },
    no_animal: { pace: 1100 },
    animal_stuck: { pace: 1100 },
    animal_moved: { pace: 550, sound: 'whoosh' },
    animal_dived: { pace: 650, sound: 'splash' },
    swimmer_lost: { pace: 900, sound: 'alarm', tone: 'bad' },
    crew_lost: { pace: 900, sound: 'alarm', tone: 'bad' },
    boat_lost: { pace: 800, sound: 'rumble', tone: 'bad' },
    capsized: { pace: 1000, sound: 'splash', tone: 'bad' },
    protected: { pace: 1000, sound: 'mend', tone: 'good' },
    boat_spared: { pace: 900 },
    swimmers_spared: { pace: 900 },
  },
};

export default atlantis;
