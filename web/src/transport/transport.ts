/** How the page reaches its tables: on a server, or in a worker of its own. */
import type { Refused } from './refusals';
import type { Line, Message, TableView } from './types';

export type News =
  | { type: 'table'; table: TableView }
  | { type: 'you'; person: number | null }
  | { type: 'presence'; persons: number[]; spectators: number }
  | { type: 'chat'; line: Line }
  | { type: 'point'; person: number; pick: string }
  | { type: 'trouble'; why: Message };

export interface Follower {
  token(): string | undefined;
  revision(): number;
  hear(news: News): void;
  connected(connected: boolean): void;
  gone(refusal: Refused): void;
}

export interface Subscription {
  /** Says who we are. The answer says who we still are. */
  greet(): void;
  point(pick: string): void;
  stop(): void;
}

export interface Transport {
  /** Answers a request of the OpenAPI document, or throws `Refused` if nothing does. */
  fetch(request: Request): Promise<Response>;
  /** Tells the follower all that happens at a table. */
  follow(id: string, follower: Follower): Subscription;
}
