import { namedByRole } from '../../components/team';
import type { Game } from '../../components/game';
import { themed } from '../../components/theme';
import RoleArt from './art/RoleArt.svelte';
import { ROLES } from './art/roles';
import Board from './board/Board.svelte';
import Cards from './cards/Cards.svelte';
import { physicalGame } from './physical-game/physical-game';
import Ending from './Ending.svelte';
import Gauges from './gauges/Gauges.svelte';
import Strip from './gauges/Strip.svelte';
import Goal from './Goal.svelte';
import Overlay from './Overlay.svelte';
import Players from './Players.svelte';
import type { Components, PandemicScene } from './scene';
import Tray from './Tray.svelte';

const pandemic: Game<PandemicScene, Components> = {
  layout: 'wide',
  theme: {
    '--backdrop': 'radial-gradient(120% 90% at 40% 35%, #102c54, #081733 60%, #040b1d)',
    '--shade': 'rgb(4 11 29 / 0.85)',
    '--accent': themed('#24509c', '#8fc0ff'),
    '--on-accent': themed('#ffffff', '#081733'),
  },
  Board,
  Players,
  Hand: Cards,
  Goal,
  Gauges,
  Strip,
  Tray,
  Overlay,
  Ending,
  first: 'population',
  physicalGame,
  pictures: { role: RoleArt },
  // Every city is a card too, so one message names both.
  kinds: { city: 'card', cities: 'card', origin: 'card', from: 'card', to: 'card', cards: 'card' },
  buttons: [
    ['build', 'power:expert_flight', 'power:retrieve', 'stop'],
    ['cure:blue', 'cure:yellow', 'cure:black', 'cure:red', 'cure:purple'],
  ],

  figures: ({ scene, t }) => [
    { label: t('figure-turns', { count: scene.turn }), value: scene.turn },
    { label: t('cures'), value: `${scene.cured.length}/${Object.keys(scene.supply).length}` },
    { label: t('outbreaks'), value: `${scene.outbreaks}/${scene.rules.outbreaks}` },
    { label: t('figure-epidemics', { count: scene.epidemics }), value: scene.epidemics },
  ],

  ...namedByRole(ROLES),

  cues: {
    role_dealt: { pace: 120 },
    card_dealt: { pace: 100, sound: 'card' },
    pile_stacked: { pace: 30 },
    drove: { pace: 380, sound: 'step' },
    shuttled: { pace: 700, sound: 'whoosh' },
    dispatched: { pace: 700, sound: 'whoosh' },
    airlifted: { pace: 700, sound: 'whoosh' },
    flew_direct: { pace: 700, sound: 'whoosh' },
    chartered: { pace: 700, sound: 'whoosh' },
    expert_flew: { pace: 700, sound: 'whoosh' },
    built: { pace: 600, sound: 'mend' },
    treated: { pace: 420, sound: 'mend', amount: 'count' },
    medic_cleared: { pace: 500, sound: 'mend', tone: 'good' },
    gave: { pace: 450, sound: 'card' },
    took: { pace: 450, sound: 'card' },
    stored: { pace: 450, sound: 'card' },
    discarded: { pace: 300, sound: 'card' },
    cured: { pace: 1700, sound: 'chime', tone: 'good' },
    eradicated: { pace: 1700, sound: 'chime', tone: 'good' },
    event_played: { pace: 900, sound: 'card' },
    stored_event_played: { pace: 900, sound: 'card' },
    forecast_seen: { pace: 80, sound: 'card' },
    forecast_placed: { pace: 150, sound: 'card' },
    night_passed: { pace: 1300, sound: 'chime', tone: 'good' },
    card_drawn: { pace: 1200, sound: 'card' },
    increased: { pace: 900, sound: 'alarm', tone: 'bad' },
    epidemic_struck: { pace: 1200, sound: 'rumble', tone: 'bad' },
    intensified: { pace: 800, sound: 'card' },
    deck_rebuilt: { pace: 500, sound: 'card' },
    infection_drawn: { pace: 550, sound: 'card' },
    infected: { pace: 600, sound: 'splash' },
    prevented: { pace: 900, sound: 'mend', tone: 'good' },
    outbreak: { pace: 1200, sound: 'alarm', tone: 'bad' },
    spread: { pace: 600, sound: 'splash' },
    chained: { pace: 700, sound: 'rumble', tone: 'bad' },
    spread_prevented: { pace: 600 },
    flew_free: { pace: 700, sound: 'whoosh' },
    retrieved: { pace: 450, sound: 'card' },
    contained: { pace: 500, sound: 'mend', tone: 'good' },
    sampled: { pace: 500, sound: 'mend' },
    cube_removed: { pace: 420, sound: 'mend', amount: 'count' },
    peek_seen: { pace: 550, sound: 'card' },
    peeked: { pace: 200 },
    reassigned: { pace: 1400, sound: 'chime' },
    ban_lifted: { pace: 700, sound: 'card' },
    virulent_drawn: { pace: 2200, sound: 'alarm', tone: 'bad' },
    strain_named: { pace: 1700, sound: 'rumble', tone: 'bad' },
    strain_struck: { pace: 1200, sound: 'rumble', tone: 'bad' },
    effect_began: { pace: 900, tone: 'bad' },
    disease_returned: { pace: 1200, sound: 'alarm', tone: 'bad' },
    cubes_lost: { pace: 900, sound: 'splash', tone: 'bad' },
    rate_raised: { pace: 700, sound: 'alarm', tone: 'bad' },
    mutation_began: { pace: 900, sound: 'rumble', tone: 'bad' },
    bottom_drawn: { pace: 700, sound: 'card' },
    supply_ran_out: { pace: 1400, sound: 'alarm', tone: 'bad' },
  },
};

export default pandemic;
