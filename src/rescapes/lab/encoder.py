"""Between a game and the arrays of learning libraries."""

import operator
from math import prod
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from rescapes import games
from rescapes.core.engine.observation import View
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, Cause, IllegalMove, quote
from rescapes.core.primitives.bits import NONE
from rescapes.core.queries import require_decision
from rescapes.core.text.fields import Fields
from rescapes.play.game import Game

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]


class Misuse(Cause):
    NOT_AN_ACTION = "'{action}' is not an action: give a whole number from 0 to {last}"
    ILLEGAL_ACTION = "action {action} is not legal now"
    OTHER_GAME = "this state is not from the game, or the options, that the encoder was made for"
    SEARCH_WOULD_CRASH = (
        "OpenSpiel's C++ mcts_search crashes on any game written in Python: "
        "call step, or use open_spiel.python.algorithms.mcts"
    )
    RESET_NEEDED = "call reset before step"
    NOT_ACTIONS = "give one whole number for each game: {count} in all"
    ILLEGAL_AMONG_ACTIONS = "action {action} is not legal now in game {game}, so nothing was played"
    NO_RIVALS = "{game} is cooperative, so there is nobody to play against"
    NO_PROGRESS = "{game} has no shaped reward: only a team's progress is measured"
    NO_AFTERSTATES = "this policy needs an environment made with observation='afterstates'"
    FAILED_GAME = "no data set was made, because in game {number}, {error}"


class Encoder:
    """For any state of the games that begin at `start`."""

    def __init__(self, start: State) -> None:
        self._start = start
        self._encoding = games.encoding(start)
        self._parts = self._encoding.parts(start)
        self.size = sum(prod(part.shape) for part in self._parts)
        sizes = [prod(part.shape) for part in self._parts]
        self.most = np.repeat([part.most for part in self._parts], sizes).astype(np.float32)
        self.actions: int = self._encoding.actions
        self.outcomes: int = self._encoding.outcomes
        self.longest: int = self._encoding.longest

    def observe(self, state: State, seat: int | None = None) -> Observation:
        """What a seat sees: by default the seat to act, or else the one whose turn it is."""
        self._check(state)
        if seat is None:
            seat = state.active if state.awaited == NONE else state.awaited
        elif type(seat) is not int or not 0 <= seat < state.players:
            seat = Fields({"seat": seat}, BadOptions).number("seat", 0, state.players - 1, 0)
        cells = self._encoding.observe(state, View(self.size, state.players, seat))
        observation: Observation = np.divide(np.frombuffer(memoryview(cells), np.int16), self.most)
        return observation

    def split(self, observation: Observation) -> dict[str, Observation]:
        """Views of the parts of an observation, or of a batch of them, by name."""
        batch = observation.shape[:-1]
        return {
            name: observation[..., first : first + prod(shape)].reshape(*batch, *shape)
            for name, first, shape, _ in self._parts
        }

    def mask(self, state: State) -> Mask:
        """1 for each legal action. There is none at a draw, or once the game is over."""
        self._check(state)
        return np.frombuffer(memoryview(self._encoding.mask(state)), np.int8).copy()

    def action(self, state: State, move: str | SupportsIndex) -> int:
        """The action for a legal move, as text or as an integer."""
        self._check_decision(state)
        return self._encoding.action(state, Game(state).check(move))

    def move(self, state: State, action: SupportsIndex) -> int:
        """The move for a legal action."""
        self._check_decision(state)
        try:
            number = NONE if isinstance(action, bool) else operator.index(action)
        except TypeError:
            number = NONE
        if not 0 <= number < self.actions:
            raise IllegalMove(Misuse.NOT_AN_ACTION, action=quote(action), last=self.actions - 1)
        move: int = self._encoding.move(state, number)
        if move == NONE:
            raise IllegalMove(Misuse.ILLEGAL_ACTION, action=number)
        return move

    def _check(self, state: State) -> None:
        if not isinstance(state, State) or not self._encoding.fits(state):
            raise BadOptions(Misuse.OTHER_GAME)

    def _check_decision(self, state: State) -> None:
        self._check(state)
        require_decision(state)

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoder, (self._start,)
