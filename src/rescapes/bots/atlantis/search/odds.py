"""The odds of the spinner, and of the symbols under the hexes."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.bots.atlantis.search.distances import ONLY_BY_DIVING
from rescapes.games.atlantis.rules.board import Board
from rescapes.games.atlantis.rules.components import (
    ANIMAL_COUNT,
    ANIMAL_SPUN,
    DIVE,
    SECTORS,
    STEPS_SPUN,
    SYMBOL_COUNT,
)


def _spinner_odds() -> vec[float]:
    odds = [0.0] * (ANIMAL_COUNT * ONLY_BY_DIVING)
    for result in SECTORS:
        steps = STEPS_SPUN[result]
        if steps == DIVE or steps > ONLY_BY_DIVING:
            steps = ONLY_BY_DIVING
        odds[ANIMAL_SPUN[result] * ONLY_BY_DIVING + steps - 1] += 1.0 / float(len(SECTORS))
    return vec[float](odds)


SPUN: Final = _spinner_odds()  # By animal, then by steps from 1 to a dive.


def odds_of_reaching(animal: i64, steps: i64) -> float:
    """That one spin lets an animal in play go so far."""
    odds = 0.0
    for spun in range(max(steps, 1) - 1, ONLY_BY_DIVING):
        odds += SPUN[animal * ONLY_BY_DIVING + spun]
    return odds


def odds_of_showing(board: Board, terrain: i64, symbol: i64) -> float:
    total: i64 = 0
    for place in range(terrain * SYMBOL_COUNT, (terrain + 1) * SYMBOL_COUNT):
        total += board.hidden[place]
    return float(board.hidden[terrain * SYMBOL_COUNT + symbol]) / float(total)
