import { api, transport } from '../../transport/api';
import type { News, Subscription } from '../../transport/transport';
import type { Answer, Key, Message, TableView } from '../../transport/types';
import type { Presence } from '../../components/game';
import { discard, keyOf } from './tokens';
import { ownedKey } from './owner';
import { Chat } from './chat.svelte';
import { enter, enterAsOwner, type Identity, type Wish } from './identity';

const RIPPLE_TIME = 4500;

export interface Ripple {
  person: number;
  pick: string;
}

interface Room {
  view(): TableView;
  receive(view: TableView): void;
  gone(why: Message): void;
  trouble(why: Message): void;
}

/** Who this browser is at a table, who else is there, and the line to them. */
export class Multiplayer {
  readonly chat: Chat;
  connected = $state(true);
  spectators = $state(0);
  /** Whether the panel of people is open. */
  showing = $state(false);
  /** Whether the next touch points instead of playing. */
  pointing = $state(false);
  ripples = $state.raw<Ripple[]>([]);
  /** The message that tells what has just happened to this person's seat or request. */
  notice = $state<'seat-gone' | 'seat-taken-by-bot' | 'seat-given-back' | 'consent-lapsed'>();
  /** The number of a request that was put aside, to look at the board. */
  postponed = $state<number>();
  /** Whether the host has been away long enough for the others to call for bots. */
  mayStandIn = $state(false);
  askingStandIn = $state(false);

  #identity = $state.raw<Identity>();
  /** Unknown until the server has said. */
  #present = $state.raw<number[]>();
  /** Whether a change of seat is this person's own doing, and so no news to them. */
  #handingOver = false;
  #room: Room;
  #subscription: Subscription | undefined;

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

  /** Whether the table stops at every draw for this person, on whichever device they asked. */
  get holding(): boolean {
    return this.#room.view().holding.some((person) => person === this.person);
  }

  /** Whether this browser is the server's owner's, and could act as the host. */
  get owning(): boolean {
    return !this.key && ownedKey(this.#room.view().id) !== undefined;
  }

  /** The seats whose people are known to be offline, with no bot in their place. */
  get absent(): number[] {
    if (!this.#present || !this.connected) return [];
    return [...this.#room.view().seats.keys()].filter((seat) => this.presence(seat) === 'away');
  }

  /** Whether somebody is missing, and the host isn't there to hand their seat over. */
  get stranded(): boolean {
    const { host, outcome, ended } = this.#room.view();
    const isGuest = this.key !== undefined && !this.hosting && !outcome && !ended;
    return isGuest && this.absent.length > 0 && !this.#present?.includes(host);
  }

  get voted(): boolean {
    return this.#room.view().votes.some((person) => person === this.person);
  }

  get allVoted(): boolean {
    const { seats, votes } = this.#room.view();
    return seats.every(
      ({ person }) => person === null || !this.#present?.includes(person) || votes.includes(person),
    );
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
    return person === this.person || this.#present?.includes(person) ? 'here' : 'away';
  }

  /** Keeps up with the server until the returned function is called. */
  follow(): () => void {
    let heard = false;
    const subscription = transport.follow(this.#room.view().id, {
      token: () => this.key?.token,
      revision: () => this.#room.view().revision,
      hear: (news) => this.#hear(news),
      connected: (connected) => {
        if (connected && !heard) void this.chat.catchUp();
        this.connected = heard = connected;
      },
      gone: ({ said }) => this.#room.gone(said),
    });
    this.#subscription = subscription;
    return () => subscription.stop();
  }

  /** Learns whether the token still holds anything, now that the seats or the host have changed. */
  reseated(before: TableView) {
    const { seats } = this.#room.view();
    const lost = (seat: number) => before.seats[seat].person === this.person && !this.holds(seat);
    const held = [...seats.keys()].filter(this.holds);
    const hasBot = (view: Pick<TableView, 'seats'>, seat: number) => !!view.seats[seat].stand_in;
    const changed = held.find((seat) => hasBot(before, seat) !== hasBot({ seats }, seat));
    if (seats.some((_, seat) => lost(seat))) this.notice = 'seat-gone';
    else if (changed !== undefined && !this.#handingOver) {
      this.notice = seats[changed].stand_in ? 'seat-taken-by-bot' : 'seat-given-back';
    }
    this.#subscription?.greet();
  }

  /** Notices this person's request going away with no answer. */
  checkRequest({ asking }: TableView) {
    if (!asking?.asked.length || asking.person !== this.person) return;
    const now = this.#room.view();
    const isSettled = now.asking?.number === asking.number || now.answered === asking.number;
    if (!isSettled) this.notice = 'consent-lapsed';
  }

  take(seat: number, body: { name: string } | { code: string }) {
    return this.#enter({ seat, body });
  }

  takeHosting(code: string) {
    return this.#enter({ seat: 'host', body: { code } });
  }

  async takeAsOwner() {
    this.#become(await enterAsOwner(this.#room.view().id));
  }

  async #enter(wish: Wish) {
    const { id } = this.#room.view();
    this.#become(await enter(id, wish, (keyOf(id) ?? this.key)?.token));
  }

  #become(identity?: Identity) {
    this.#identity = identity;
    this.notice = undefined;
    this.#subscription?.greet();
  }

  /** To a bot, back from one (`human`), or to whoever comes (`open`). */
  async handOver(seat: number, kind: string) {
    if (!this.key) return;
    this.#handingOver = true;
    try {
      this.#room.receive(await api.handOver(this.key, seat, kind));
      this.notice = undefined;
    } finally {
      this.#handingOver = false;
    }
  }

  async voteForStandIns() {
    if (this.key) this.#room.receive(await api.standIn(this.key));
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
    this.#subscription?.point(pick);
  }

  #trust(always_allow: boolean) {
    const identity = this.#identity;
    this.#identity = identity && { ...identity, you: { ...identity.you, always_allow } };
  }

  #hear(news: News) {
    if (news.type === 'table') this.#room.receive(news.table);
    else if (news.type === 'trouble') this.#room.trouble(news.why);
    else if (news.type === 'chat') this.chat.hear(news.line);
    else if (news.type === 'point') this.#ripple(news);
    else if (news.type === 'presence') {
      this.#present = news.persons;
      this.spectators = news.spectators;
    } else if (news.person === null && this.key) {
      // Another tab may have taken a seat since.
      if (keyOf(this.key.id)?.token === this.key.token) discard(this.key.id);
      this.#identity = undefined;
    } else if (news.person !== null && this.#identity && news.person !== this.person) {
      // The owner's token follows the host's powers wherever they go.
      this.#identity = { ...this.#identity, you: { ...this.#identity.you, person: news.person } };
      this.notice = undefined;
    }
  }

  #ripple(ripple: Ripple) {
    this.ripples = [...this.ripples.filter(({ person }) => person !== ripple.person), ripple];
    setTimeout(() => (this.ripples = this.ripples.filter((one) => one !== ripple)), RIPPLE_TIME);
  }
}
