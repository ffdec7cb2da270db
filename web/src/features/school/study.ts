/** Goes through the player's finished games: grades each, and makes drills of its mistakes. */
import { api } from '../../transport/api';
import type { GameReview, Grade, ReviewedDecision, Summary } from '../../transport/types';
import { isConfirmed, rollOut, textsOf } from '../coach/rollouts';
import { ownSeats } from '../home/turns';
import { wholeReview } from '../review/replay.svelte';
import { addDrill } from './drills';
import { readProgress, updateProgress } from './progress';

// A rollout of this size can't confirm a smaller cost.
const GAMES = 200;
const LEAST_COST = 0.05;
const MOST_A_GAME = 3;

export const unstudied = (tables: Summary[]) =>
  tables.filter(
    ({ id, outcome, opened_finished }) =>
      outcome && !opened_finished && !readProgress().games[id]?.isChecked,
  );

/** It yields after each piece of work, and stops if it isn't asked for more. */
export async function* study(table: Summary): AsyncGenerator<void> {
  const seats = await ownSeats(table);
  const review = seats.length ? await wholeReview(table.id, seats[0]) : undefined;
  const grade = review ? gradeOf(review, seats) : null;
  const store = (isChecked: boolean) =>
    updateProgress(({ games }) => {
      games[table.id] = { game: table.game, ended: table.updated, grade, isChecked };
    });
  store(false);
  yield;
  const costly = (review?.decisions ?? [])
    .filter(
      ({ seat, better, cost }) =>
        seats.includes(seat) && better.length && (cost ?? 1) >= LEAST_COST,
    )
    .sort((one, other) => (other.cost ?? 0) - (one.cost ?? 0));
  for (const decision of costly.slice(0, MOST_A_GAME)) yield* check(table.id, decision);
  store(true);
}

async function* check(id: string, { index, played, better }: ReviewedDecision) {
  const plans = [played, better].map(textsOf);
  for await (const progress of rollOut(id, { at: index, plans, games: GAMES })) {
    if (progress.games === GAMES && isConfirmed(progress)) {
      const { position } = await api.moment(id, index);
      addDrill({ id: `${id}-${index}`, position, solution: plans[1] });
    }
    yield;
  }
}

/** The whole team's if the player had every seat, or else that of their first. */
const gradeOf = ({ grade, grades }: GameReview, seats: number[]): Grade | null =>
  seats.length === grades.length ? grade : grades[seats[0]];
