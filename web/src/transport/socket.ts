import { BASE } from '../lib/router.svelte';
import { Refused } from './refusals';
import type { Follower, News, Subscription } from './transport';
import type { TableView } from './types';

// A restarted server is back within a second; one that stays away shouldn't be hammered.
const FIRST_RETRY = 300;
const LONGEST_RETRY = 5000;
// A socket can die without closing, so a silent one is pinged. With no answer, the person is told
// within 5 s of the loss, and a slow line gets a little longer before it is dropped.
const LONGEST_SILENCE = 1800;
const HIDDEN_SILENCE = 30_000;
const DOUBT = 2500;
const PATIENCE = 8000;

// Deleted, or damaged: trying again would not help.
const GONE = [404, 410];
const DELETED = 4404;

type Pong = { type: 'pong' };

/** Follows a table, reconnecting as often as it takes, until it is stopped. */
export class Socket implements Subscription {
  #id: string;
  #follower: Follower;
  #socket: WebSocket | undefined;
  /** For the next thing to do unless news comes first: ping, give up, or try again. */
  #timer: number | undefined;
  #retry = FIRST_RETRY;
  #unanswered = 0;
  #life = new AbortController();
  #read: () => Promise<TableView>;

  constructor(id: string, follower: Follower, read: () => Promise<TableView>) {
    this.#read = read;
    this.#id = id;
    this.#follower = follower;
    const { signal } = this.#life;
    addEventListener('online', () => this.#wake(), { signal });
    // A server on this very machine is still there, so look before saying otherwise.
    addEventListener('offline', () => this.#socket && this.#recover(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.#wake(), {
      signal,
    });
    this.#connect();
  }

  greet() {
    if (!this.#send({ type: 'hello', token: this.#follower.token() })) return;
    if (!this.#unanswered++) this.#expectAnswer();
  }

  point(pick: string) {
    this.#send({ type: 'point', pick });
  }

  stop() {
    this.#life.abort();
    this.#drop();
  }

  #send(message: object): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #after(delay: number, act: () => unknown) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, delay);
  }

  #expectAnswer() {
    this.#after(DOUBT, () => {
      this.#follower.connected(false);
      this.#after(PATIENCE - DOUBT, () => this.#recover());
    });
  }

  #ping() {
    this.#send({ type: 'ping' });
    this.#expectAnswer();
  }

  #wake() {
    if (this.#socket) this.greet();
    else this.#connect();
  }

  #connect() {
    const address = `${BASE.href.replace('http', 'ws')}api/tables/${this.#id}/live`;
    const socket = (this.#socket = new WebSocket(address));
    this.#unanswered = 0;
    this.#after(PATIENCE, () => this.#recover());
    socket.onopen = () => this.greet();
    const held = this.#follower.revision();
    socket.onmessage = ({ data }) => {
      const news: News | Pong = JSON.parse(data);
      // Only a database restored from a backup can be behind what was already seen.
      if (news.type === 'table' && news.table.revision < held) location.reload();
      else this.#hear(news);
    };
    socket.onclose = ({ code }) => {
      if (code === DELETED) this.#giveUp(new Refused(404, { code: 'no_such_table', args: {} }));
      else void this.#recover();
    };
  }

  #hear(news: News | Pong) {
    // An answer to an earlier greeting may be about an earlier token.
    if (news.type === 'you' && --this.#unanswered) return;
    if (!this.#unanswered) {
      this.#after(document.hidden ? HIDDEN_SILENCE : LONGEST_SILENCE, () => this.#ping());
      this.#retry = FIRST_RETRY;
      this.#follower.connected(true);
    }
    if (news.type !== 'pong') this.#follower.hear(news);
  }

  #drop() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #giveUp(refusal: Refused) {
    this.stop();
    this.#follower.gone(refusal);
  }

  async #recover() {
    this.#drop();
    this.#follower.connected(false);
    // A socket doesn't always say why it was turned away, so ask whether the table is still there.
    const answer = await this.#read().catch((refusal: Refused) => refusal);
    if (this.#life.signal.aborted || this.#socket) return;
    if (!(answer instanceof Refused)) this.#follower.hear({ type: 'table', table: answer });
    else if (GONE.includes(answer.status)) return this.#giveUp(answer);
    this.#after(this.#retry, () => this.#connect());
    this.#retry = Math.min(this.#retry * 2, LONGEST_RETRY);
  }
}
