"""Between learners and bots: a trained policy takes a seat, and a bot's games become data."""

from collections.abc import Callable, Collection
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from rescapes.bots.base import allowed_moves
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions
from rescapes.core.queries import win_share
from rescapes.games import encoding as encoding_of
from rescapes.lab.encoder import Encoder, Mask, Misuse, Observation
from rescapes.lab.features import observer
from rescapes.lab.simulation import simulate
from rescapes.play.replay import replay

__all__ = ["Policy", "dataset"]


class Policy:
    """A bot made of a function from an observation and a mask to an action.

    `observation` is the one that it was trained on. Subclass it, with no argument left to give.
    """

    def __init__(
        self, act: Callable[[Observation, Mask], SupportsIndex], observation: str = "state"
    ) -> None:
        self._act = act
        self._kind = observer({"observation": observation})
        self._encoder: Encoder | None = None

    def choose(
        self, state: State, seats: Collection[int] | None = None, refused: Collection[int] = ()
    ) -> int | None:
        if not (moves := allowed_moves(state, seats, refused)) or (
            seats and state.awaited not in seats
        ):
            return None
        encoding, encoder = encoding_of(state), self._encoder or Encoder(state)
        self._encoder = encoder
        mask = np.zeros(encoder.actions, np.int8)
        mask[[encoding.action(state, move) for move in moves]] = 1
        seen = (self._kind(state) if self._kind else encoder).observe(state)
        return encoder.move(state, int(self._act(seen, mask)))


def dataset(
    game: str, /, bot: object = "expert", games: int = 100, seed: int = 0, **options: Any
) -> dict[str, NDArray[Any]]:
    """Every decision of a batch: its observation, mask and action, its game, and its seat's win."""
    columns: dict[str, list[Any]] = {
        name: [] for name in ("observations", "masks", "actions", "games", "wins")
    }
    kind = observer(options)
    encoder: Encoder | None = None
    for row in simulate(game, bot, games, seed, keep=["all"], **options):
        if row["error"]:  # Leaving the game out would bias the data.
            raise BadOptions(Misuse.FAILED_GAME, number=row["number"], error=row["error"])
        played = replay(row["record"])
        state, encoder = played.start.copy(), encoder or Encoder(played.start)
        observe = (kind(state) if kind else encoder).observe
        for move in played.history:
            if not state.is_chance:
                win = win_share(played.state, state.awaited)
                cells = (
                    observe(state),
                    encoder.mask(state),
                    encoder.action(state, move),
                    row["number"],
                    win,
                )
                for column, cell in zip(columns.values(), cells, strict=True):
                    column.append(cell)
            state.apply(move)
    return {name: np.array(column) for name, column in columns.items()}
