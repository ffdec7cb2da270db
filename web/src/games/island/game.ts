import { namedByRole } from '../../components/team';
import type { Game } from '../../components/game';
import { themed } from '../../components/theme';
import RoleArt from './art/RoleArt.svelte';
import { ROLES } from './art/roles';
import Board from './board/Board.svelte';
import Cards from './Cards.svelte';
import { physicalGame } from './physical-game/physical-game';
import Ending from './Ending.svelte';
import Gauges from './gauges/Gauges.svelte';
import Strip from './gauges/Strip.svelte';
import Goal from './Goal.svelte';
import LayoutEditor from './LayoutEditor.svelte';
import LayoutPicture from './LayoutPicture.svelte';
import Overlay from './Overlay.svelte';
import Players from './Players.svelte';
import type { Components, IslandScene } from './scene';
import Sea from './Sea.svelte';

const island: Game<IslandScene, Components> = {
  layout: 'columns',
  theme: {
    '--backdrop': themed('#1aa9bd', '#0a4c64'),
    '--accent': themed('#0b6673', '#72d6dc'),
    '--on-accent': themed('#ffffff', '#06262c'),
  },
  Backdrop: Sea,
  Board,
  Players,
  Hand: Cards,
  Goal,
  Gauges,
  Strip,
  Overlay,
  Ending,
  HouseFields: LayoutEditor,
  physicalGame,
  pictures: { layout: LayoutPicture, role: RoleArt },
  kinds: { tiles: 'tile' },
  buttons: [['power:fly'], ['take_off']],

  ending: ({ scene }) => ({ treasure: scene.lost_treasures.at(0) ?? '' }),
  figures: (table) => [
    { label: table.t('figure-turns', { count: table.scene.turn }), value: table.scene.turn },
    {
      label: table.t('figure-treasures'),
      value: `${table.scene.captured.length}/${Object.keys(table.components.treasures).length}`,
    },
    {
      label: table.t('figure-sunk', { count: table.scene.sunk.length }),
      value: table.scene.sunk.length,
    },
    {
      label: table.t('figure-water'),
      value: `${table.scene.water}/${table.components.flood_track.length + 1}`,
    },
  ],

  ...namedByRole(ROLES),

  cues: {
    role_dealt: { pace: 120 },
    tile_laid: { pace: 35 },
    pawn_placed: { pace: 120, sound: 'step' },
    card_dealt: { pace: 120, sound: 'card' },
    moved: { pace: 380, sound: 'step' },
    navigated: { pace: 450, sound: 'step' },
    swam: { pace: 550, sound: 'splash' },
    flew: { pace: 1300, sound: 'whoosh' },
    lifted: { pace: 1300, sound: 'whoosh' },
    took_off: { pace: 1900, sound: 'whoosh', tone: 'good' },
    shored_up: { pace: 450, sound: 'mend' },
    sandbagged: { pace: 550, sound: 'mend' },
    gave: { pace: 450, sound: 'card' },
    discarded: { pace: 300, sound: 'card' },
    captured: { pace: 1700, sound: 'chime', tone: 'good' },
    card_drawn: { pace: 1300, sound: 'card' },
    waters_rose: { pace: 1400, sound: 'alarm', tone: 'bad' },
    floods_returned: { pace: 600, sound: 'card' },
    deck_rebuilt: { pace: 500, sound: 'card' },
    flooded: { pace: 1000, sound: 'splash' },
    sank: { pace: 1500, sound: 'rumble', tone: 'bad' },
  },
};

export default island;
