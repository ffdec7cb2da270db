"""Holds the proofs that a game can't be won against exhaustive search, and careless games.

It fails if any position on the way to a win was called lost.
"""

import argparse
import sys
from collections import Counter

from rescapes import games
from rescapes.core.unwinnable import why_unwinnable
from tests.coach.careless import careless_states
from tests.coach.endings import TooLongError, ending, way_to_win

SLIPS = (0.05, 0.15, 0.3, 0.6)


def endings(name, count, budget):
    found = Counter()
    for seed in range(count):
        state = ending(name, seed)
        try:
            way = way_to_win(state, 0, budget)
        except TooLongError:
            found["too long"] += 1
            continue
        found["won" if way else "proven" if why_unwinnable(state, 0) else "missed"] += 1
        found["wrong"] += any(why_unwinnable(step, 0) for step in way or [])
    return found


def careless_games(name, count):
    """For the first seat. A loss is foreseen if a decision was still to come."""
    found, counts = Counter(), games.box(name).players
    for seed in range(count):
        slips, players = SLIPS[seed // len(counts) % len(SLIPS)], counts[seed % len(counts)]
        *states, end = careless_states(name, seed, slips, players=players)
        is_called = any(why_unwinnable(state, 0) for state in states)
        is_won = 0 in end.outcome.winners
        found["won" if is_won else "foreseen" if is_called else "unforeseen"] += 1
        found["wrong"] += is_won and is_called
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=games.GAMES.names)
    parser.add_argument("--endings", type=int, default=400)
    parser.add_argument("--positions", type=int, default=30_000, help="at most, in one search")
    parser.add_argument("--careless", type=int, default=96, help="games")
    given, wrong = parser.parse_args(), 0
    for name in given.games:
        short = endings(name, given.endings, given.positions)
        whole = careless_games(name, given.careless)
        print(name, "endings", dict(short), "careless", dict(whole), flush=True)
        wrong += short["wrong"] + whole["wrong"]
    if wrong:
        sys.exit(f"Winnable games called lost: {wrong}.")


if __name__ == "__main__":
    main()
