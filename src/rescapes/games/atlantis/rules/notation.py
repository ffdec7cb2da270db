"""The game's verbs and events."""

from typing import Final

from rescapes.core.primitives.vocabulary import AMOUNT, SEATS, Form, Maybe, Names
from rescapes.games.atlantis.rules.components import (
    ANIMALS,
    CELLS,
    CORALS,
    RESULTS,
    SYMBOLS,
    TERRAINS,
)

PLACE: Final = 3
MOVE: Final = 4
JUMP: Final = 5
OVERBOARD: Final = 6
BOARD: Final = 7
SWIM: Final = 8
CLIMB: Final = 9
RIDE: Final = 10
LAND: Final = 11
SAIL: Final = 12
SINK: Final = 13
EVACUATE: Final = 14
SEND: Final = 15

# Which of a cell's pawns is meant, packed as its stance. No word means a swimmer free to swim.
STANCES: Final = Maybe(Names(["aboard", "tired", "jumped"]))

VERBS: Final = {
    PLACE: Form("place", cell=CELLS),
    MOVE: Form("move", cell=CELLS, to=CELLS),
    JUMP: Form("jump", cell=CELLS, to=CELLS),
    OVERBOARD: Form("overboard", cell=CELLS),
    BOARD: Form("board", cell=CELLS, stance=STANCES),
    SWIM: Form("swim", cell=CELLS, to=CELLS),
    CLIMB: Form("climb", cell=CELLS, to=CELLS),
    RIDE: Form("ride", cell=CELLS, to=CELLS, stance=STANCES),
    LAND: Form("land", cell=CELLS, stance=STANCES),
    SAIL: Form("sail", cell=CELLS, to=CELLS),
    SINK: Form("sink", cell=CELLS),
    EVACUATE: Form("evacuate", pawn=SEATS, to=CELLS),
    SEND: Form("send", cell=CELLS, to=CELLS),
}

# How a pawn of each stance reaches coral.
_WAYS: Final = Names(["swimming", "boat", "dolphin"])

PLACED: Final = Form("placed", seat=SEATS, cell=CELLS)
MOVED: Final = Form("moved", seat=SEATS, cell=CELLS, to=CELLS)
JUMPED_IN: Final = Form("jumped", seat=SEATS, cell=CELLS, to=CELLS)
WENT_OVERBOARD: Final = Form("went_overboard", seat=SEATS, cell=CELLS)
BOARDED: Final = Form("boarded", seat=SEATS, cell=CELLS)
SWAM: Final = Form("swam", seat=SEATS, cell=CELLS, to=CELLS)
CLIMBED: Final = Form("climbed", seat=SEATS, cell=CELLS, to=CELLS)
RODE: Final = Form("rode", seat=SEATS, cell=CELLS, to=CELLS)
LANDED: Final = Form("landed", seat=SEATS, cell=CELLS, coral=CORALS, by=_WAYS)
SAILED: Final = Form("sailed", seat=SEATS, cell=CELLS, to=CELLS)
MOVEMENT_SKIPPED: Final = Form("movement_skipped", seat=SEATS)

HEX_CHOSEN: Final = Form("hex_chosen", seat=SEATS, cell=CELLS, terrain=TERRAINS)
EVACUATED: Final = Form("evacuated", seat=SEATS, pawn=SEATS, cell=CELLS, to=CELLS)
PUT_TO_SEA: Final = Form("put_to_sea", seat=SEATS, pawn=SEATS, cell=CELLS, to=CELLS)
SANK: Final = Form("sank", cell=CELLS, terrain=TERRAINS, swimmers=AMOUNT)
SYMBOL_SHOWN: Final = Form("symbol_shown", cell=CELLS, terrain=TERRAINS, symbol=SYMBOLS)

SPUN: Final = Form("spun", seat=SEATS, result=RESULTS, animal=ANIMALS, steps=AMOUNT)
NO_ANIMAL: Final = Form("no_animal", animal=ANIMALS)
ANIMAL_STUCK: Final = Form("animal_stuck", animal=ANIMALS)
ANIMAL_MOVED: Final = Form("animal_moved", seat=SEATS, animal=ANIMALS, cell=CELLS, to=CELLS)
ANIMAL_DIVED: Final = Form("animal_dived", seat=SEATS, animal=ANIMALS, cell=CELLS, to=CELLS)

SWIMMER_LOST: Final = Form("swimmer_lost", seat=SEATS, cell=CELLS, cause=SYMBOLS)
CREW_LOST: Final = Form("crew_lost", seat=SEATS, cell=CELLS, cause=SYMBOLS)
BOAT_LOST: Final = Form("boat_lost", cell=CELLS, cause=SYMBOLS)
ANIMAL_LOST: Final = Form("animal_lost", animal=ANIMALS, cell=CELLS)
CAPSIZED: Final = Form("capsized", cell=CELLS, swimmers=AMOUNT)
PROTECTED: Final = Form("protected", cell=CELLS, animal=ANIMALS)
BOAT_SPARED: Final = Form("boat_spared", cell=CELLS, animal=ANIMALS)
SWIMMERS_SPARED: Final = Form("swimmers_spared", cell=CELLS)
