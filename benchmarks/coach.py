"""Times hints, and the reviews of whole games.

python -m benchmarks.coach [--hints 10] [--seed 7000]
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

import rescapes
from rescapes import games
from rescapes.coach.review import Reviewer

HINT_SECONDS = 2
REVIEW_SECONDS = 30


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def casual_game(name: str, players: int, seed: int) -> rescapes.Game:
    game, bot = rescapes.new_game(name, players=players, seed=seed), rescapes.bot("casual", seed)
    while game.outcome is None:
        move = bot.choose(game.state)
        assert move is not None
        game.play(move)
    return game


def hint_times(game: rescapes.Game, count: int) -> list[float]:
    """At the start of decisions, where there is most to search, from the first to the last."""
    states = [run.state for run in Reviewer(game).runs if not run.state.at_window]
    spread = [states[n * (len(states) - 1) // max(count - 1, 1)] for n in range(count)]
    return [seconds(partial(rescapes.advise, state)) for state in spread]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=10, help="in each game played")
    parser.add_argument("--seed", type=int, default=7000)
    asked = parser.parse_args()
    holds = True
    print("| Game | Hints | Median | Worst | Reviews | Median | Worst |\n" + "|---" * 7 + "|")
    for name in games.GAMES.names:
        played = [casual_game(name, n, asked.seed + n) for n in games.box(name).players]
        hints = [taken for game in played for taken in hint_times(game, asked.hints)]
        reviews = [seconds(partial(rescapes.review, game)) for game in played]
        figures = [
            f"{len(times)} | {statistics.median(times):.2f} s | {max(times):.2f} s"
            for times in (hints, reviews)
        ]
        print(f"| {name.capitalize()} | {' | '.join(figures)} |", flush=True)
        holds &= max(hints) < HINT_SECONDS and max(reviews) < REVIEW_SECONDS
    if not holds:
        sys.exit(f"Over {HINT_SECONDS} s for a hint, or {REVIEW_SECONDS} s for a review.")


if __name__ == "__main__":
    main()
