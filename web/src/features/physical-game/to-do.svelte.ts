import { innerHeight } from 'svelte/reactivity/window';
import type { LiveTable } from '../table/table.svelte';
import { instruction } from './instructions';

/** The instructions may take this much of the screen's height beside the cards to enter. */
const SHARE = 0.17;
const ROW = { pixels: 17, letters: 52 };

/** The instructions still to follow. A long list has the panel to itself until it is done. */
export class ToDoList {
  readonly #table: LiveTable;
  #finished = $state.raw({ list: -1, count: 0 });

  constructor(table: LiveTable) {
    this.#table = table;
  }

  /** How many of the instructions were marked as done. Bots may have added others since. */
  get done(): number {
    return this.#finished.list === this.#table.view.instructions_number ? this.#finished.count : 0;
  }

  get lines(): string[] {
    const table = this.#table;
    return table.view.instructions.slice(this.done).map((one) => instruction(table, one));
  }

  get isLong(): boolean {
    const rows = this.lines.reduce((sum, { length }) => sum + Math.ceil(length / ROW.letters), 0);
    return rows * ROW.pixels > SHARE * (innerHeight.current ?? 0);
  }

  finish() {
    const { instructions, instructions_number } = this.#table.view;
    this.#finished = { list: instructions_number, count: instructions.length };
  }

  reopen() {
    this.#finished = { list: -1, count: 0 };
  }
}
