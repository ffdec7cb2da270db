import { prefersReducedMotion } from 'svelte/motion';
import { MediaQuery } from 'svelte/reactivity';
import { api } from '../../transport/api';
import { explain } from '../../transport/refusals';
import type { ErasedChoice, Key, Message, TableView } from '../../transport/types';
import { Coach } from '../coach/coach.svelte';
import { Multiplayer } from '../multiplayer/multiplayer.svelte';
import { identify, type Identity } from '../multiplayer/identity';
import type { Args, Player, Table } from '../../components/game';
import type { OpenBox } from '../../components/game';
import { openBox } from '../library';
import { settings, TEMPO } from '../../lib/settings.svelte';
import { capital } from '../../i18n/messages';
import { Cast } from './cast.svelte';
import { isShortcut, type Choice } from './choices';
import type { Sought } from './framing';
import type { Guide } from './guide';
import { seatId } from '../../components/names';
import { PickController } from './picker.svelte';
import { Playback } from './playback.svelte';
import { isRemark } from './remarks';
import { target } from './target.svelte';
import { asArgs } from '../../components/house';
import { Teacher } from '../coach/teacher.svelte';
import type { Verdict } from '../../transport/types';

const BEAT = 450;
const WATCHING: Message = { code: 'watching', args: {} };

// Below this, two side columns would leave the board too little room.
const small = new MediaQuery('(max-width: 1099px), (max-height: 559px)');
// Below this, the gauges in full would leave the log no room.
const short = new MediaQuery('(max-height: 819px)');

/** A table as this browser sees it and plays at it. */
export class LiveTable implements Table {
  readonly box: OpenBox;
  readonly coach: Coach = new Coach(this);
  readonly teacher: Teacher;
  readonly multiplayer: Multiplayer;
  readonly guide: Guide | undefined;
  readonly playback: Playback;
  readonly picker: PickController;
  readonly players: Player[];
  /** What this browser may play now. */
  readonly choices: Choice[];

  /** Whether it shows a review, where it doesn't matter who is connected. */
  isPast = false;
  /** Why the table is no more. */
  gone = $state.raw<Message | null>(null);
  /** What the board last asked the zoom to show. */
  sought = $state.raw<Sought>();
  /** How far the board is zoomed in. */
  scale = $state(1);
  #sending = $state(false);
  #cast: Cast;
  #numbers: Args;

