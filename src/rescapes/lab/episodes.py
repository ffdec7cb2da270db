"""What Gymnasium's and PettingZoo's environments share."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np

from rescapes import games
from rescapes.core.errors import BadOptions, IllegalMove, Problem
from rescapes.core.extras import needing
from rescapes.core.primitives.vocabulary import Names
from rescapes.core.queries import win_share
from rescapes.core.text.fields import Fields
from rescapes.games import new_state
from rescapes.lab.encoder import Encoder, Mask, Misuse
from rescapes.lab.starts import start_of
from rescapes.play.dealer import Dealer
from rescapes.play.game import Game

with needing("lab"):
    from gymnasium import spaces

RENDER_MODES = Names(["ansi", "human"])
FORFEIT = -1.0  # Less than a loss, so that it is never a way out.


def versioned_id(name: str) -> str:
    start = new_state(name)
    return f"rescapes/{start.box.name.title()}-v{games.encoding(start).version}"


class Episodes:
    def __init__(self, name: str, render_mode: str | None, options: Mapping[str, Any]) -> None:
        self._start = start_of(name, options)
        self.encoder = Encoder(self._start)
        mode = Fields({"render_mode": render_mode}, BadOptions).word("render_mode", RENDER_MODES)
        self.render_mode = None if render_mode is None else RENDER_MODES.say(mode)
        self._deal(None)

    def render(self) -> Any:
        if self.render_mode == "human":
            return print(self.game)
        return str(self.game)

    def _observations(self) -> spaces.Space[Any]:
        return spaces.Box(0, 1, (self.encoder.size,), np.float32)

    def _deal(self, seed: int | None) -> None:
        self.game = Game(self._start, Dealer(seed))
        self.game.deal()
        self._offender: int | None = None

    def _act(self, action: SupportsIndex) -> None:
        """Makes the move and the draws that follow. An action that the mask forbids forfeits."""
        game = self.game
        if self._offender is not None:
            raise IllegalMove(Problem.GAME_OVER)
        try:
            move = self.encoder.move(game.state, action)
        except IllegalMove as error:
            if error.cause is not Misuse.ILLEGAL_ACTION:
                raise
            self._offender = game.state.to_act
        else:
            game.apply(move)
            game.deal()

    def _reason(self) -> str | None:
        """Why the episode is over, if it is."""
        if self._offender is not None:
            return "illegal_action"
        outcome = self.game.state.outcome
        return outcome.reason if outcome else None

    def _reward(self, seat: int) -> float:
        return FORFEIT if seat == self._offender else win_share(self.game.state, seat)

    def _mask(self, is_asked: bool = True) -> Mask:
        if is_asked and self._offender is None:
            return self.encoder.mask(self.game.state)
        return np.zeros(self.encoder.actions, np.int8)

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()


def next_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))
