"""Measures the engine on random games: four players, default options, one core, CPU time."""

import random
import time
import tracemalloc
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from typing import Any

from rescapes.core.build import COMPILED
from rescapes.core.engine.playout import Luck, play_games
from rescapes.core.engine.state import State
from rescapes.games import new_state

YARDSTICK = "yardstick"
PLAYERS = 4

# Every figure is taken in slices, in turn, so that a noisy moment weighs on all of them alike.
_ROUNDS = 10
_BATCH = 10

Report = dict[str, dict[str, Any]]


class _Rate:
    def __init__(self, work: Callable[[], int]) -> None:
        self._work = work
        self.done = 0
        self.calls = 0
        self.seconds = 0.0

    def run(self, seconds: float) -> None:
        began = time.process_time()
        while (spent := time.process_time() - began) < seconds:
            self.done += self._work()
            self.calls += 1
        self.seconds += spent

    @property
    def per_second(self) -> int:
        return round(self.done / self.seconds)


def measure(games: Iterable[str], seconds: float) -> Report:
    starts = [new_state(game, players=PLAYERS) for game in games]
    rates = {start.box.name: _engine_rates(start) for start in starts}
    if find_spec("pyspiel"):
        rates[YARDSTICK] = _hanabi_rates()
    for _ in range(_ROUNDS):
        for group in rates.values():
            for rate in group.values():
                rate.run(seconds / _ROUNDS)

    report: Report = {
        name: {f"{figure}_per_second": rate.per_second for figure, rate in group.items()}
        for name, group in rates.items()
    }
    for start in starts:
        inside = rates[start.box.name]["decisions"]
        report[start.box.name] |= {
            "compiled": COMPILED,
            "games_per_second": round(inside.calls * _BATCH / inside.seconds, 1),
            "state_bytes": _size(_in_mid_game(start)),
        }
    return report


def _engine_rates(start: State) -> dict[str, _Rate]:
    luck, chooser = Luck(1), random.Random(1)

    def from_python() -> int:
        state, decisions = start.copy(), 0
        while state.outcome is None:
            if state.is_chance:
                state.apply(state.pick_draw(chooser.getrandbits(32)))
            else:
                state.apply(chooser.choice(state.legal_moves()))
                decisions += 1
        return decisions

    return {
        "decisions": _Rate(lambda: play_games(start, _BATCH, luck)),
        "python_decisions": _Rate(from_python),
        "copies": _copies(_in_mid_game(start).copy),
    }


def _hanabi_rates() -> dict[str, _Rate]:
    import pyspiel

    game, chooser = pyspiel.load_game("hanabi", {"players": PLAYERS}), random.Random(1)

    def play(state: Any, most: float) -> int:
        # Weighting Hanabi's draws would halve its rate and flatter ours, so they are uniform.
        decisions = 0
        while not state.is_terminal() and decisions < most:
            decisions += not state.is_chance_node()
            state.apply_action(chooser.choice(state.legal_actions()))
        return decisions

    under_way = game.new_initial_state()
    play(under_way, 2)
    return {
        "decisions": _Rate(lambda: play(game.new_initial_state(), float("inf"))),
        "copies": _copies(under_way.clone),
    }


def _copies(copy: Callable[[], object]) -> _Rate:
    def work() -> int:
        for _ in range(1000):
            copy()
        return 1000

    return _Rate(work)


def _in_mid_game(start: State) -> State:
    state, chooser = start.copy(), random.Random(1)
    while state.turn < PLAYERS and state.outcome is None:
        state.apply(chooser.choice(state.legal_moves()))
    return state


def _size(state: State) -> int:
    """The memory that one more copy takes."""
    copies: list[State | None] = [None] * 1000
    tracemalloc.start()
    for place in range(len(copies)):
        copies[place] = state.copy()
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return used // len(copies)
