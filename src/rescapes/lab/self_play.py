"""Games that a network plays with itself, and what it should have thought of each position."""

from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rescapes.bots.config import config_for
from rescapes.bots.loading import new_search, one_thread
from rescapes.bots.lookahead import quick_lines
from rescapes.bots.network import Floats, Network, Weights, chances
from rescapes.bots.search.beam import Line, Search
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.bots.search.heuristics import hash_combine
from rescapes.bots.search.rollouts import Dice, luck
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE
from rescapes.core.queries import win_share
from rescapes.games import new_state

# A team's win is worth slightly more sooner, so that a bot far ahead still gets on with it.
# Not a rival's: the seats' chances must add up to 1.
PATIENCE = 0.998
# Luck is only an estimate: taking out this much of it left the least noise.
LUCK_TAKEN = 0.65
# A rival plan is one of so many that really differ, and at most so far behind, in log odds.
RIVALS, RIVAL_DOUBT = 4, 0.6
RIVALLED = 0.25  # The share of decisions that try one, in a game that isn't cooperative.


@dataclass(frozen=True)
class Round:
    game: str
    weights: Weights
    games: int
    width: int
    seed: int
    has_rivals: bool = False


class Rival(NamedTuple):
    """A plan that wasn't chosen, played until the next turn's plan on the same draws."""

    chosen: int  # The row of the plan that was.
    row: NDArray[np.float16]
    next_row: NDArray[np.float16]
    ending: tuple[float, float] | None  # In place of that row, if the game ended first.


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
    rivals: list[Rival] = field(default_factory=list)

    def targets(self, values: list[float], credit: float, td_lambda: float) -> Floats:
        """TD(λ), from the rows' chances. A lost game is worth `credit` times its progress."""
        targets = [0.0] * len(values)
        for row in reversed(range(len(values))):
            if row in self.endings:
                targets[row] = _worth(self.endings[row], credit)
            elif self.turns[row] == self.turns[row + 1]:
                targets[row] = targets[row + 1]
            else:
                later = td_lambda * targets[row + 1] + (1 - td_lambda) * values[row + 1]
                targets[row] = self.patience * later
            # Luck averages zero, so taking it out leaves the same lesson with much less noise.
            targets[row] -= LUCK_TAKEN * self.lucks.get(row, 0.0)
        return np.array(targets, np.float32)

    def gaps(self, network: Network, values: list[float], credit: float) -> Floats:
        """How much better each rival stands a turn later than the plan chosen does."""
        theirs = chances(network.evaluate(np.stack([rival.next_row for rival in self.rivals])))
        gaps = []
        for (row, _, _, ending), value in zip(self.rivals, theirs.tolist(), strict=True):
            while row not in self.endings and self.turns[row + 1] == self.turns[row]:
                row += 1
            own = _worth(self.endings[row], credit) if row in self.endings else values[row + 1]
            gaps.append((_worth(ending, credit) if ending else value) - own)
        return np.array(gaps, np.float32)


def _worth(ending: tuple[float, float], credit: float) -> float:
    share, progress = ending
    return share + (1 - share) * credit * progress


class _Note(NamedTuple):
    turn: int
    row: NDArray[np.float16]
    luck: float = 0.0
    rival: Rival | None = None


def play_round(task: Round) -> Experience:
    config, random = config_for(task.game), Random(task.seed)
    search = new_search(config, task.weights)
    rows: list[NDArray[np.float16]] = []
    found = Experience(np.empty(0, np.float16), [], {}, Counter(), Counter(), Counter())
    with one_thread():
        for _ in range(task.games):
            options = config.recipe.options(random)
            state = new_state(task.game, **options)
            state, sides = _SelfPlay(search, task, random).play(state)
            for seat, notes in sides.items():
                found.lucks.update(enumerate((note.luck for note in notes), len(rows)))
                for row, note in enumerate(notes, len(rows)):
                    found.rivals.extend([note.rival._replace(chosen=row)] if note.rival else [])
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


class _SelfPlay:
    def __init__(self, search: Search, task: Round, random: Random) -> None:
        self._search, self._task, self._random = search, task, random
        self._luck_samples = config_for(task.game).recipe.luck_samples
        self._seed = random.getrandbits(60)
        self._buffer = FeatureBuffer(search.buffer.width, 1)
        self._row = np.frombuffer(memoryview(self._buffer.cells))

    def play(self, state: State) -> tuple[State, dict[int, list[_Note]]]:
        search, samples = self._search, self._luck_samples
        sides: dict[int, list[_Note]] = {}
        turn, opening = NONE, None  # The opening is a turn before its first move.
        dice = Dice(self._random.getrandbits(60))
        dice.deal(state)
        while state.outcome is None:
            if is_first := state.turn != turn:
                turn, dice = state.turn, Dice(self._seed_of(state))
            lines = quick_lines(search, state, self._task.width)
            best = lines[0]
            if best.state.outcome is None and (len(lines) > 1 or not state.at_window):
                notes = sides.setdefault(0 if search.is_team else state.active, [])
                notes.append(_Note(turn, self._described(best.state)))
                # Among rivals, a turn has several decisions, and trying a plan takes a whole round.
                if self._task.has_rivals and (
                    is_first if search.is_team else turn and self._random.random() < RIVALLED
                ):
                    notes[-1] = notes[-1]._replace(rival=self._rival(state, lines))
                if samples and best.is_open and not best.state.at_window:
                    # Luck is judged on openings, so the network must learn those too.
                    notes += [] if opening is None else [_Note(turn, opening)]
                    found = luck(search, best, self._seed_of(state), samples)
                    notes[-1] = notes[-1]._replace(luck=found)
            before, state = state, best.played()
            dice.deal(state)
            if samples and state.outcome is None and state.turn > turn:
                search.heuristics.begin_search(before)
                opening = self._described(state)
        return state, sides

    def _seed_of(self, state: State) -> int:
        """Of its turn's draws, whichever plan led there."""
        return hash_combine(self._seed, state.turn)

    def _rival(self, root: State, lines: list[Line]) -> Rival | None:
        search, turn, seat = self._search, root.turn, root.active
        close = [line for line in lines if line.score > lines[0].score - RIVAL_DOUBT]
        others = search.varied(close, RIVALS + 1, 1)[1 : RIVALS + 1]
        if not (others := [line for line in others if line.state.outcome is None]):
            return None
        line, dice = self._random.choice(others), Dice(self._seed_of(root))
        row, state = self._described(line.state), line.played()
        dice.deal(state)
        while state.outcome is None:
            if state.turn != turn:
                turn, dice = state.turn, Dice(self._seed_of(state))
            line = quick_lines(search, state, self._task.width)[0]
            is_ours = search.is_team or state.active == seat
            if is_ours and turn > root.turn and line.state.outcome is None:
                return Rival(0, row, self._described(line.state), None)
            state = line.played()
            dice.deal(state)
        return Rival(0, row, row, (win_share(state, seat), search.heuristics.progress(state, seat)))

    def _described(self, state: State) -> NDArray[np.float16]:
        self._buffer.next = 0
        self._search.heuristics.describe(state, self._buffer)
        return self._row.astype(np.float16)
