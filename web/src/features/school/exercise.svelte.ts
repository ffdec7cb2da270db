import type { OpenBox } from '../../components/game';
import { replace } from '../../lib/router.svelte';
import { api } from '../../transport/api';
import { explain, Refused } from '../../transport/refusals';
import type { Key, Message, PlannedMove, TableView, Verdict } from '../../transport/types';
import { textsOf } from '../coach/rollouts';
import { openBox } from '../library';
import { wholeReview } from '../review/replay.svelte';
import { type Choice, movesIn } from '../table/choices';
import type { Guide } from '../table/guide';
import { recordFrom, scratchTable } from '../table/scratch';
import { LiveTable } from '../table/table.svelte';
import { dueDrills, recordDrill } from './drills';
import type { Problem } from './progress';
import { findPuzzle, recordPuzzle } from './puzzles';
import { capital } from '../../i18n/messages';

interface Task {
  kind: 'puzzle' | 'drill' | 'retry';
  problem: Problem;
  /** Hears how the first try went. */
  record?(isRight: boolean): void;
  /** The page to go on to. */
  next(): string;
}

/** A position to solve. The move that would end the plan is judged, and no card is ever drawn. */
export class Exercise implements Guide {
  readonly key: Key;
  readonly table: LiveTable;
  readonly task: Task;
  readonly isOpenPlay = true;
  verdict = $state.raw<Verdict>();
  /** The solution, once it has been asked for. */
  plan = $state.raw<PlannedMove[]>();
  #isJudging = $state(false);
  #tries = 0;

  constructor(box: OpenBox, task: Task, key: Key, view: TableView, events: Message[]) {
    this.key = key;
    this.task = task;
    this.table = new LiveTable(box, view, events, this);
  }

  get line(): string {
    const { t, scene } = this.table;
    const { goal } = this.task.problem;
    if (this.#isJudging) return t('coach-thinking');
    const about = { seat: scene.active, count: goal?.number ?? 0 };
    return `${capital(t('aim-whose', about))} ${t(`aim-${goal?.kind ?? 'better'}`, about)}`;
  }

  get mark(): string {
    const { kind, problem } = this.task;
    return this.table.t(`exercise-${kind}`, { rating: String(problem.rating ?? '') });
  }

  narrow = (offers: Choice[]) => (this.#isJudging ? [] : offers);

  takes(choice: Choice): boolean {
    if (choice.ends_plan) void this.#judge(choice);
    return choice.ends_plan === true;
  }

  async tryAgain() {
    const { verdict } = this;
    this.verdict = undefined;
    if (verdict) await this.table.takeBack(verdict);
  }

  async #judge(choice: Choice) {
    const { table, task } = this;
    const { goal, solution } = task.problem;
    this.#isJudging = true;
    try {
      const tried = { version: table.view.version, moves: movesIn(choice), goal, solution };
      const verdict = await api.verdict(this.key, tried);
      if (!this.#tries++) task.record?.(verdict.right);
      // A team's win is worth seeing, and draws nothing.
      if (verdict.right && goal?.kind === 'win' && table.box.info.cooperative) {
        await table.play(choice);
        verdict.undos++;
      }
      this.verdict = verdict;
    } catch (error) {
      table.picker.popup = { kind: 'refusal', why: explain(error) };
    } finally {
      this.#isJudging = false;
    }
  }
}

async function open(task: Task): Promise<Exercise> {
  const { position } = task.problem;
  const game = String(position.game);
  const request = { record: recordFrom(game, position), coach: true };
  const [box, key] = await Promise.all([openBox(game), scratchTable('exercise', request)]);
  // Or a quiet window would close, and draw, in the middle of a solution.
  await api.hold(key, true);
  const [view, events] = await Promise.all([api.table(key.id), api.log(key.id)]);
  return new Exercise(box, task, key, view, events);
}

/** Each of these gives nothing if it has sent the page elsewhere. */
export async function openPuzzle(name: string): Promise<Exercise | void> {
  const puzzle = await findPuzzle(name);
  if (puzzle.id !== name) return replace(`/puzzle/${puzzle.id}`);
  return open({
    kind: 'puzzle',
    problem: puzzle,
    record: (isRight) => recordPuzzle(puzzle, isRight),
    next: () => `/puzzle/${puzzle.position.game}`,
  });
}

export async function openDrill(id: string): Promise<Exercise | void> {
  const due = dueDrills();
  const drill = due.find(({ problem }) => problem.id === id);
  if (!drill) return replace(due.length ? `/drill/${due[0].problem.id}` : '/school');
  return open({
    kind: 'drill',
    problem: drill.problem,
    record: (isRight) => recordDrill(id, isRight),
    next: () => '/drill/next',
  });
}

/** The fragment names a seat, and a place among its review's decisions. */
export async function openRetry(id: string): Promise<Exercise> {
  const [seat, place] = location.hash.slice(1).split('-').map(Number);
  const decision = (await wholeReview(id, seat || 0)).decisions[place];
  if (!decision?.better.length) throw new Refused(404, { code: 'no_such_page', args: {} });
  const { position } = await api.moment(id, decision.index);
  const problem = { id, position, solution: textsOf(decision.better) };
  return open({ kind: 'retry', problem, next: () => `/review/${id}` });
}
