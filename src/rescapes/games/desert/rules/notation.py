"""The game's verbs and events."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import set_of
from rescapes.core.primitives.moves import by_verb
from rescapes.core.primitives.vocabulary import AMOUNT, SEATS, Form, Maybe, Names, Number
from rescapes.games.desert.rules.components import (
    BACKS,
    DECKS,
    EQUIPMENT,
    FACES,
    LARGEST_CANTEEN,
    PARTS,
    ROLES,
    STORM_CARDS,
)
from rescapes.games.desert.rules.grid import CELLS, COMPASS

MOVE: Final = 3
DIG: Final = 4
EXCAVATE: Final = 5
TAKE: Final = 6
NAVIGATE: Final = 7
SPARE: Final = 8
LOOK: Final = 9
REFILL: Final = 10
BOTTOM: Final = 11
PLACE: Final = 12
GIVE_WATER: Final = 13
GIVE: Final = 14
BLAST: Final = 15
FLY: Final = 16
SHIELD: Final = 17
PEEK: Final = 18
OPEN_RESERVE: Final = 19
THROTTLE: Final = 20

# The kinds of verb, as bit sets.
ACTIONS: Final = set_of([MOVE, DIG, EXCAVATE, TAKE, NAVIGATE, SPARE, LOOK, REFILL])
_CARDS_PLAYED: Final = {
    verb: EQUIPMENT.names.numbers[card]
    for verb, card in [
        (BLAST, "dune_blaster"),
        (FLY, "jet_pack"),
        (SHIELD, "solar_shield"),
        (PEEK, "terrascope"),
        (OPEN_RESERVE, "secret_water_reserve"),
        (THROTTLE, "time_throttle"),
    ]
}
PLAYING_A_CARD: Final = set_of(list(_CARDS_PLAYED))
CARD_PLAYED: Final = by_verb(_CARDS_PLAYED)
VERB_PLAYING: Final = vec[i64](sorted(_CARDS_PLAYED, key=_CARDS_PLAYED.__getitem__))

ALONE: Final = 0  # A passenger is packed as a seat + 1.
_PASSENGER: Final = Maybe(SEATS)

VERBS: Final = {
    MOVE: Form("move", cell=CELLS, passenger=_PASSENGER),
    DIG: Form("dig", cell=CELLS),
    EXCAVATE: Form("excavate"),
    TAKE: Form("take", part=PARTS),
    NAVIGATE: Form("navigate", pawn=SEATS, cell=CELLS, passenger=_PASSENGER),
    SPARE: Form("spare"),
    LOOK: Form("look"),
    REFILL: Form("refill"),
    BOTTOM: Form("bottom", card=STORM_CARDS.names),
    PLACE: Form("place", card=STORM_CARDS.names),
    GIVE_WATER: Form("give_water", to=SEATS, amount=Number(LARGEST_CANTEEN)),
    GIVE: Form("give", to=SEATS, card=EQUIPMENT.names),
    BLAST: Form("dune_blaster", cell=CELLS),
    FLY: Form("jet_pack", cell=CELLS, passenger=_PASSENGER),
    SHIELD: Form("solar_shield"),
    PEEK: Form("terrascope", cell=CELLS),
    OPEN_RESERVE: Form("secret_water_reserve"),
    THROTTLE: Form("time_throttle"),
}

ROLE_DEALT: Final = Form("role_dealt", seat=SEATS, role=ROLES.names)
TILE_LAID: Final = Form("tile_laid", cell=CELLS, back=BACKS.names)
PAWN_PLACED: Final = Form("pawn_placed", seat=SEATS, cell=CELLS, water=AMOUNT)

MOVED: Final = Form("moved", seat=SEATS, cell=CELLS)
NAVIGATED: Final = Form("navigated", seat=SEATS, pawn=SEATS, cell=CELLS)
CARRIED: Final = Form("carried", seat=SEATS, pawn=SEATS, cell=CELLS)
DUG: Final = Form("dug", seat=SEATS, cell=CELLS, amount=AMOUNT)
EXCAVATED: Final = Form("excavated", seat=SEATS, cell=CELLS, face=FACES.names)
EQUIPMENT_FOUND: Final = Form("equipment_found", seat=SEATS, card=EQUIPMENT.names)
PART_APPEARED: Final = Form("part_appeared", part=PARTS, cell=CELLS)
PART_TAKEN: Final = Form("part_taken", seat=SEATS, part=PARTS)
REFILLED: Final = Form("refilled", seat=SEATS, amount=AMOUNT)
CANTEEN_FULL: Final = Form("canteen_full", seat=SEATS)
GAVE_WATER: Final = Form("gave_water", seat=SEATS, to=SEATS, amount=AMOUNT)
GAVE: Final = Form("gave", seat=SEATS, to=SEATS, card=EQUIPMENT.names)

SPARED: Final = Form("spared", seat=SEATS, cards=AMOUNT)
LOOK_BEGAN: Final = Form("look_began", seat=SEATS, count=AMOUNT)
CARD_SEEN: Final = Form("card_seen", card=STORM_CARDS.names)
CARD_BOTTOMED: Final = Form("card_bottomed", seat=SEATS, card=STORM_CARDS.names)
CARD_PLACED: Final = Form("card_placed", seat=SEATS, card=STORM_CARDS.names, place=AMOUNT)
CARDS_RETURNED: Final = Form("cards_returned", count=AMOUNT)

PLAYED: Final = Form("played", seat=SEATS, card=EQUIPMENT.names)
BLASTED: Final = Form("blasted", seat=SEATS, cell=CELLS, amount=AMOUNT)
FLEW: Final = Form("flew", seat=SEATS, cell=CELLS)
SHIELD_RAISED: Final = Form("shield_raised", seat=SEATS)
SHIELD_ENDED: Final = Form("shield_ended", seat=SEATS)
PEEKED: Final = Form("peeked", cell=CELLS, face=FACES.names)
TIME_GAINED: Final = Form("time_gained", seat=SEATS, actions=AMOUNT)

STORM_DRAWN: Final = Form("storm_drawn", card=STORM_CARDS.names)
TILE_SLID: Final = Form("tile_slid", cell=CELLS, to=CELLS, direction=Names(COMPASS))
PART_LANDED: Final = Form("part_landed", part=PARTS, cell=CELLS)
WIND_STOPPED: Final = Form("wind_stopped", count=AMOUNT)
SAND_FELL: Final = Form("sand_fell", cell=CELLS, sand=AMOUNT)
PAWN_BURIED: Final = Form("pawn_buried", seat=SEATS)
SAND_RAN_OUT: Final = Form("sand_ran_out", cell=CELLS)
STORM_ROSE: Final = Form("storm_rose", tick=AMOUNT, cards=AMOUNT)
DRANK: Final = Form("drank", seat=SEATS, water=AMOUNT)
SHELTERED: Final = Form("sheltered", seat=SEATS)
SHIELDED: Final = Form("shielded", seat=SEATS)
RAN_DRY: Final = Form("ran_dry", seat=SEATS)
DECK_REBUILT: Final = Form("deck_rebuilt", deck=Names(DECKS))
