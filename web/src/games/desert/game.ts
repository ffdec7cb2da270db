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
import Overlay from './Overlay.svelte';
import Players from './Players.svelte';
import Sands from './Sands.svelte';
import type { Components, DesertScene } from './scene';
import Tray from './Tray.svelte';

const desert: Game<DesertScene, Components> = {
  layout: 'columns',
  theme: {
    '--backdrop': themed('#e0a050', '#3c2834'),
    '--shade': 'rgb(44 18 10 / 0.82)',
    '--accent': themed('#94400f', '#ffbe78'),
    '--on-accent': themed('#ffffff', '#301404'),
  },
  Backdrop: Sands,
  Board,
  Players,
  Hand: Cards,
  Goal,
  Gauges,
  Strip,
  Tray,
  Overlay,
  Ending,
  physicalGame,
  pictures: { role: RoleArt },
  buttons: [['power:spare', 'power:refill'], ['power:look']],
  defaults: { passenger: 'nobody' },

  figures(table) {
    const { scene, components, t } = table;
    const dug = scene.excavated.length;
    return [
      { label: t('figure-turns', { count: scene.turn }), value: scene.turn },
      { label: t('figure-parts'), value: `${scene.taken.length}/${components.parts.length}` },
      { label: t('figure-excavated', { count: dug }), value: dug },
      { label: t('figure-sand'), value: scene.sand_left },
    ];
  },

  ...namedByRole(ROLES),

  cues: {
    role_dealt: { pace: 120 },
    tile_laid: { pace: 35 },
    pawn_placed: { pace: 120, sound: 'step' },
    moved: { pace: 380, sound: 'step' },
    navigated: { pace: 450, sound: 'step' },
    carried: { pace: 150 },
    dug: { pace: 400, sound: 'mend', amount: 'amount' },
    excavated: { pace: 900, sound: 'card' },
    equipment_found: { pace: 1900, sound: 'card', tone: 'good' },
    part_appeared: { pace: 1400, sound: 'chime', tone: 'good' },
    part_taken: { pace: 1900, sound: 'chime', tone: 'good' },
    refilled: { pace: 500, sound: 'splash', tone: 'good' },
    canteen_full: { pace: 300 },
    gave_water: { pace: 450, sound: 'splash', amount: 'amount' },
    gave: { pace: 450, sound: 'card' },
    spared: { pace: 500, sound: 'mend' },
    look_began: { pace: 300 },
    card_seen: { pace: 200, sound: 'card' },
    card_bottomed: { pace: 250, sound: 'card' },
    card_placed: { pace: 250, sound: 'card' },
    cards_returned: { pace: 300 },
    played: { pace: 700, sound: 'card' },
    blasted: { pace: 700, sound: 'rumble' },
    flew: { pace: 1200, sound: 'whoosh' },
    shield_raised: { pace: 500, sound: 'mend' },
    shield_ended: { pace: 300 },
    peeked: { pace: 900, sound: 'chime' },
    time_gained: { pace: 500, sound: 'chime' },
    storm_drawn: { pace: 1300, sound: 'card' },
    tile_slid: { pace: 520, sound: 'whoosh' },
    sand_fell: { pace: 220 },
    pawn_buried: { pace: 800, sound: 'rumble', tone: 'bad' },
    sand_ran_out: { pace: 1400, sound: 'alarm', tone: 'bad' },
    storm_rose: { pace: 1200, sound: 'alarm', tone: 'bad' },
    drank: { pace: 450, sound: 'splash' },
    sheltered: { pace: 450, tone: 'good' },
    shielded: { pace: 450, tone: 'good' },
    ran_dry: { pace: 1400, sound: 'alarm', tone: 'bad' },
    deck_rebuilt: { pace: 500, sound: 'card' },
  },
};

export default desert;
