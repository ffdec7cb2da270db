/**
 * What a game brings to the shell, and the table that it is given in return.
 *
 * A game is a folder `games/<name>/`, named as in the server's catalogue:
 *
 *     game.ts                    default export: a `Game`
 *     art/Cover.svelte           the box's picture: an SVG with a 400 x 300 viewBox, no title
 *     i18n/box.{en,fr}.ftl      `title` and `tagline`; for the credits, any `sources` and its `.text`
 *     i18n/{en,fr}.ftl          all its other words (any other `i18n/*.{en,fr}.ftl` is read too)
 *     learn/, i18n/learn.*.ftl  its guided game and its rules page: see `learn/script.ts`
 *
 * The shelf loads the cover and the box's words; the rest loads when the game is opened.
 *
 * ## Words
 *
 * Server codes keep their underscores. A game's message replaces the shell's of the same id.
 *
 *     event-<code>               a sentence in the log; an event that has none is played silently
 *         .other                 the sentence when `$seat` has moved another seat's `$pawn`
 *         .suspense              the one line meanwhile, if its cue has a `suspense`
 *     prompt-<code>              the one line (the shell has act, window, draw and over); at a
 *                                window, `$why_id` is wins, could_lose, stacked or hold
 *     window-<why>               what `prompt-window` says of it, if the shell's words won't do
 *     prompt-pick-<kind>         the line in mid-move, when only `<kind>:...` picks are lit (two
 *                                kinds, in alphabetical order: `prompt-pick-pawn-tile`)
 *     prompt-pick-<verb>-<kind>  the same, preferred when every move in hand has that verb
 *     error-<code>               a refusal, or why something is unavailable
 *     move-<verb>                an entry in the menu, given the move's arguments and `$seat`;
 *         .more                  the entry for a move that needs more picks, given no arguments
 *         .fatal, .precious...   its warnings, if the shell's general ones won't do
 *         .asked                 the warning when a bot is asked for the move, if it differs
 *     ask-<verb>                 the move as a sentence, for whoever must consent to it
 *     entry-<code>               beside a real box, asks for the draw that begins with this event
 *     do-<code>                  an instruction for the real board (`instructions.py`)
 *     pile-<deck>, .discard      a deck and its discard, in an instruction
 *     remark-<code>              what a bot says of its plan, in the first person
 *     pick-<id>                  a button beside the prompt for a pick that is nowhere on the board
 *                                (see `Game.buttons`; `power:fly` is `pick-power-fly`)
 *     reason-<reason>, .story    the ending's headline, and a sentence that tells it (see `Game.ending`)
 *     option-<option>            an option's name (`difficulty` is on set-up's first page)
 *     <option>-<value>, .hint    one of its values, perhaps explained (not for a yes-or-no option)
 *     house-<rule>               a house rule's name. Every message of a table, and of its rules page,
 *                                gets each number in force as `$rule_<rule>`
 *     first-custom               how the rulebook chooses who starts
 *     role-<role>, .power        a role and what it can do; also `.the`, `.to` and `.of`, as below
 *
 * Arguments are put into words before a message sees them. `{ tile: 'coral_palace' }` finds the
 * message `tile-coral_palace` (see `Game.kinds`) and gives `$tile`, its value; `$tile_id`, the
 * identifier, to select on; and `$tile_<attribute>` for each attribute, which is how a language
 * gets its articles, contractions and genders:
 *
 *     tile-coral_palace = Palais de Corail
 *         .the = le Palais de Corail
 *         .to = au Palais de Corail
 *         .gender = masculine
 *     event-moved = { $seat } va { $tile_to }.
 *
 * A seat (`p1`), under any argument name, gives `$seat` ("Léa", or "le Pilote"), `$seat_to`
 * ("à Léa", "au Pilote") and `$seat_of` ("d’Anne", "du Pilote"). For a seat with no name these are
 * the `.the`, `.to` and `.of` of its `Game.persona`. A list is joined ("Léa et le Pilote"), each
 * variant too, and adds `$pawns_count`. Numbers stay numbers.
 *
 * The shell capitalises the sentences that it shows. In French it makes the space before
 * `: ; ! ?` and inside « » unbreakable, so type plain spaces.
 */
import type { Component } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import type { Frame, GameInfo, Message, TableView } from '../transport/types';
import type { Args, Words } from '../i18n/messages';

export type { Args } from '../i18n/messages';
export type { Frame, Message } from '../transport/types';

/** What every game's scene has. A scene is the position and its facts, in one object. */
export interface Scene {
  game: string;
  players: number;
  turn: number;
  /** The seat whose turn it is, such as `p1`. */
  active: string;
  phase: string;
  window: boolean;
  outcome: string | null;
  /** The numbers in force, which house rules may have changed. */
  rules: Record<string, number>;
  /** Those that they have. */
  house?: Record<string, number>;
}

/** A seat's person is connected or not; or a bot plays it; or it waits for a guest. */
export type Presence = 'here' | 'away' | 'bot' | 'open';

