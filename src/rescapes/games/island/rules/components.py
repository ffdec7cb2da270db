"""What comes in the box."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import set_of
from rescapes.core.primitives.deck import LOTS, Cards, one_of_each
from rescapes.core.primitives.vocabulary import Names

TILE_CARDS: Final = one_of_each(
    [
        "fools_landing",
        "bronze_gate",
        "copper_gate",
        "gold_gate",
        "iron_gate",
        "silver_gate",
        "temple_of_the_moon",
        "temple_of_the_sun",
        "howling_garden",
        "whispering_garden",
        "cave_of_embers",
        "cave_of_shadows",
        "coral_palace",
        "tidal_palace",
        "breakers_bridge",
        "cliffs_of_abandon",
        "crimson_forest",
        "dunes_of_deception",
        "lost_lagoon",
        "misty_marsh",
        "observatory",
        "phantom_rock",
        "twilight_hollow",
        "watchtower",
    ]
)
TILES: Final = TILE_CARDS.names
TILE_COUNT: Final = 24
ALL_TILES: Final = (1 << TILE_COUNT) - 1
FOOLS_LANDING: Final = 0

# A treasure has the same number as its card.
TREASURE_TILES: Final = {
    "earth": ["temple_of_the_moon", "temple_of_the_sun"],
    "wind": ["howling_garden", "whispering_garden"],
    "fire": ["cave_of_embers", "cave_of_shadows"],
    "ocean": ["coral_palace", "tidal_palace"],
}
TREASURES: Final = Names(TREASURE_TILES)
TREASURE_COUNT: Final = 4
ALL_TREASURES: Final = 0b1111
SHRINES: Final = vec[i64](
    [set_of([TILES.numbers[tile] for tile in tiles]) for tiles in TREASURE_TILES.values()]
)

TREASURE_COPIES: Final = 5
SPECIAL_CARDS: Final = {"helicopter_lift": 3, "sandbags": 2, "waters_rise": 3}
MOST_COPIES: Final = 6  # Of a special card, under house rules.
CARDS: Final = Cards(
    dict.fromkeys(TREASURE_TILES, TREASURE_COPIES) | dict.fromkeys(SPECIAL_CARDS, MOST_COPIES)
)
LIFT_CARD: Final = 4
SANDBAGS_CARD: Final = 5
WATERS_RISE: Final = 6

START_TILES: Final = {
    "diver": "iron_gate",
    "engineer": "bronze_gate",
    "explorer": "copper_gate",
    "messenger": "silver_gate",
    "navigator": "gold_gate",
    "pilot": "fools_landing",
    "none": "fools_landing",
}
ROLES: Final = one_of_each(START_TILES)
STARTS: Final = vec[i64]([TILES.numbers[tile] for tile in START_TILES.values()])
DIVER: Final = 0
ENGINEER: Final = 1
EXPLORER: Final = 2
MESSENGER: Final = 3
NAVIGATOR: Final = 4
PILOT: Final = 5

# The marker starts on tick 1 for the first difficulty, on tick 2 for the second...
DIFFICULTIES: Final = Names(["novice", "normal", "elite", "legendary"])
FLOOD_TRACK: Final = vec[i64]([2, 2, 3, 3, 3, 4, 4, 5, 5])
LAST_TICK: Final = 10

CARDS_DEALT: Final = 2
FIRST_FLOODS: Final = 6

DECKS: Final = {
    "role": ROLES,
    "tile": TILE_CARDS,
    "flood": TILE_CARDS,
    "treasure": CARDS,
    "first": LOTS,
}
ROLE_DECK: Final = 0
TILE_DECK: Final = 1
FLOOD_DECK: Final = 2
TREASURE_DECK: Final = 3
LOT_DECK: Final = 4

REASONS: Final = ("escaped", "landing_sunk", "treasure_sunk", "drowned", "waters_rose")
