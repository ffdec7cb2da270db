"""Counts the times that a pawn spends one turn walking away, and its next turn walking back."""

import argparse
from collections import Counter
from typing import NamedTuple

import rescapes
from rescapes.coach.win_chance import WinChance
from rescapes.core.primitives.moves import is_closing

GAMES = ["island", "desert", "pandemic"]
WALKING = {"move", "fly", "drive", "shuttle_flight"}
DECIDED = 3.0  # In log odds: 95%.


class Turn(NamedTuple):
    opinion: float
    places: list[int]  # Of the active pawn, before each move.
    verbs: set[str]

    def is_a_walk(self):
        return bool(self.verbs) and self.verbs <= WALKING


def turns_of(name, level, seed):
    """Easy games are often all but won, and hard ones with few actions all but lost."""
    levels = rescapes.new_state(name).box.options["difficulty"]
    hard = {"difficulty": levels[-1], "house": {"actions": 2}}
    options = hard if seed % 2 else {"difficulty": levels[0]}
    game = rescapes.new_game(name, seed=seed, players=2 + seed % 3, **options)
    bot, coach, turns = rescapes.bot(level, seed), WinChance(name), {}
    while game.outcome is None:
        state = game.state
        if state.turn not in turns:
            turns[state.turn] = Turn(coach.opinion(state), [], set())
        turn, move = turns[state.turn], bot.choose(state)
        turn.places.append(state.pawns[state.active])
        if not is_closing(move):
            turn.verbs.add(state.text(move).split()[1])
        game.play(move)
    return list(turns.values()), game.state.players


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--games", type=int, default=60)
    given = parser.parse_args()
    for name in GAMES:
        seen, walks, shuffles = Counter(), Counter(), Counter()
        for seed in range(given.games):
            turns, players = turns_of(name, given.bot, seed)
            for first, second in zip(turns, turns[players:], strict=False):
                kind = "open"
                if abs(first.opinion) > DECIDED:
                    kind = "all but won" if first.opinion > 0 else "all but lost"
                is_back = second.is_a_walk() and second.places[-1] == first.places[0]
                seen[kind] += 1
                walks[kind] += first.is_a_walk()
                shuffles[kind] += first.is_a_walk() and is_back
        for kind, count in sorted(seen.items()):
            print(f"{name}, {kind}: {count} turns, {walks[kind]} walks, {shuffles[kind]} undone")


if __name__ == "__main__":
    main()
