"""Times what a table waits for where the engine isn't compiled: a bot's plan, and a hint.

PYTHONPATH=src python -m benchmarks.interpreted
"""

import statistics
import sys
import time
from functools import partial

from benchmarks.coach import HINT_SECONDS, casual_game
from rescapes.bots.planner import Planner
from rescapes.coach.advice import advice_for
from rescapes.coach.review import Reviewer
from rescapes.core.build import COMPILED
from rescapes.games import GAMES

DECISIONS = 10
WORK = [lambda state: Planner("casual", seed=0).plan(state), partial(advice_for, is_hasty=True)]


def cpu_seconds(work, state):
    began = time.process_time()
    work(state)
    return time.process_time() - began


def main():
    if COMPILED:
        sys.exit("This engine is compiled: set PYTHONPATH=src.")
    worst = 0.0
    print("| | Bot, median | Worst | Hint, median | Worst |\n|---|--:|--:|--:|--:|")
    for name in GAMES.names:
        runs = Reviewer(casual_game(name, players=3, seed=7003)).runs
        states = [run.state for run in runs if not run.state.at_window]
        spread = [states[n * (len(states) - 1) // (DECISIONS - 1)] for n in range(DECISIONS)]
        times = [[cpu_seconds(work, state) for state in spread] for work in WORK]
        figures = [f"{statistics.median(each):.2f} s | {max(each):.2f} s" for each in times]
        print(f"| {name.capitalize()} | {' | '.join(figures)} |", flush=True)
        worst = max(worst, *map(max, times))
    if worst >= HINT_SECONDS:
        sys.exit(f"Over {HINT_SECONDS} s for a plan or a hint.")


if __name__ == "__main__":
    main()
