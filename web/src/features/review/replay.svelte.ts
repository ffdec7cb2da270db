import { api } from '../../transport/api';
import { explain } from '../../transport/refusals';
import type { GameReview, Message, ReviewedDecision } from '../../transport/types';
import { keep } from '../multiplayer/tokens';
import { openBox } from '../library';
import { go } from '../../lib/router.svelte';
import { LiveTable } from '../table/table.svelte';

const POLL = 400;

export async function wholeReview(id: string, seat: number): Promise<GameReview> {
  for (;;) {
    const review = await api.review(id, seat);
    if (review.progress === 1) return review;
    await new Promise((resolve) => setTimeout(resolve, POLL));
  }
}

/** A game gone through again, one decision at a time. */
export class Replay {
  readonly table: LiveTable;
  review = $state.raw<GameReview>();
  progress = $state(0);
  trouble = $state.raw<Message>();
  /** Among rivals, whose chances are shown. */
  seat = $state(0);
  /** A place among the decisions. One past the last is the end. */
  place = $state(0);

  /** The decisions whose better plan has been asked for, by their index. */
  #answered = $state.raw<number[]>([]);
  #wanted: number | undefined;
  #loading = false;
  #branching = false;
  #failed: (() => unknown) | undefined;

  constructor(table: LiveTable) {
    this.table = table;
    table.isPast = true;
    this.seat = Math.max(
      table.view.seats.findIndex(({ person }) => person !== null),
      0,
    );
  }

  get decision(): ReviewedDecision | undefined {
    return this.review?.decisions[this.place];
  }

  /** Whether the better plan is on show. Until then, the player may look for it. */
  get isAnswered(): boolean {
    return this.decision !== undefined && this.#answered.includes(this.decision.index);
  }

  showAnswer() {
    if (this.decision) this.#answered = [...this.#answered, this.decision.index];
  }

  /** Waits for the analysis, until the returned function is called. */
  analyse(seat: number): () => void {
    let timer: number | undefined;
    let stopped = false;
    const ask = async (): Promise<void> => {
      const review = await this.#try(() => api.review(this.table.view.id, seat), ask);
      if (!review || stopped) return;
      this.progress = review.progress;
      if (review.progress < 1) return void (timer = setTimeout(ask, POLL));
      this.review = review;
      this.show(review.costliest[0] ?? 0);
    };
    this.review = undefined;
    void ask();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }

  show(place: number) {
    if (!this.review) return;
    this.place = Math.min(Math.max(place, 0), this.review.decisions.length);
    this.#wanted = this.decision?.index ?? this.review.moves;
    void this.#load();
  }

  /** Opens a practice table at this moment, with the same bots. */
  async branch(): Promise<void> {
    if (this.#branching) return;
    this.#branching = true;
    const { id, seats } = this.table.view;
    const open = async () =>
      api.create({
        record: await api.record(id, this.decision?.index ?? 0),
        seats: seats.map(({ kind }) => (kind === 'open' ? 'human' : kind)),
        by_hand: false,
        practice: true,
        consent: true,
      });
    const key = await this.#try(open, () => this.branch());
    if (!key) return void (this.#branching = false);
    keep(key);
    go(`/t/${key.id}`);
  }

  /** Does again what has just failed. */
  retry() {
    this.trouble = undefined;
    this.#failed?.();
  }

  /** One request at a time, however fast the timeline is dragged. */
  async #load() {
    if (this.#loading) return;
    this.#loading = true;
    while (this.#wanted !== undefined) {
      const moves = this.#wanted;
      this.#wanted = undefined;
      const moment = await this.#try(
        () => api.moment(this.table.view.id, moves),
        () => this.show(this.place),
      );
      if (moment) this.table.playback.show(moment);
    }
    this.#loading = false;
  }

  async #try<T>(request: () => Promise<T>, again: () => unknown): Promise<T | undefined> {
    try {
      const answer = await request();
      this.trouble = undefined;
      return answer;
    } catch (error) {
      this.trouble = explain(error);
      this.#failed = again;
    }
  }
}

export async function openReplay(id: string): Promise<Replay> {
  const view = await api.table(id);
  const [box, events] = await Promise.all([openBox(view.game), api.log(id)]);
  return new Replay(new LiveTable(box, view, events));
}
