import { api } from '../../transport/api';
import type { Key, Line } from '../../transport/types';
import { recall, remember } from '../../lib/storage';

// As many as the server keeps.
const KEPT = 200;
const GLIMPSE_TIME = 6000;

export class Chat {
  lines = $state.raw<Line[]>([]);
  open = $state(false);
  /** A line that has just come, shown for a moment while the chat is closed. */
  glimpse = $state.raw<Line>();

  #id: string;
  #read = $state(-1);
  #timer: number | undefined;

  constructor(id: string) {
    this.#id = id;
    const read = recall('read')[id];
    if (typeof read === 'number') this.#read = read;
  }

  get unread(): number {
    return this.lines.filter(({ number }) => number > this.#read).length;
  }

  markRead() {
    const last = this.lines.at(-1);
    if (!last) return;
    this.#read = last.number;
    this.glimpse = undefined;
    remember('read', { ...recall('read'), [this.#id]: last.number });
  }

  hear(line: Line) {
    this.#add([line]);
    if (this.open) return;
    this.glimpse = line;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.glimpse = undefined), GLIMPSE_TIME);
  }

  /** Fetches what was said while the socket was down. If that fails, the socket will fail too. */
  async catchUp() {
    this.#add(await api.chat(this.#id).catch(() => []));
  }

  async say(key: Key, text: string) {
    this.#add([await api.say(key, text)]);
  }

  #add(lines: Line[]) {
    const fresh = lines.filter((line) => this.lines.every(({ number }) => number !== line.number));
    this.lines = [...this.lines, ...fresh].sort((a, b) => a.number - b.number).slice(-KEPT);
  }
}
