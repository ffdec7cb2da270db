import type { Key, Message } from '../../transport/types';
import type { Choice } from './choices';

/** Leads a learner through a game, one move at a time. */
export interface Guide {
  readonly key: Key;
  /** What it says, in the prompt's place. */
  readonly line: string;
  readonly progress: { step: number; steps: number };
  /** Its answer to a touch on anything unlit. */
  readonly refusal: Message;
  /** What the learner may do, given what the rules allow. */
  narrow(offers: Choice[]): Choice[];
  /** Carries out a choice of its own making, and says whether it was one. */
  takes(choice: Choice): boolean;
}
