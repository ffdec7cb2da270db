"""The game's verbs and events."""

from typing import Final

from rescapes.core.primitives.vocabulary import AMOUNT, SEATS, Form, Names, SetOf
from rescapes.games.island.rules.components import CARDS, DECKS, ROLES, TILES, TREASURES
from rescapes.games.island.rules.layouts import GRID

MOVE: Final = 3
SHORE_UP: Final = 4
GIVE: Final = 5
CAPTURE: Final = 6
FLY: Final = 7
NAVIGATE: Final = 8
DISCARD: Final = 9
SWIM: Final = 10
SANDBAGS: Final = 11
LIFT: Final = 12
TAKE_OFF: Final = 13

VERBS: Final = {
    MOVE: Form("move", tile=TILES),
    SHORE_UP: Form("shore_up", tile=TILES),
    GIVE: Form("give", to=SEATS, card=CARDS.names),
    CAPTURE: Form("capture", treasure=TREASURES),
    FLY: Form("fly", tile=TILES),
    NAVIGATE: Form("navigate", pawn=SEATS, tile=TILES),
    DISCARD: Form("discard", card=CARDS.names),
    SWIM: Form("swim", tile=TILES),
    SANDBAGS: Form("sandbags", tile=TILES),
    LIFT: Form("lift", tile=TILES, pawns=SetOf(SEATS)),
    TAKE_OFF: Form("take_off"),
}

ROLE_DEALT: Final = Form("role_dealt", seat=SEATS, role=ROLES.names)
TILE_LAID: Final = Form("tile_laid", cell=GRID, tile=TILES)
PAWN_PLACED: Final = Form("pawn_placed", seat=SEATS, tile=TILES)
CARD_DEALT: Final = Form("card_dealt", seat=SEATS, card=CARDS.names)
MOVED: Final = Form("moved", seat=SEATS, tile=TILES)
FLEW: Final = Form("flew", seat=SEATS, tile=TILES)
SWAM: Final = Form("swam", seat=SEATS, tile=TILES)
NAVIGATED: Final = Form("navigated", seat=SEATS, pawn=SEATS, tile=TILES)
SHORED_UP: Final = Form("shored_up", seat=SEATS, tile=TILES)
GAVE: Final = Form("gave", seat=SEATS, to=SEATS, card=CARDS.names)
CAPTURED: Final = Form("captured", seat=SEATS, treasure=TREASURES)
DISCARDED: Final = Form("discarded", seat=SEATS, card=CARDS.names)
SANDBAGGED: Final = Form("sandbagged", seat=SEATS, tile=TILES)
LIFTED: Final = Form("lifted", seat=SEATS, pawns=SetOf(SEATS), tile=TILES)
TOOK_OFF: Final = Form("took_off", seat=SEATS)
CARD_DRAWN: Final = Form("card_drawn", seat=SEATS, card=CARDS.names)
WATERS_ROSE: Final = Form("waters_rose", level=AMOUNT, cards=AMOUNT)
FLOODS_RETURNED: Final = Form("floods_returned", count=AMOUNT)
FLOODED: Final = Form("flooded", tile=TILES)
SANK: Final = Form("sank", tile=TILES)
DECK_REBUILT: Final = Form("deck_rebuilt", deck=Names(DECKS))
