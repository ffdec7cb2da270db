"""Games that a network plays with itself, and what it should have thought of each position."""

from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rescapes.bots.config import config_for
from rescapes.bots.loading import new_search, one_thread
from rescapes.bots.network import Floats, Network, Weights, chances
from rescapes.bots.search.beam import Search
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.bots.search.rollouts import Dice, luck
from rescapes.core.engine.state import State
from rescapes.core.queries import win_share
from rescapes.games import new_state

# A team's win is worth slightly more sooner, so that a bot far ahead still gets on with it.
# Not a rival's: the seats' chances must add up to 1.
PATIENCE = 0.998
# Luck is only an estimate: taking out this much of it left the least noise.
LUCK_TAKEN = 0.65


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
    lucks: dict[int, float] = field(default_factory=dict)  # Of the draws that follow a row.

    def targets(self, network: Network, credit: float, td_lambda: float) -> Floats:
        """TD(λ). A lost game is worth `credit` times its progress."""
        values = chances(network.evaluate(self.rows)).tolist()
        targets = [0.0] * len(values)
        for row in reversed(range(len(values))):
            if row in self.endings:
                share, progress = self.endings[row]
                targets[row] = share + (1 - share) * credit * progress
            elif self.turns[row] == self.turns[row + 1]:
                targets[row] = targets[row + 1]
            else:
                later = td_lambda * targets[row + 1] + (1 - td_lambda) * values[row + 1]
                targets[row] = self.patience * later
            # Luck averages zero, so taking it out leaves the same lesson with much less noise.
            targets[row] -= LUCK_TAKEN * self.lucks.get(row, 0.0)
        return np.array(targets, np.float32)


class _Note(NamedTuple):
    turn: int
    row: NDArray[np.float16]
    luck: float = 0.0


def play_round(task: Round) -> Experience:
    config, random = config_for(task.game), Random(task.seed)
    search = new_search(config, task.weights)
    rows: list[NDArray[np.float16]] = []
    found = Experience(np.empty(0, np.float16), [], {}, Counter(), Counter(), Counter())
    with one_thread():
        for _ in range(task.games):
            options = config.training_options(random)
            state = new_state(task.game, **options)
            state, sides = _play(search, state, random, task.width, config.luck_samples)
            for seat, notes in sides.items():
                found.lucks.update(enumerate((note.luck for note in notes), len(rows)))
                rows += [note.row for note in notes]
                found.turns.extend(note.turn for note in notes)
                ending = win_share(state, seat), search.heuristics.progress(state, seat)
                found.endings[len(rows) - 1] = ending
            assert state.outcome is not None
            difficulty = options.get("difficulty", "")
            found.played[difficulty] += 1
            found.won[difficulty] += 0 in state.outcome.winners
            found.reasons[state.outcome.reason] += 1
    patience = PATIENCE if search.is_team else 1.0
    return replace(found, rows=np.stack(rows), patience=patience)


def _play(
    search: Search, state: State, random: Random, width: int, luck_samples: int
) -> tuple[State, dict[int, list[_Note]]]:
    buffer = FeatureBuffer(search.buffer.width, 1)
    row = np.frombuffer(memoryview(buffer.cells))

    def described(position: State) -> NDArray[np.float16]:
        buffer.next = 0
        search.heuristics.describe(position, buffer)
        return row.astype(np.float16)

    sides: dict[int, list[_Note]] = {}
    openings: dict[int, NDArray[np.float16]] = {}  # Each turn before its first move.
    dice = Dice(random.getrandbits(60))
    dice.deal(state)
    while state.outcome is None:
        lines = search.lines(state, width)
        best = lines[0]
        if best.state.outcome is None and (len(lines) > 1 or not state.at_window):
            notes = sides.setdefault(0 if search.is_team else state.active, [])
            notes.append(_Note(state.turn, described(best.state)))
            if luck_samples and best.is_open and not best.state.at_window:
                # Luck is judged on openings, so the network must learn those too.
                if state.turn in openings:
                    notes.append(_Note(state.turn, openings[state.turn]))
                seed = random.getrandbits(60)
                dice = Dice(seed)
                notes[-1] = notes[-1]._replace(luck=luck(search, best, seed, luck_samples))
        before, state = state, best.played()
        dice.deal(state)
        if luck_samples and state.outcome is None and state.turn > before.turn:
            search.heuristics.begin_search(before)
            openings[state.turn] = described(state)
    return state, sides
