import { prefersReducedMotion } from 'svelte/motion';
import { api } from '../../transport/api';
import type { Frame, Message, Moment, TableView } from '../../transport/types';
import type { Cue, Scene } from '../../components/game';
import { settings, TEMPO } from '../../lib/settings.svelte';
import { sound } from '../../components/sound';

const PLAIN: Cue = { pace: 500 };

const sceneOf = (view: TableView) => ({ ...view.position, ...view.facts }) as unknown as Scene;

/** Takes the server's versions as they come, and plays their events one at a time. */
export class Playback {
  view: TableView;
  scene: Scene;
  frame = $state.raw<Frame | null>(null);

  #cues: Record<string, Cue>;
  #events: Message[];
  #waiting = $state.raw<Frame[]>([]);
  #withheld = $state(false);
  #timer: number | undefined;

  /** The events that have been played. */
  readonly log: Message[];

  constructor(view: TableView, events: Message[], cues: Record<string, Cue>) {
    this.view = $state.raw(view);
    this.scene = $state.raw(sceneOf(view));
    this.#events = $state.raw(events.slice(0, view.log_length));
    this.#cues = cues;
    this.log = $derived(
      this.#events.slice(0, this.view.log_length - this.#waiting.length - Number(this.#withheld)),
    );
  }

  /** Whether the event on show is the last, so that nothing is missed by moving on. */
  get lingering(): boolean {
    return this.frame !== null && this.#waiting.length === 0;
  }

  /** Whether the event on show has yet to be told. */
  get withheld(): boolean {
    return this.#withheld;
  }

  receive(view: TableView) {
    // Each revision comes twice: as the answer to a request, and on the socket.
    if (view.revision <= this.view.revision) return;
    // Only the seats or the waiting have changed, so its frames have been played already.
    if (view.version === this.view.version) return void (this.view = view);
    const earlier = view.log_length - view.frames.length;
    const follows = view.version === this.view.version + 1 && earlier <= this.#events.length;
    const undone = earlier < this.#events.length;
    this.view = view;

    if (follows) this.#events = [...this.#events.slice(0, earlier), ...view.frames];
    else void this.#readLog();

    if (!follows || undone) return this.skip();
    // Nobody watches a hidden tab, and its timers crawl.
    if (settings.speed === 'instant' || document.hidden) {
      const heard = view.frames.map(({ code }) => this.#cues[code]?.sound).find(Boolean);
      if (heard) sound(heard);
      return this.skip();
    }
    this.#waiting = [...this.#waiting, ...view.frames];
    if (!this.frame) this.#advance();
  }

  /** Goes to a moment of the game's past. */
  show({ position, facts, log, lineups }: Moment) {
    this.view = { ...this.view, position, facts, lineups, log_length: log.length, waiting: [] };
    this.#events = log;
    this.skip();
  }

  /** Goes straight to the latest version. */
  skip() {
    clearTimeout(this.#timer);
    this.#waiting = [];
    this.#withheld = false;
    this.frame = null;
    this.scene = sceneOf(this.view);
  }

  #advance() {
    const [frame, ...rest] = this.#waiting;
    if (!frame) return this.skip();
    this.#waiting = rest;
    this.frame = frame;
    this.scene = { ...this.scene, ...frame.changes };
    const cue = this.#cues[frame.code] ?? PLAIN;
    if (cue.sound) sound(cue.sound);
    const suspense = prefersReducedMotion.current ? 0 : (cue.suspense ?? 0);
    const tell = () => {
      this.#withheld = false;
      this.#after(cue.pace - suspense, () => this.#advance());
    };
    this.#withheld = suspense > 0;
    if (suspense) this.#after(suspense, tell);
    else tell();
  }

  #after(delay: number, then: () => void) {
    this.#timer = setTimeout(then, delay * TEMPO[settings.speed]);
  }

  async #readLog() {
    const { id, version, log_length } = this.view;
    // Until it is read the log counts as lost, so that the next version asks again.
    this.#events = [];
    const events = await api.log(id).catch(() => []);
    if (version === this.view.version) this.#events = events.slice(0, log_length);
  }
}
