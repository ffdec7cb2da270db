/**
 * What a game brings to teach itself. None of it loads until it is asked for.
 *
 *     learn/lesson.json          the guided game: a `Script`
 *     learn/Rules.svelte         the rules page: `Chapter`s of `Point`s, given the open `box`
 *     i18n/learn.{en,fr}.ftl     `lesson-<say>` for each step, and `rules-<id>` for the page
 */

export interface Script {
  /** Where the game starts, with the top of each deck fixed. */
  position: object;
  /** Deals whatever the position leaves to chance. */
  seed: number;
  steps: Step[];
}

/** With neither `move` nor `rival`, a step only explains. */
export interface Step {
  /** Its message is `lesson-<say>`. */
  say: string;
  /** The move that the learner is asked for, as in a record. */
  move?: string;
  /** Moves that the lesson makes itself, once the step has been read. */
  rival?: string[];
  /** What an explanation points at: picks, or attribute selectors such as `[role=meter]`. */
  show?: string[];
}

export const movesOf = ({ move, rival = [] }: Step) => (move ? [move] : rival);