export interface Player {
  /** `p1`, `p2`... */
  seat: string;
  /** The name given, else the persona's, else "Player 1". To be shown as text only. */
  name: string;
  /** Whether somebody typed that name. */
  named: boolean;
  bot: boolean;
  /** Whether this browser plays it. Anything automatic must act only for such seats. */
  mine: boolean;
  /** Whether its mat says "You". */
  you: boolean;
  /** Only at a table shared between screens. */
  presence?: { state: Presence; label: string };
  /** Whether the game waits for this seat, which may not be the active one. */
  awaited: boolean;
}

/** Lights what can be picked next, and plays a move once its picks are made. */
export interface Picker {
  /** What can be touched now. Empty while frames play. */
  readonly lit: ReadonlySet<string>;
  /** What has been touched so far for the move in hand, in order. */
  readonly picked: readonly string[];
  /** The fewest actions that touching this would spend, if it is lit. */
  cost(id: string): number | undefined;
  /** The verbs of the moves that touching this would lead to, to draw a hint on it. */
  verbs(id: string): string[];
  /** Touches something, as a pick target does. A menu or a refusal opens beside `spot`. */
  tap(id: string, spot?: Element, about?: string): void;
  cancel(): void;
}

/** Every field is reactive. `S` is the game's scene, `C` its components. */
export interface Table<S extends Scene = Scene, C = unknown> {
  /** What to draw. While frames play it changes event by event, behind `view`. */
  readonly scene: S;
  /** The event being played, whose changes are already in the scene; null at rest. */
  readonly frame: Frame | null;
  /** What is printed on the board and the cards, from the catalogue. */
  readonly components: C;
  /** The server's latest word: options, legal moves, prompt, outcome. */
  readonly view: TableView;
  /** Every event played so far. */
  readonly log: readonly Message[];
  readonly players: readonly Player[];
  readonly picker: Picker;
  /** Whether a touch would be taken now: this browser holds seats, and the table is at rest. */
  readonly ready: boolean;
  /** True on a small screen, where `Players` is a sheet. */
  readonly compact: boolean;
  /** Whether a desktop's `Gauges` must be short, to leave room for the log or the coach. */
  readonly folded: boolean;
  /** Milliseconds for a piece to move, as CSS's `--beat`: 0 if instant or motion is reduced. */
  readonly beat: number;
  /** A message, or with `role-pilot.power` an attribute, in the reader's language. */
  t(id: string, args?: Args): string;
  /**
   * Makes an HTML or SVG element a pick target: `<g {@attach table.pick('tile:x', label)}>`.
   *
   * It answers a click, Enter and Space; gets `role`, `aria-label` and `data-pick`; and, as
   * things change, `data-lit` (the verbs that it leads to), `data-picked`, `aria-disabled` and `tabindex`. Style it through
   * `:global([data-lit])` or `picker.lit`. Touched while unlit, it says why not. Several elements
   * may share an id, but one target must not hold another. The arrow keys go from one to the next.
   *
   * `about` says what the thing is. It is shown at any touch that doesn't play a move at once.
   */
  pick(id: string, label: string, about?: () => string): Attachment<Element>;
  /** Says something under the prompt. `components/Explained` does so for a badge or a meter. */
  explain(text: string, spot: Element): void;
  /**
   * Brings places on the `Board` into view: pick ids, or elements. Call it from an effect, when
   * the turn passes or an event strikes: `table.show(['city:paris'], 2.5)`.
   *
   * A phone zooms in to `scale` (1 to 6; by default it stays as it is), or out as far as it must to
   * hold them all. A desktop only pans, if its user has zoomed. Nothing moves if they are in sight
   * already. The zoom follows the keyboard's focus by itself.
   */
  show(places: readonly (string | Element)[], scale?: number): void;
  /** Whether the last move is this browser's to take back. */
  readonly undoable: boolean;
  undo(): void;
}

export type Sound =
  'tap' | 'step' | 'card' | 'whoosh' | 'splash' | 'rumble' | 'mend' | 'chime' | 'alarm' | 'turn';

/** How an event is played. */
export interface Cue {
  /** Milliseconds before the next event, at normal speed. */
  pace: number;
  /** How many of those pass before its sentence is told, so as not to spoil an animation. */
  suspense?: number;
  sound?: Sound;
  /** Marks its sentence in the log. */
  tone?: 'good' | 'bad';
  /** The argument that the log adds up when the event is repeated. */
  amount?: string;
}

/** A number on the end scene, with its translated caption. */
interface Figure {
  label: string;
  value: string | number;
}

type Slot<S extends Scene, C> = Component<{ table: Table<S, C> }>;

export interface LayoutProps<S extends Scene, C> {
  table: Table<S, C>;
  /** Enters the deck's remaining cards, in the order of their draws. */
  enter(cards: string[]): Promise<void>;
}

