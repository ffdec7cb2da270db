"""What comes in the box. The board, the symbols and the spinner are read from one data file."""

import json
from importlib.resources import files
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.deck import LOTS
from rescapes.core.primitives.vocabulary import Names

RECONSTRUCTION: Final[dict[str, Any]] = json.loads(
    files("rescapes.games.atlantis").joinpath("reconstruction.json").read_text("utf-8")
)

MOST_PAWNS: Final = 15  # For each seat, under house rules. A cell counts up to 63 swimmers.
CAPACITY: Final = 3  # Of a hex or a boat.
BEACH_CAPACITY_IN_SET_UP: Final = 1
STALEMATE_ROUNDS: Final = 20

# In the order in which they sink.
TERRAINS: Final = Names(["beach", "hill", "mountain"])
BEACH: Final = 0

# An animal has the same number as its symbol.
ANIMALS: Final = Names(["dolphin", "shark", "octopus", "monster"])
SYMBOLS: Final = Names([*ANIMALS.names, "boat", "whirlpool"])
DOLPHIN: Final = 0
SHARK: Final = 1
OCTOPUS: Final = 2
MONSTER: Final = 3
BOAT: Final = 4
WHIRLPOOL: Final = 5
ANIMAL_COUNT: Final = 4
SYMBOL_COUNT: Final = 6

CELLS: Final = Names([cell["id"] for cell in RECONSTRUCTION["cells"]])
CORALS: Final = Names([coral["id"] for coral in RECONSTRUCTION["corals"]])

DIRECTIONS: Final = ((0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1))


def _neighbours() -> vec[vec[i64]]:
    places = {(cell["q"], cell["r"]): n for n, cell in enumerate(RECONSTRUCTION["cells"])}
    rings = [[(q + across, r + down) for across, down in DIRECTIONS] for q, r in places]
    return vec[vec[i64]]([vec[i64]([places[p] for p in ring if p in places]) for ring in rings])


def _corals_by_cell() -> vec[i64]:
    corals = vec[i64]([NONE] * len(CELLS))
    for number, coral in enumerate(RECONSTRUCTION["corals"]):
        corals[CELLS.numbers[coral["landing"]]] = number
    return corals


# By cell: its neighbours, the hex that it starts under, and the coral that is reached from it.
BESIDE: Final = _neighbours()
TERRAIN_AT: Final = vec[i64](
    [
        NONE if cell["terrain"] == "sea" else TERRAINS.numbers[cell["terrain"]]
        for cell in RECONSTRUCTION["cells"]
    ]
)
CORAL_AT: Final = _corals_by_cell()

STARTING_BOATS: Final = {
    int(players): [CELLS.numbers[cell] for cell in cells]
    for players, cells in RECONSTRUCTION["starting_boats"].items()
}

# A result is an animal and how far it goes, such as `shark_2`. Several sectors may show one.
RESULTS: Final = Names(
    [f"{name}_{far}" for name in ANIMALS.names for far in ("1", "2", "3", "dive")]
)
DIVE: Final = 0
ANIMAL_SPUN: Final = vec[i64]([ANIMALS.numbers[name.split("_")[0]] for name in RESULTS.names])
STEPS_SPUN: Final = vec[i64](
    [DIVE if name.endswith("_dive") else int(name.split("_")[1]) for name in RESULTS.names]
)

DECKS: Final = {"symbol": SYMBOLS, "spinner": RESULTS, "first": LOTS.names}
SYMBOL_DECK: Final = 0
SPINNER_DECK: Final = 1
LOT_DECK: Final = 2

REASONS: Final = ("all_ashore", "hurricane", "stalemate")
