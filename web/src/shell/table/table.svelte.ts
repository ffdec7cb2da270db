import { prefersReducedMotion } from 'svelte/motion';
import { MediaQuery } from 'svelte/reactivity';
import { api, explain } from '../../api/client';
import { follow } from '../../api/live';
import type { Key, Message, TableView } from '../../api/types';
import type { Args, Player, Table } from '../game';
import { keyOf } from '../keys';
import { openBox, type OpenBox } from '../library';
import { settings, TEMPO } from '../settings.svelte';
import { capital, type Namer } from '../words';
import { isShortcut, type Choice } from './choices';
import type { Sought } from './framing';
import { namer, nameSeat, seatId, type SeatName } from './names';
import { PickController } from './picker.svelte';
import { Playback } from './playback.svelte';
import { target } from './target.svelte';

const BEAT = 450;
const WATCHING: Message = { code: 'watching', args: {} };

// Below this, two side columns would leave the board too little room.
const small = new MediaQuery('(max-width: 1099px), (max-height: 559px)');

interface Part {
  name: string;
  persona?: string;
}

/** Leads a learner through a game, one move at a time. */
export interface Guide {
  readonly key: Key;
  /** What it says, in the prompt's place. */
  readonly line: string;
  readonly progress: { step: number; steps: number };
  /** Its answer to a touch on anything unlit. */
  readonly refusal: Message;
  /** What the learner may do, given what the rules allow. */
  narrow(offers: Choice[]): Choice[];
  /** Carries out a choice of its own making, and says whether it was one. */
  takes(choice: Choice): boolean;
}

/** A table as this browser sees it and plays at it. */
export class LiveTable implements Table {
  readonly box: OpenBox;
  /** Missing for somebody who only watches. */
  readonly key: Key | undefined;
  readonly guide: Guide | undefined;
  readonly playback: Playback;
  readonly picker: PickController;
  readonly players: Player[];
  /** What this browser may play now. */
  readonly choices: Choice[];

  connected = $state(true);
  /** Why the table is no more. */
  gone = $state.raw<Message | null>(null);
  /** What the board last asked the zoom to show. */
  sought = $state.raw<Sought>();
  #sending = $state(false);
  #names: Record<string, SeatName>;
  #namer: Namer;

  constructor(box: OpenBox, view: TableView, events: Message[], guide?: Guide) {
    this.box = box;
    this.guide = guide;
    this.key = guide?.key ?? keyOf(view.id);
    this.playback = new Playback(view, events, box.game.cues);
    // Still lit while a move is on its way, or the whole board would be painted twice.
    const offers = () => guide?.narrow(this.#offers()) ?? this.#offers();
    this.choices = $derived(this.key && !this.frame ? offers() : []);
    this.picker = new PickController({
      choices: () => this.choices,
      attend: () => {
        if (this.playback.lingering) this.playback.skip();
        return !this.#sending && !this.frame;
      },
      play: (choice) => void (guide?.takes(choice) || this.#play(choice)),
      why: async (picks) =>
        guide?.refusal ?? (this.key ? api.why(view.id, picks).catch(explain) : WATCHING),
    });
    // Compared as text, so that a new scene with the same cast doesn't reword the whole table.
    const cast = $derived(JSON.stringify(this.#cast()));
    this.#names = $derived(this.#nameSeats(JSON.parse(cast)));
    this.#namer = $derived(namer(box.words, box.game, this.#names));
    this.players = $derived(
      this.view.seats.map(({ kind, name }, index) => ({
        seat: seatId(index),
        name: this.#names[seatId(index)].label,
        named: name !== '',
        bot: kind !== 'human',
        awaited: !this.frame && this.view.to_act === index,
      })),
    );
  }

  get view() {
    return this.playback.view;
  }

  get scene() {
    return this.playback.scene;
  }

  get frame() {
    return this.playback.frame;
  }

  get log() {
    return this.playback.log;
  }

  get components() {
    return this.box.info.components;
  }

  get compact() {
    return small.current;
  }

  get beat() {
    return prefersReducedMotion.current ? 0 : BEAT * TEMPO[settings.speed];
  }

  /** Whether this browser holds seats, and the table is at rest. */
  get ready(): boolean {
    return this.key !== undefined && !this.#sending && !this.frame;
  }

  // Arrows, so that a board may pass them around.
  t = (id: string, args?: Args) => this.box.words.t(id, args, this.#namer);
  pick = (id: string, label: string, about?: () => string) => target(this.picker, id, label, about);
  explain = (text: string, spot: Element) => this.picker.note(text, spot);
  show = (places: Sought['places'], scale?: number) => void (this.sought = { places, scale });

  /** An event's sentence, if it has one. */
  tell({ code, args }: Message): string | undefined {
    const id = `event-${code}`;
    return this.box.words.has(id) ? capital(this.t(id, args)) : undefined;
  }

  refusal(why: Message): string {
    return this.box.words.error(why, this.#namer);
  }

  /** Keeps up with the server until the returned function is called. */
  follow(): () => void {
    const stop = follow(this.view.id, {
      update: (view) => this.#receive(view),
      connected: (connected) => (this.connected = connected),
      gone: ({ said }) => (this.gone = said),
    });
    return () => {
      stop();
      this.playback.skip();
    };
  }

  undo() {
    return this.#send(async (key) => this.#receive(await api.undo(key, this.view.version)));
  }

  /** Asks the server to stop at every window, or to close the quiet ones again. */
  async hold(hold: boolean) {
    if (this.key) await api.hold(this.key, hold).catch((error) => this.#report(error));
  }

  #play(choice: Choice) {
    const move = isShortcut(choice) ? choice.steps : choice.text;
    return this.#send(async (key) => this.#receive(await api.move(key, this.view.version, move)));
  }

  async #send(request: (key: Key) => Promise<void>) {
    if (!this.key || this.#sending) return;
    this.#sending = true;
    try {
      await request(this.key);
    } catch (error) {
      this.#report(error);
    } finally {
      this.#sending = false;
    }
  }

  #report(error: unknown) {
    this.picker.popup = { kind: 'refusal', why: explain(error) };
  }

  #receive(view: TableView) {
    if (view.version > this.view.version) this.picker.cancel();
    this.playback.receive(view);
  }

  #offers(): Choice[] {
    const { moves, shortcuts, seats } = this.view;
    return [...moves, ...shortcuts].filter(
      ({ seat }) => seat === null || seats[seat].kind === 'human',
    );
  }

  #cast(): Part[] {
    return this.view.seats.map(({ name }, index) => ({
      name,
      persona: this.box.game.persona(this.scene, seatId(index)),
    }));
  }

  #nameSeats(cast: Part[]): Record<string, SeatName> {
    return Object.fromEntries(
      cast.map(({ name, persona }, index) => [
        seatId(index),
        nameSeat(this.box.words, index, name, persona),
      ]),
    );
  }
}

export async function openTable(id: string): Promise<LiveTable> {
  const view = await api.table(id);
  const [box, events] = await Promise.all([openBox(view.game), api.log(id)]);
  return new LiveTable(box, view, events);
}