  constructor(
    box: OpenBox,
    view: TableView,
    events: Message[],
    guide?: Guide,
    identity?: Identity,
  ) {
    this.box = box;
    this.guide = guide;
    this.playback = new Playback(view, events, box.game.cues);
    this.teacher = new Teacher(this, view.id);
    const learner = guide && {
      key: guide.key,
      you: { person: view.host, hold: false, always_allow: false },
    };
    this.multiplayer = new Multiplayer(
      {
        view: () => this.view,
        receive: (view) => this.#receive(view),
        gone: (why) => (this.gone = why),
        trouble: (why) => (this.picker.popup = { kind: 'refusal', why }),
      },
      learner ?? identity,
    );
    // Still lit while a move is on its way, or the whole board would be painted twice.
    const offers = () => guide?.narrow(this.#offers()) ?? this.#offers();
    this.choices = $derived(this.key && !this.frame ? offers() : []);
    this.picker = new PickController({
      choices: () => this.choices,
      attend: () => {
        if (this.playback.lingering) this.playback.skip();
        return !this.#sending && !this.frame && !this.teacher.isChecking;
      },
      play: (choice) =>
        void (guide?.takes(choice) || this.teacher.takes(choice) || this.play(choice)),
      why: async (picks) => guide?.refusal ?? this.#why(picks),
    });
    this.#cast = new Cast(box, this.playback);
    this.#numbers = asArgs(this.playback.scene.rules);
    this.players = $derived(this.view.seats.map((_, index) => this.#player(index)));
  }

  /** Missing for somebody who only watches. */
  get key() {
    return this.multiplayer.key;
  }

  get connected() {
    return this.multiplayer.connected;
  }

  /** Whether the game has reached its end, or the host has ended it. */
  get over(): boolean {
    return this.view.outcome !== null || this.view.ended;
  }

  get undoable(): boolean {
    return this.view.undo_by === this.multiplayer.person;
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

  get folded(): boolean {
    return !this.compact && (short.current || this.coach.open || this.isPast);
  }

  get beat() {
    return prefersReducedMotion.current ? 0 : BEAT * TEMPO[settings.speed];
  }

  /** Whether this browser holds seats, and the table is at rest. */
  get ready(): boolean {
    return this.key !== undefined && !this.#sending && !this.frame && !this.teacher.isChecking;
  }

  // Arrows, so that a board may pass them around.
  t = (id: string, args?: Args) =>
    this.box.words.t(id, { ...this.#numbers, ...args }, this.#cast.namer);
  pick = (id: string, label: string, about?: () => string) => target(this.picker, id, label, about);
  explain = (text: string, spot: Element) => this.picker.note(text, spot);
  show = (places: Sought['places'], scale?: number) => void (this.sought = { places, scale });

  /** An event's sentence, if it has one. Given its place in the log, it names who played then. */
  tell({ code, args }: Message, place?: number): string | undefined {
    const namer = place === undefined ? this.#cast.namer : this.#cast.namerAt(place);
    const say = (id: string, args: Args) => capital(this.box.words.t(id, args, namer));
    if (isRemark({ code })) {
      return say('table-remark', { seat: args.speaker, words: say(code, args) });
    }
    const [id, other] = [`event-${code}`, `event-${code}.other`];
    if (args.pawn !== args.seat && this.box.words.has(other)) return say(other, args);
    return this.box.words.has(id) ? say(id, args) : undefined;
  }

  refusal(why: Message): string {
    return this.box.words.error(why, this.#cast.namer);
  }

  /** Keeps up with the server until the returned function is called. */
  follow(): () => void {
    const stop = this.multiplayer.follow();
    return () => {
      stop();
      this.playback.skip();
    };
  }

  undo() {
    return this.undoEntry();
  }

  /** Goes back to where the plan under way began. */
  async takeBack({ undos }: Verdict) {
    for (let undone = 0; undone < undos && this.undoable; undone++) await this.undo();
  }

  /** Goes back to just before an entry: by default, this browser's last. */
  undoEntry(step?: number) {
    this.picker.cancel();
    return this.#send(async (key) => this.#receive(await api.undo(key, this.view.version, step)));
  }

  /** The draw that this browser may enter, unless it is in the middle of playing a card. */
  get entry() {
    return this.key && !this.picker.picked.length ? this.view.entry : null;
  }

  /** Says which cards were turned at the real table. The last few may go without saying. */
  enter(deck: string, ...cards: string[]) {
    this.picker.cancel();
    return this.#send(async (key) => {
      for (const card of cards) {
        if (this.view.entry?.deck !== deck) return;
        this.playback.skip();
        this.#receive(await api.move(key, this.view.version, `draw ${deck} ${card}`));
      }
    });
  }

  /** Settles what becomes of the entries that followed a wrong one. */
  sortErased(choice: ErasedChoice) {
    this.picker.cancel();
    return this.#send(async (key) =>
      this.#receive(await api.sortErased(key, this.view.version, choice)),
    );
  }

  /** Takes back the move that waits for others' consent. */
  withdraw() {
    const { request } = this.multiplayer;
    if (request) void this.#send(() => this.multiplayer.answer(request.number, 'withdraw'));
  }

  /** Asks the server to stop at every window, or to close the quiet ones again. */
  async hold(hold: boolean) {
    if (this.key) await api.hold(this.key, hold).catch((error) => this.#report(error));
  }

  /** Lets the bots of a new table play, if they still wait. */
  async begin() {
    if (!this.key || !this.view.bots_wait || !this.connected) return;
    await api.begin(this.key).catch((error) => this.#report(error));
  }

  play(choice: Choice) {
    const move = isShortcut(choice) ? choice.steps : choice.text;
    const ask = this.#mayAsk(choice.seat);
    const before = this.view;
    return this.#send(async (key) => {
      const view = await api.move(key, before.version, move, ask);
      if (view.version > before.version) this.coach.played([move].flat(), before, view);
      this.#receive(view);
    });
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
    const before = this.view;
    if (view.revision <= before.revision) return;
    const reseated =
      view.host !== before.host || JSON.stringify(view.seats) !== JSON.stringify(before.seats);
    this.playback.receive(view);
    if (view.version > before.version || reseated) this.picker.carryOver(this.#offers());
    this.multiplayer.checkRequest(before);
    if (reseated) this.multiplayer.reseated(before);
  }

  #offers(): Choice[] {
    const { moves, shortcuts } = this.view;
    const { request, passed, plays } = this.multiplayer;
    if (request) return [];
    // A window is the whole table's, so its `continue` is anybody's.
    return [...moves, ...shortcuts].filter(({ seat, verb }) =>
      verb === 'continue' ? !passed : seat === null || plays(seat) || this.#mayAsk(seat),
    );
  }

  /** A bot on the team plays a card out of turn for whoever asks. */
  #mayAsk(seat: number | null): boolean {
    return seat !== null && this.view.obliging.includes(seat);
  }

  /** The server's reasons are for whoever must decide, and would puzzle anybody else. */
  async #why(picks: string[]): Promise<Message> {
    const { id, to_act, prompt, ended } = this.view;
    const { request, plays } = this.multiplayer;
    if (ended) return { code: 'table_ended', args: {} };
    if (!this.key) return WATCHING;
    if (request) return { code: 'not_now', args: {} };
    if (to_act !== null && !plays(to_act) && picks.length === 1 && !('why' in prompt.args)) {
      return { code: 'not_your_turn', args: { seat: seatId(to_act) } };
    }
    return api.why(id, picks).catch(explain);
  }

  #player(index: number): Player {
    const state = this.multiplayer.presence(index);
    const awaited = !this.frame && this.view.waiting.includes(index);
    const label = () =>
      this.t(`presence-${state}`) + (awaited ? ` · ${this.t('presence-awaited')}` : '');
    // Whoever plays every seat needs no telling.
    const isAlone = this.view.seats.every((_, seat) => this.multiplayer.plays(seat));
    const mine = this.multiplayer.plays(index);
    return {
      seat: seatId(index),
      name: this.#cast.names[seatId(index)].label,
      named: this.view.seats[index].name !== '',
      bot: state === 'bot',
      mine,
      you: mine && !isAlone,
      awaited,
      presence: this.multiplayer.shared && !this.isPast ? { state, label: label() } : undefined,
    };
  }
}

export async function openTable(id: string): Promise<LiveTable> {
  const view = await api.table(id);
  const [box, events, identity] = await Promise.all([
    openBox(view.game),
    api.log(id),
    identify(id),
  ]);
  return new LiveTable(box, view, events, undefined, identity);
}
