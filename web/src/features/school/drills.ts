/** Problems that come back, spaced by FSRS. */
import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { type Drill, type Problem, readProgress, updateProgress } from './progress';

const dueAt = ({ card }: Drill) => new Date(card.due).getTime();

/** The soonest first. */
export const allDrills = () =>
  Object.values(readProgress().drills).sort((one, other) => dueAt(one) - dueAt(other));

export const dueDrills = () => allDrills().filter((drill) => dueAt(drill) <= Date.now());

export const addDrill = (problem: Problem) =>
  updateProgress(({ drills }) => (drills[problem.id] ??= { problem, card: createEmptyCard() }));

export function recordDrill(id: string, isRight: boolean) {
  updateProgress(({ drills: { [id]: drill } }) => {
    if (drill)
      drill.card = fsrs().next(drill.card, new Date(), isRight ? Rating.Good : Rating.Again).card;
  });
}
