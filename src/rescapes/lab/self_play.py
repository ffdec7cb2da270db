"""Games that a network plays with itself, and what it should have thought of each position."""

from collections import Counter
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from rescapes.bots.brain import new_search, one_thread
from rescapes.bots.foresight import Dice
from rescapes.bots.mind import mind_for
from rescapes.bots.network import Floats, Network, Weights, chances
from rescapes.bots.search import Search
from rescapes.bots.sheet import Sheet
from rescapes.core.state import State
from rescapes.games import new_state

# A team's win is worth slightly more sooner, so that a bot far ahead still gets on with it.
# Not a rival's: the seats' chances must add up to 1.
PATIENCE = 0.998


@dataclass(frozen=True)
class Round:
    game: str
    weights: Weights
    games: int
    width: int
    seed: int


@dataclass(frozen=True)
class Experience:
    """The ends of the lines chosen. Each side's positions in one game follow each other."""

    rows: NDArray[np.float16]
    turns: list[int]
    endings: dict[int, tuple[float, float]]  # By last row: the share of the win, and the progress.
    played: Counter[str]  # By difficulty, as is `won`.
    won: Counter[str]
    reasons: Counter[str]
    patience: float = PATIENCE

    def targets(self, network: Network, credit: float, hindsight: float) -> Floats:
        """TD(λ). A lost game is worth `credit` times its progress."""
        values = chances(network.judge(self.rows)).tolist()
        targets = [0.0] * len(values)
        for row in reversed(range(len(values))):
            if row in self.endings:
                share, progress = self.endings[row]
                targets[row] = share + (1 - share) * credit * progress
            elif self.turns[row] == self.turns[row + 1]:
                targets[row] = targets[row + 1]
            else:
                later = hindsight * targets[row + 1] + (1 - hindsight) * values[row + 1]
                targets[row] = self.patience * later
        return np.array(targets, np.float32)


def play_round(task: Round) -> Experience:
    mind, random = mind_for(task.game), Random(task.seed)
    search = new_search(mind, task.weights)
    rows: list[NDArray[np.float16]] = []
    found = Experience(np.empty(0, np.float16), [], {}, Counter(), Counter(), Counter())
    with one_thread():
        for _ in range(task.games):
            options = mind.training_options(random)
            state = new_state(task.game, **options)
            state, sides = _play(search, state, Dice(random.getrandbits(60)), task.width)
            for seat, notes in sides.items():
                rows += [row for _, row in notes]
                found.turns.extend(turn for turn, _ in notes)
                ending = search.share(state, seat), search.eye.progress(state, seat)
                found.endings[len(rows) - 1] = ending
            assert state.outcome is not None
            difficulty = options.get("difficulty", "")
            found.played[difficulty] += 1
            found.won[difficulty] += 0 in state.outcome.winners
            found.reasons[state.outcome.reason] += 1
    patience = PATIENCE if search.is_team else 1.0
    return Experience(**{**vars(found), "rows": np.stack(rows), "patience": patience})


def _play(
    search: Search, state: State, dice: Dice, width: int
) -> tuple[State, dict[int, list[tuple[int, NDArray[np.float16]]]]]:
    sheet = Sheet(search.sheet.width, 1)
    row = np.frombuffer(memoryview(sheet.cells))
    sides: dict[int, list[tuple[int, NDArray[np.float16]]]] = {}
    dice.deal(state)
    while state.outcome is None:
        lines = search.lines(state, width)
        best = lines[0]
        if best.state.outcome is None and (len(lines) > 1 or not state.at_window):
            sheet.next = 0
            search.eye.describe(best.state, sheet)
            side = 0 if search.is_team else state.active
            sides.setdefault(side, []).append((state.turn, row.astype(np.float16)))
        state = best.played()
        dice.deal(state)
    return state, sides
