import { api } from '../../transport/api';
import { explain } from '../../transport/refusals';
import type { Key, Message, TableView } from '../../transport/types';
import type { OpenBox } from '../../components/game';
import type { Choice } from '../table/choices';
import type { Guide } from '../table/guide';
import { LiveTable } from '../table/table.svelte';
import { findBookmark, mark, type Bookmark } from './bookmark';
import { readScript } from './library';
import { movesOf, type Script, type Step } from './script';

/** The only thing to do at a step that explains. It never reaches the server. */
const NEXT: Choice = {
  text: 'next',
  seat: null,
  verb: 'next',
  args: {},
  picks: [['next']],
  cost: 0,
  warning: null,
};

const ELSEWHERE: Message = { code: 'lesson_elsewhere', args: {} };
const READING: Message = { code: 'lesson_reading', args: {} };

/** Tells a script's states apart: a move either is logged or changes what is asked. */
const signOf = ({ log_length, prompt }: TableView) => `${log_length} ${prompt.code}`;

/** A guided game. The step follows from the table's state, so undo needs no telling. */
export class Lesson implements Guide {
  readonly key: Key;
  readonly table: LiveTable;

  #steps: Step[];
  /** For each move of the script, its text and its step. */
  #moves: { text: string; step: number }[];
  #trail = $state.raw<string[]>([]);
  #read = $state(-1);
  #played: number;
  #index: number;
  /** The version from which the rival last moved, while its moves go on. */
  #rivalMoved = $state<number>();

  constructor(box: OpenBox, script: Script, at: Bookmark, view: TableView, events: Message[]) {
    this.key = at.key;
    this.#steps = script.steps;
    this.#moves = script.steps.flatMap((one, step) => movesOf(one).map((text) => ({ text, step })));
    this.#trail = at.trail;
    this.#read = at.read;
    this.table = new LiveTable(box, view, events, this);
    // Only the script's next move can be made, so a new state is the next one.
    this.#played = $derived.by(() => {
      const known = this.#trail.indexOf(signOf(this.table.view));
      return known < 0 ? this.#trail.length : known;
    });
    this.#index = $derived.by(() => {
      const done = this.#moves[this.#played - 1]?.step ?? -1;
      const due = this.#moves[this.#played]?.step ?? this.#steps.length - 1;
      return Math.min(due, Math.max(done, this.#read) + 1);
    });
  }

  get step(): Step {
    return this.#steps[this.#index];
  }

  get line(): string {
    return this.table.t(`lesson-${this.step.say}`);
  }

  get mark(): string {
    return this.table.t('learn-progress', { step: this.#index + 1, steps: this.#steps.length });
  }

  get refusal(): Message {
    return this.step.move ? ELSEWHERE : READING;
  }

  narrow(offers: Choice[]): Choice[] {
    if (this.table.view.outcome || this.#rivalMoved !== undefined) return [];
    const { move } = this.step;
    if (!move) return [NEXT];
    // The move itself comes before any shortcut that ends in it.
    return offers.filter(({ text }) => text === move).slice(0, 1);
  }

  takes(choice: Choice): boolean {
    if (choice !== NEXT) return false;
    if (this.step.rival) this.#rivalMoved = -1;
    else this.#read = this.#index;
    return true;
  }

  /** To be run as an effect: saves the learner's place, and makes the rival's moves. */
  keepUp() {
    const { view, frame } = this.table;
    if (this.#played === this.#trail.length) this.#trail = [...this.#trail, signOf(view)];
    // After an undo, what followed the move is explained again.
    this.#read = Math.min(this.#read, this.#index);
    mark({ key: this.key, trail: this.#trail, read: this.#read });

    if (this.#rivalMoved === undefined || this.#rivalMoved === view.version || frame) return;
    const { text, step } = this.#moves[this.#played] ?? {};
    const goesOn = this.#rivalMoved < 0 || step === this.#moves[this.#played - 1].step;
    this.#rivalMoved = goesOn ? view.version : undefined;
    if (goesOn) void this.#moveRival(text);
  }

  async #moveRival(text: string) {
    const { playback, picker, view } = this.table;
    try {
      playback.receive(await api.move(this.key, view.version, text));
    } catch (error) {
      this.#rivalMoved = undefined;
      picker.popup = { kind: 'refusal', why: explain(error) };
    }
  }
}

export async function openLesson(game: string): Promise<Lesson> {
  const { box, script } = await readScript(game);
  const bookmark = await findBookmark(game, script);
  const [view, events] = await Promise.all([api.table(bookmark.key.id), api.log(bookmark.key.id)]);
  return new Lesson(box, script, bookmark, view, events);
}
