import type { Message } from '../../transport/types';
import type { Picker } from '../../components/game';
import { sound } from '../../components/sound';
import { isShortcut, keysOf, kindOf, leads, nextPicks, verbsOf, type Choice } from './choices';

/** What was touched, and what it says of itself. */
interface Touch {
  spot?: Element;
  about?: string;
}

/** What is open at the spot that was touched. */
export type Popup = Touch &
  (
    | { kind: 'menu'; picks: string[]; complete: Choice[]; longer: Choice[] }
    | { kind: 'warning'; choice: Choice }
    | { kind: 'refusal'; why: Message }
    | { kind: 'note' }
  );

interface Host {
  /** What this browser may play now. */
  choices(): Choice[];
  /** Readies the table for a touch, and says whether it can take one. */
  attend(): boolean;
  play(choice: Choice): void;
  why(picks: string[]): Promise<Message>;
}

export class PickController implements Picker {
  picked = $state.raw<string[]>([]);
  popup = $state.raw<Popup | null>(null);
  readonly lit: ReadonlySet<string>;

  #host: Host;
  #leads: Map<string, Choice[]>;
  // Counts touches, so that a slow "why not" can't pop up over a later one.
  #touches = 0;

  constructor(host: Host) {
    this.#host = host;
    this.#leads = $derived(leads(host.choices(), this.picked));
    this.lit = $derived(keysOf(this.#leads));
  }

  cost(id: string): number | undefined {
    const choices = this.#leads.get(id);
    // What is no seat's move has no cost.
    if (choices?.[0].seat === null) return undefined;
    return choices && Math.min(...choices.map(({ cost }) => cost));
  }

  verbs(id: string): string[] {
    return verbsOf(this.#leads.get(id) ?? []);
  }

  tap(id: string, spot?: Element, about?: string) {
    if (!this.#host.attend()) return;
    this.dismiss();
    const touch = { spot, about };
    if (this.lit.has(id)) this.#advance([...this.picked, id], touch);
    else if (this.picked.includes(id)) this.picked = this.picked.slice(0, this.picked.indexOf(id));
    else if (this.#startsAfresh(id)) this.#advance([id], touch);
    else void this.#refuse(id, touch);
  }

  note(about: string, spot?: Element) {
    this.dismiss();
    this.popup = { kind: 'note', about, spot };
  }

  /** Keeps these picks, and waits for the next. */
  proceed(picks: string[]) {
    sound('tap');
    this.popup = null;
    this.picked = picks;
  }

  /** Plays a choice, but asks first if it comes with a warning. */
  choose(choice: Choice, spot?: Element) {
    if (choice.warning) this.popup = { kind: 'warning', choice, spot };
    else this.confirm(choice);
  }

  confirm(choice: Choice) {
    this.cancel();
    this.#host.play(choice);
  }

  dismiss() {
    this.#touches++;
    this.popup = null;
  }

  cancel() {
    this.dismiss();
    this.picked = [];
  }

  /** Keeps as much of the move in hand as still leads to one of these choices. */
  carryOver(choices: Choice[]) {
    this.dismiss();
    while (this.picked.length && !leads(choices, this.picked).size) {
      this.picked = this.picked.slice(0, -1);
    }
  }

  #sort(picks: string[]) {
    const complete: Choice[] = [];
    const longer: Choice[] = [];
    for (const choice of this.#host.choices()) {
      const next = nextPicks(choice, picks);
      if (next) (next.length ? longer : complete).push(choice);
    }
    return { complete: complete.sort((a, b) => a.cost - b.cost), longer };
  }

  #advance(picks: string[], touch: Touch) {
    const { complete, longer } = this.#sort(picks);
    const obvious = complete.length === 1 && !longer.length && !isShortcut(complete[0]);
    if (obvious) this.choose(complete[0], touch.spot);
    else if (complete.length) this.popup = { kind: 'menu', picks, complete, longer, ...touch };
    else {
      this.proceed(picks);
      // Only what starts a move: later, a bubble would hide the next thing to touch.
      if (touch.about && picks.length === 1) this.note(touch.about, touch.spot);
    }
  }

  /** Touching another card with one in hand is a change of mind, provided that it plays nothing. */
  #startsAfresh(id: string): boolean {
    if (this.picked.length !== 1 || kindOf(id) !== kindOf(this.picked[0])) return false;
    const { complete, longer } = this.#sort([id]);
    return longer.length > 0 && complete.length === 0;
  }

  async #refuse(id: string, touch: Touch) {
    const touches = this.#touches;
    const why = await this.#host.why([...this.picked, id]);
    if (touches !== this.#touches) return;
    // A refusal that gives no reason adds nothing to a description.
    if (touch.about && why.code === 'not_now') this.note(touch.about, touch.spot);
    else this.popup = { kind: 'refusal', why, ...touch };
  }
}
