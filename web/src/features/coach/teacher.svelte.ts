import { recall, remember } from '../../lib/storage';
import { api } from '../../transport/api';
import { explain } from '../../transport/refusals';
import type { Key, Message, TableView, Verdict } from '../../transport/types';
import { type Choice, movesIn } from '../table/choices';

/** What the teacher needs of the table that it sits at. */
interface TaughtTable {
  readonly key: Key | undefined;
  readonly view: TableView;
  readonly coach: { readonly available: boolean };
  play(choice: Choice): Promise<void>;
  takeBack(verdict: Verdict): Promise<void>;
}

/** In points of chance. */
export const THRESHOLDS = [3, 5, 10, 20];

export const teach = (id: string, threshold: number) =>
  remember('teaching', { ...recall('teaching'), [id]: threshold || undefined });

/** In a teaching game, has the coach look at each plan just before its cards are drawn. */
export class Teacher {
  isChecking = $state(false);
  /** The move that waits, with the verdict on it or the reason why there is none. */
  stopped = $state.raw<{ choice: Choice; verdict?: Verdict; trouble?: Message }>();
  #table: TaughtTable;
  #threshold = $state(0);

  constructor(table: TaughtTable, id: string) {
    this.#table = table;
    this.#threshold = Number(recall('teaching')[id]) || 0;
  }

  /** 0 if the game isn't a teaching one. */
  get threshold(): number {
    return this.#threshold;
  }

  set threshold(points: number) {
    this.#threshold = points;
    teach(this.#table.view.id, points);
  }

  takes(choice: Choice): boolean {
    const { view, coach } = this.#table;
    const isJudged = choice.ends_plan && view.to_act !== null && view.turn > 0;
    if (!this.#threshold || !isJudged || !coach.available) return false;
    void this.#check(choice);
    return true;
  }

  playAnyway() {
    const { choice } = this.stopped ?? {};
    this.stopped = undefined;
    if (choice) void this.#table.play(choice);
  }

  tryAgain() {
    const { verdict } = this.stopped ?? {};
    this.stopped = undefined;
    if (verdict) void this.#table.takeBack(verdict);
  }

  async #check(choice: Choice) {
    const { key, view } = this.#table;
    this.isChecking = true;
    try {
      const verdict = await api.verdict(key!, { version: view.version, moves: movesIn(choice) });
      if (100 * (verdict.cost ?? 0) > this.#threshold) this.stopped = { choice, verdict };
      else if (view.version === this.#table.view.version) void this.#table.play(choice);
    } catch (error) {
      this.stopped = { choice, trouble: explain(error) };
    } finally {
      this.isChecking = false;
    }
  }
}
