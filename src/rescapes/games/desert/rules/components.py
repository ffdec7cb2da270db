"""What comes in the box."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import set_of
from rescapes.core.primitives.deck import LOTS, Cards, one_of_each
from rescapes.core.primitives.vocabulary import Names
from rescapes.games.desert.rules.grid import CELLS, COMPASS

TILE_COUNT: Final = 24
BACKS: Final = Cards({"crash_site": 1, "oasis": 3, "dunes": 20})
CRASH_SITE: Final = 0
OASIS: Final = 1
DUNES: Final = 2

PARTS: Final = Names(["propeller", "engine", "solar_crystal", "navigation_deck"])
PART_COUNT: Final = 4
ALL_PARTS: Final = 0b1111

_CLUES: Final = {f"{part}_{line}": 1 for part in PARTS.names for line in ("row", "column")}
FACES: Final = Cards({"well": 2, "mirage": 1, "gear": 9, "tunnel": 3, "launch_pad": 1, **_CLUES})
WELL: Final = 0
MIRAGE: Final = 1
GEAR: Final = 2
TUNNEL: Final = 3
LAUNCH_PAD: Final = 4
FIRST_CLUE: Final = 5  # Then each part's row and column.

# The faces that lie under each kind of back.
_OASIS_FACES: Final = FACES.run[WELL] | FACES.run[MIRAGE]
POOLS: Final = vec[i64](
    [FACES.first[GEAR], _OASIS_FACES, FACES.remove(FACES.all & ~_OASIS_FACES, GEAR)]
)

BLOCKING_SAND: Final = 2
FIRST_SAND: Final = set_of(
    [CELLS.numbers[cell] for cell in ("a3", "b2", "b4", "c1", "c5", "d2", "d4", "e3")]
)

# A wind is named for the way that the tiles slide, and for how many do.
STRONGEST_WIND: Final = 3
WINDS: Final = {f"wind_{way}_{tiles}": (way, tiles) for way in COMPASS for tiles in (1, 2, 3)}
# With as many copies as house rules allow.
_WIND_COPIES: Final = {name: 4 if tiles == 1 else 3 for name, (_, tiles) in WINDS.items()}
STORM_CARDS: Final = Cards({**_WIND_COPIES, "sun_beats_down": 8, "storm_picks_up": 8})
SUN_BEATS_DOWN: Final = 12
STORM_PICKS_UP: Final = 13

# By player count, the cards drawn at each tick. The tick after the last one loses.
STORM_TRACKS: Final = {
    2: vec[i64]([2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6]),
    3: vec[i64]([2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6]),
    4: vec[i64]([2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6]),
    5: vec[i64]([2, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6]),
}
# The marker starts on tick 1 for the first difficulty, on tick 2 for the second...
DIFFICULTIES: Final = Names(["novice", "normal", "elite", "legendary"])

EQUIPMENT: Final = Cards(
    {
        "dune_blaster": 3,
        "jet_pack": 3,
        "solar_shield": 2,
        "terrascope": 2,
        "secret_water_reserve": 1,
        "time_throttle": 1,
    }
)
DUNE_BLASTER: Final = 0
JET_PACK: Final = 1
SOLAR_SHIELD: Final = 2
TERRASCOPE: Final = 3
WATER_RESERVE: Final = 4
TIME_THROTTLE: Final = 5

ROLE_CANTEENS: Final = {
    "archeologist": 3,
    "climber": 3,
    "explorer": 4,
    "meteorologist": 4,
    "navigator": 4,
    "water_carrier": 5,
    "none": 4,
}
USUAL_CANTEEN: Final = 4
LARGEST_CANTEEN: Final = 9  # Under house rules.
ROLES: Final = one_of_each(ROLE_CANTEENS)
ARCHEOLOGIST: Final = 0
CLIMBER: Final = 1
EXPLORER: Final = 2
METEOROLOGIST: Final = 3
NAVIGATOR: Final = 4
WATER_CARRIER: Final = 5

THROTTLE_ACTIONS: Final = 2
NAVIGATOR_STEPS: Final = 3
WATER_FOUND: Final = 2  # At a well, or in the reserve.
GIFTS_A_TURN: Final = 10  # For each seat, so that every game ends.

DECKS: Final = {
    "role": ROLES,
    "tile": BACKS,
    "face": FACES,
    "storm": STORM_CARDS,
    "equipment": EQUIPMENT,
    "first": LOTS,
}
ROLE_DECK: Final = 0
TILE_DECK: Final = 1
FACE_DECK: Final = 2
STORM_DECK: Final = 3
EQUIPMENT_DECK: Final = 4
LOT_DECK: Final = 5

REASONS: Final = ("escaped", "thirst", "buried", "swept_away")