/** What a game needs to follow a real box. The shell names and pictures roles by itself. */
export interface PhysicalGame<S extends Scene, C> {
  /** A card's name. Where a deck is large, its `group` is the heading that it is found under. */
  card(table: Table<S, C>, deck: string, card: string): { name: string; group?: string };
  /** Fills a box of 36 px square. */
  Picture: Component<{ table: Table<S, C>; deck: string; card: string }>;
  /** By deck: a quicker way to enter its set-up than card by card. */
  layouts?: Record<string, Component<LayoutProps<S, C>>>;
  /** For a game whose boxes may differ from ours. */
  contents?: {
    /** Sets `options`, which join the new table's. */
    Fields: Component<{ words: Words; components: C; options: Record<string, unknown> }>;
    /** The server's refusal of those options, if it is one. */
    refusal(words: Words, why: Message): string | undefined;
  };
}

export interface Game<S extends Scene = Scene, C = unknown> {
  /**
   * On a desktop, `columns` puts `Players` (300 px wide) left of the board (about 810 x 750 at
   * 1440 x 900) and `Gauges` (280 px wide, up to 520 tall) over the log on its right. `wide` gives
   * the board the left column too, and lays `Players` in a row under it.
   */
  layout: 'columns' | 'wide';
  /** CSS variables for the game's screens: see the end of `design/tokens.css`. */
  theme: Record<`--${string}`, string>;

  /** Scenery that fills the screen behind everything, over `--backdrop`. */
  Backdrop?: Slot<S, C>;
  /** Fills its box, which the shell pans and zooms: an SVG with a viewBox, 100% wide and tall. */
  Board: Slot<S, C>;
  /**
   * Each player and their hand: one top-level element a seat, in order, which the shell lays out.
   * On a phone it is a sheet, which opens and closes by itself to follow what is lit.
   */
  Players: Slot<S, C>;
  /** On a phone, the hand of whoever must decide, always in sight: one row, about 300 x 60. */
  Hand: Component<{ table: Table<S, C>; seat: string; slim: true }>;
  /**
   * On a phone, the numbers that can lose the game, always in sight: a flex row of 272 x 48 or
   * more, mostly of `components/Reading`s.
   */
  Strip: Slot<S, C>;
  /**
   * Things to touch that are neither on the board nor in a hand, such as a `components/Ordering`. While
   * it renders anything, it takes the hand's place on a phone, and lies over the log on a desktop.
   */
  Tray?: Slot<S, C>;
  /** How to win and lose, as a few `components/Rule`s. Opens on the first turn, and from a button. */
  Goal: Slot<S, C>;
  /** Meters, decks and goals. A sheet on a phone. When `Table.folded`, under 100 px tall. */
  Gauges: Slot<S, C>;
  /**
   * Covers the board's box and doesn't zoom: a card being turned, a spinner. What it holds is
   * centred, with `--card-width` set. It is for while frames play: touches pass through it, and
   * it must hide nothing that is lit.
   */
  Overlay?: Slot<S, C>;
  /** A seat's mark beside the prompt and in the log, filling its box, if a pawn won't do. */
  Mark?: Component<{ seat: string }>;
  /** The end scene's picture. It fills a box of about 2:1, so let it be cropped. */
  Ending: Slot<S, C>;
  /** Arguments for `reason-<reason>` and its story, such as what was lost. */
  ending?(table: Table<S, C>): Args;
  figures(table: Table<S, C>): Figure[];
  /** Among rivals, a seat's score, which a challenge's link carries. */
  points?(scene: S, seat: string): number;

  /** Pictures (about 72 px square) for an option's values, by option; `role` pictures the roles. */
  pictures?: Record<string, Component<{ value: string; components: C }>>;
  /** House rules that aren't plain numbers. It sets `options`, which join the new table's. */
  HouseFields?: Component<{ words: Words; components: C; options: Record<string, unknown> }>;
  /** What set-up first offers as `first`, if not the first seat: `random`, or the game's own way. */
  first?: string;
  physicalGame: PhysicalGame<S, C>;
  /** By event code. An event without a cue takes 500 ms, in silence. */
  cues: Record<string, Cue>;
  /**
   * Picks that the shell offers as buttons while they are lit. There are two places, and each
   * lists picks that are never lit together, so that no button moves when another comes or goes.
   */
  buttons?: [string[], string[]];
  /** False if nothing is ever played between two draws, which hides the hold button. */
  windows?: false;
  /** Values for the arguments that a move may leave out, for `move-<verb>` to select on. */
  defaults?: Args;
  /** For an argument not named after its messages, their prefix: `{ from: 'city' }`. */
  kinds?: Record<string, string>;
  /** The message that names a seat when nobody has, such as `role-pilot`. */
  persona(scene: S, seat: string): string | undefined;
  /** A seat's colour, for its mark beside the prompt and in the log. */
  colour(scene: S, seat: string): string;
}

/** A game as it stands on the shelf. */
export interface Box {
  info: GameInfo;
  Cover: Component;
  words: Words;
}

/** A game with its board and all its words. */
export interface OpenBox extends Box {
  game: Game;
  bots: string[];
  /** Where other devices reach the server, if they can. */
  address: string | null;
}
