"""Whether a grade means something: it must rank the bots, and not flatter a game thrown early."""

import argparse
import statistics
from collections import Counter

import rescapes
from rescapes.core.intervals import normal
from rescapes.games import GAMES

# A bot for the first turns, then one for the rest.
PLAYERS = {
    "expert": ("expert", "expert"),
    "casual": ("casual", "casual"),
    "random": ("random", "random"),
    "random, then casual": ("random", "casual"),
}
EARLY = 8  # Turns.
FIRST_SEED = 7_000_000


def grade(name, early, late, seed):
    """With the default options. Among rivals, the second seat is `casual`."""
    game, bots = rescapes.new_game(name, seed=seed), {}
    while game.outcome is None:
        state = game.state
        level = early if state.turn <= EARLY else late
        level = level if state.box.cooperative or state.to_act == 0 else "casual"
        if level not in bots:
            bots[level] = rescapes.bot(level, seed)
        game.play(bots[level].choose(state))
    return rescapes.review(game).grade


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=GAMES.names)
    parser.add_argument("--games", type=int, default=100)
    given = parser.parse_args()
    for name in given.names:
        for player, bots in PLAYERS.items():
            grades = [grade(name, *bots, FIRST_SEED + number) for number in range(given.games)]
            costs = [100 * each.cost_per_turn for each in grades]
            low, high = normal(sum(costs), sum(cost**2 for cost in costs), len(costs))
            labels = dict(Counter(each.label for each in grades).most_common())
            mean = statistics.fmean(costs)
            print(f"{name}, {player}: {mean:.2f} ({low:.2f} to {high:.2f}) {labels}", flush=True)


if __name__ == "__main__":
    main()
