import type { Key, Message, PlannedMove } from '../../transport/types';
import type { Choice } from './choices';

/** Takes charge of a table that isn't a real game: a lesson, a puzzle, the editor. */
export interface Guide {
  readonly key: Key;
  /** What it says, in the prompt's place. */
  readonly line: string;
  /** What the heading says of it. */
  readonly mark: string;
  /** A plan to draw on the board. */
  readonly plan?: PlannedMove[];
  /** Whether any move may be tried, towards a goal on which it gives the verdict itself. */
  readonly isOpenPlay?: boolean;
  /** Its answer to a touch on anything unlit, if the rules' own won't do. */
  readonly refusal?: Message;
  /** What the learner may do, given what the rules allow. */
  narrow(offers: Choice[]): Choice[];
  /** Carries out a choice of its own making, and says whether it was one. */
  takes(choice: Choice): boolean;
}
