"""Times the engine, the expert and the coach. `site` runs this natively and in Pyodide."""

import time

import rescapes
from rescapes.core.engine.playout import Luck, play_games
from rescapes.games import GAMES

SECONDS, TURNS = 0.5, 9


def decisions_a_second(name):
    start, luck, decisions = rescapes.new_state(name, players=4), Luck(1), 0
    began = time.perf_counter()
    while (spent := time.perf_counter() - began) < SECONDS:
        decisions += play_games(start, 20, luck)
    return round(decisions / spent)


def thought(name):
    """The expert's mean turn, and the slowest of a hint at each turn."""
    game, expert = rescapes.new_game(name, players=3, seed=1), rescapes.bot("expert", seed=1)
    spent, hints = 0.0, {}
    while game.outcome is None and (turn := game.state.turn) <= TURNS:
        began = time.perf_counter()
        if turn and turn not in hints:
            rescapes.advise(game.state)
            hints[turn] = time.perf_counter() - began
        else:
            game.play(expert.choose(game.state))
            spent += (time.perf_counter() - began) * bool(turn)
    return {"turn_s": round(spent / len(hints), 3), "hint_s": round(max(hints.values()), 2)}


def measure():
    return {name: {"decisions": decisions_a_second(name), **thought(name)} for name in GAMES.names}
