import { api, explain } from '../../api/client';
import type { GameReview, Message, ReviewedDecision } from '../../api/types';
import { keep } from '../keys';
import { openBox } from '../library';
import { go } from '../router.svelte';
import { LiveTable } from '../table/table.svelte';

const POLL = 400;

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

  #wanted: number | undefined;
  #loading = false;
  #branching = false;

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

  /** Waits for the analysis, until the returned function is called. */
  analyse(seat: number): () => void {
    let timer: number | undefined;
    let stopped = false;
    const ask = async () => {
      const review = await api.review(this.table.view.id, seat).catch((error) => this.#fail(error));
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
  async branch() {
    if (this.#branching) return;
    this.#branching = true;
    const { id, seats } = this.table.view;
    try {
      const key = await api.create({
        record: await api.record(id, this.decision?.index ?? 0),
        seats: seats.map(({ kind }) => (kind === 'open' ? 'human' : kind)),
        by_hand: false,
        practice: true,
        consent: true,
      });
      keep(key);
      go(`/t/${key.id}`);
    } catch (error) {
      this.#branching = false;
      this.#fail(error);
    }
  }

  /** One request at a time, however fast the timeline is dragged. */
  async #load() {
    if (this.#loading) return;
    this.#loading = true;
    while (this.#wanted !== undefined) {
      const moves = this.#wanted;
      this.#wanted = undefined;
      const moment = await api.moment(this.table.view.id, moves).catch((e) => this.#fail(e));
      if (moment) this.table.playback.show(moment);
    }
    this.#loading = false;
  }

  #fail(error: unknown): undefined {
    this.trouble = explain(error);
  }
}

export async function openReplay(id: string): Promise<Replay> {
  const view = await api.table(id);
  const [box, events] = await Promise.all([openBox(view.game), api.log(id)]);
  return new Replay(new LiveTable(box, view, events));
}
