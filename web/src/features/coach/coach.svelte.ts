import { SvelteMap } from 'svelte/reactivity';
import { api } from '../../transport/api';
import { explain } from '../../transport/refusals';
import type { Hint, Key, Message, PlannedMove, RiskMap, TableView } from '../../transport/types';
import type { Table } from '../../components/game';
import type { Multiplayer } from '../multiplayer/multiplayer.svelte';
import type { Guide } from '../table/guide';

/** What the coach needs to know of the table that it sits at. */
interface CoachedTable extends Pick<Table, 'view' | 'frame' | 'ready'> {
  readonly key: Key | undefined;
  readonly over: boolean;
  readonly guide: Guide | undefined;
  readonly multiplayer: Multiplayer;
}

/** The hint and the risks that this browser has asked for, kept in step with the table. */
export class Coach {
  // The position editor's links ask at once.
  hinting = $state(['#hint', '#rollout'].includes(location.hash));
  warning = $state(false);
  trouble = $state.raw<Message>();
  /** Whether the player left the last plan. A hint then must not move the board under a finger. */
  isIgnored = $state(false);

  #table: CoachedTable;
  #hint = $state.raw<Hint>();
  #risks = $state.raw<RiskMap>();
  #chosen = $state(0);
  /** By version, how many steps of the chosen plan had been played. */
  #followed = new SvelteMap<number, number>();
  #asked = { hint: -1, risks: -1 };

  constructor(table: CoachedTable) {
    this.#table = table;
  }

  get available(): boolean {
    const { view, key, over, guide } = this.#table;
    const isDealing = view.turn === 0 && view.entry !== null;
    return view.coach && key !== undefined && !over && !guide && !isDealing;
  }

  get open(): boolean {
    return this.available && (this.hinting || this.warning);
  }

  get chosen(): number {
    return this.#chosen;
  }

  /** How many steps of the plan have been played. */
  get done(): number {
    return this.#followed.get(this.#table.view.version) ?? 0;
  }

  get hint(): Hint | undefined {
    const isCurrent =
      this.available && this.hinting && this.#followed.has(this.#table.view.version);
    return isCurrent && this.done < this.#plan.length ? this.#hint : undefined;
  }

  get steps(): PlannedMove[] {
    return this.hint ? this.#plan : [];
  }

  get risks(): RiskMap | undefined {
    const isCurrent = this.#risks?.version === this.#table.view.version && !this.#table.frame;
    return this.available && this.warning && isCurrent ? this.#risks : undefined;
  }

  /** Whether somebody, and not a bot or the deck, is to move. */
  get isDue(): boolean {
    const { view, multiplayer } = this.#table;
    return (
      view.to_act !== null && view.waiting.some((seat) => multiplayer.presence(seat) !== 'bot')
    );
  }

  get #plan(): PlannedMove[] {
    return this.#hint?.plans[this.#chosen].moves ?? [];
  }

  toggle() {
    [this.hinting, this.warning, this.isIgnored] = [!this.open, false, false];
  }

  choose(plan: number) {
    if (!this.done) [this.#chosen, this.isIgnored] = [plan, false];
  }

  /** This browser made these moves. A hint lasts while it is followed, and nothing else happens. */
  played(moves: string[], before: TableView, after: TableView) {
    const done = this.#followed.get(before.version);
    const steps = done === undefined ? [] : this.#plan.slice(done, done + moves.length);
    this.isIgnored = !moves.every((text, n) => steps[n]?.text === text);
    // The table may have closed a quiet window, and drawn cards that the plan knows nothing of.
    const foreseen = before.log_length + steps.flatMap(({ events }) => events).length;
    if (done !== undefined && !this.isIgnored && after.log_length === foreseen) {
      this.#followed.set(before.version + 1, done + moves.length);
    }
  }

  /** For an effect: asks for whatever is wanted and missing. */
  refresh() {
    const { key, ready, view } = this.#table;
    if (!key || !ready || !this.available) return;
    if (this.hinting && !this.hint && this.isDue) {
      void this.#ask('hint', async () => {
        const hint = await api.hint(key);
        this.#followed.clear();
        this.#followed.set(hint.version, 0);
        [this.#hint, this.#chosen] = [hint, 0];
      });
    }
    if (this.warning && !this.risks) {
      void this.#ask('risks', async () => void (this.#risks = await api.risks(view.id)));
    }
  }

  async #ask(what: 'hint' | 'risks', request: () => Promise<void>) {
    const { version } = this.#table.view;
    if (this.#asked[what] === version) return;
    this.#asked[what] = version;
    try {
      await request();
      this.trouble = undefined;
    } catch (error) {
      this.#asked[what] = -1;
      if (version === this.#table.view.version) this.trouble = explain(error);
    }
  }
}
