import { api, Refused } from '../../api/client';
import { Wire, type News } from '../../api/live';
import type { Answer, Key, Message, TableView, You } from '../../api/types';
import type { Presence } from '../game';
import { forget, keep, keepAsGuest, keyOf } from '../keys';
import { Chat } from './chat.svelte';

const RIPPLE_TIME = 4500;

/** A token, and whom it stands for. */
export interface Identity {
  key: Key;
  you: You;
}

export interface Ripple {
  person: number;
  pick: string;
}

interface Room {
  view(): TableView;
  receive(view: TableView): void;
  gone(why: Message): void;
}

/** Nothing for a spectator, nor for a guest whose seat has gone elsewhere since the last visit. */
export async function identify(id: string): Promise<Identity | undefined> {
  const key = keyOf(id);
  try {
    return key && { key, you: await api.me(key) };
  } catch (error) {
    if (!(error instanceof Refused && error.status === 401)) throw error;
    forget(id);
  }
}

/** Who this browser is at a table, who else is there, and the line to them. */
export class Company {
  readonly chat: Chat;
  connected = $state(true);
  spectators = $state(0);
  /** Whether the panel of people is open. */
  showing = $state(false);
  /** Whether the next touch points instead of playing. */
  pointing = $state(false);
  ripples = $state.raw<Ripple[]>([]);
  /** Whether a seat has just left this browser. */
  unseated = $state(false);
  /** The number of a request that was put aside, to look at the board. */
  postponed = $state<number>();

  #identity = $state.raw<Identity>();
  #present = $state.raw<number[]>([]);
  #room: Room;
  #wire: Wire | undefined;

  constructor(room: Room, identity?: Identity) {
    this.#room = room;
    this.#identity = identity;
    this.chat = new Chat(room.view().id);
    this.showing = this.vacant;
  }

  /** Missing for somebody who only watches. */
  get key(): Key | undefined {
    return this.#identity?.key;
  }

  get person(): number | undefined {
    return this.#identity?.you.person;
  }

  get hosting(): boolean {
    return this.person === this.#room.view().host;
  }

  get alwaysAllows(): boolean {
    return this.#identity?.you.always_allow ?? false;
  }

  /** Whether a seat waits for a guest. */
  get vacant(): boolean {
    const { seats, outcome, ended } = this.#room.view();
    return !outcome && !ended && seats.some(({ kind }) => kind === 'open');
  }

  /** False for a table that is played on one screen, which needs no marks and no chat. */
  get shared(): boolean {
    const { seats, host } = this.#room.view();
    const guests = seats.some(({ kind, person }) => kind === 'open' || (person ?? host) !== host);
    return guests || !this.hosting || this.spectators > 0 || this.chat.lines.length > 0;
  }

  /** The request that waits for this person's answer. */
  get question() {
    const { asking } = this.#room.view();
    return asking?.asked.some(this.plays) ? asking : undefined;
  }

  /** This person's own request, while it waits. */
  get request() {
    const { asking } = this.#room.view();
    return asking?.asked.length && asking.person === this.person ? asking : undefined;
  }

  /** Whether the table waits for this person. */
  get awaited(): boolean {
    return this.#room.view().waiting.some(this.plays);
  }

  /** Whether an open window now waits only for others. */
  get passed(): boolean {
    return this.#room.view().closes_in !== null && !this.awaited;
  }

  holds = (seat: number) => this.#room.view().seats[seat].person === this.person;
  plays = (seat: number) => this.holds(seat) && !this.#room.view().seats[seat].stand_in;

  presence(seat: number): Presence {
    const { kind, person, stand_in } = this.#room.view().seats[seat];
    if (kind === 'open') return 'open';
    if (person === null || stand_in) return 'bot';
    return person === this.person || this.#present.includes(person) ? 'here' : 'away';
  }

  /** Keeps up with the server until the returned function is called. */
  follow(): () => void {
    let heard = false;
    const wire = new Wire(this.#room.view().id, {
      token: () => this.key?.token,
      revision: () => this.#room.view().revision,
      hear: (news) => this.#hear(news),
      connected: (connected) => {
        if (connected && !heard) void this.chat.catchUp();
        this.connected = heard = connected;
      },
      gone: ({ said }) => this.#room.gone(said),
    });
    this.#wire = wire;
    return () => wire.stop();
  }

  /** Learns whether the token still holds anything, now that the seats or the host have changed. */
  reseated(before: TableView) {
    const { seats } = this.#room.view();
    const lost = (seat: number) => before.seats[seat].person === this.person && !this.holds(seat);
    if (seats.some((_, seat) => lost(seat))) this.unseated = true;
    this.#wire?.greet();
  }

  take(seat: number, claim: { name: string } | { code: string }) {
    return this.#enter((id, token) => api.take(id, seat, claim, token));
  }

  takeHosting(code: string) {
    return this.#enter((id, token) => api.takeHosting(id, code, token));
  }

  async #enter(ask: (id: string, token?: string) => Promise<Key>) {
    const { id } = this.#room.view();
    const held = keyOf(id) ?? this.key;
    const key = await ask(id, held?.token);
    if (key.token !== held?.token) keepAsGuest(key);
    const [you, view] = await Promise.all([api.me(key), api.table(id)]);
    // The host's personal link brings the table with it.
    if (you.person === view.host) keep(key);
    this.#identity = { key, you };
    this.unseated = false;
    this.#wire?.greet();
  }

  /** To a bot, back from one (`human`), or to whoever comes (`open`). */
  async handOver(seat: number, kind: string) {
    if (!this.key) return;
    this.#room.receive(await api.handOver(this.key, seat, kind));
    this.unseated = false;
  }

  async answer(number: number, answer: Answer) {
    if (!this.key) return;
    this.#room.receive(await api.answer(this.key, number, answer));
    if (answer === 'always') this.#trust(true);
  }

  async allowAlways(always: boolean) {
    if (!this.key) return;
    await api.trust(this.key, always);
    this.#trust(always);
  }

  async allowCoach(allowed: boolean) {
    if (this.key) this.#room.receive(await api.coach(this.key, allowed));
  }

  async end() {
    if (this.key) this.#room.receive(await api.end(this.key));
  }

  point(pick: string) {
    this.pointing = false;
    this.#wire?.point(pick);
  }

  #trust(always_allow: boolean) {
    const identity = this.#identity;
    this.#identity = identity && { ...identity, you: { ...identity.you, always_allow } };
  }

  #hear(news: News) {
    if (news.type === 'table') this.#room.receive(news.table);
    else if (news.type === 'chat') this.chat.hear(news.line);
    else if (news.type === 'point') this.#ripple(news);
    else if (news.type === 'presence') {
      this.#present = news.persons;
      this.spectators = news.spectators;
    } else if (news.person === null && this.key) {
      // Another tab may have taken a seat since.
      if (keyOf(this.key.id)?.token === this.key.token) forget(this.key.id);
      this.#identity = undefined;
    }
  }

  #ripple(ripple: Ripple) {
    this.ripples = [...this.ripples.filter(({ person }) => person !== ripple.person), ripple];
    setTimeout(() => (this.ripples = this.ripples.filter((one) => one !== ripple)), RIPPLE_TIME);
  }
}
