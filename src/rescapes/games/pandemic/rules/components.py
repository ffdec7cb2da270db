"""What comes in the box."""

import json
from importlib.resources import files
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import bit
from rescapes.core.primitives.deck import one_of_each
from rescapes.core.primitives.vocabulary import Names

MAP: Final[dict[str, Any]] = json.loads(
    files("rescapes.games.pandemic").joinpath("map.json").read_bytes()
)

# The map lists its cities colour by colour.
COLOURS: Final = Names(["blue", "yellow", "black", "red"])
COLOUR_COUNT: Final = 4
ALL_COLOURS: Final = 0b1111
CITIES_A_COLOUR: Final = 12

CITY_CARDS: Final = one_of_each([city["id"] for city in MAP["cities"]])
CITIES: Final = CITY_CARDS.names
CITY_COUNT: Final = 48
ALL_CITIES: Final = (1 << CITY_COUNT) - 1
ATLANTA: Final = 2
POPULATIONS: Final = vec[i64]([city["population"] for city in MAP["cities"]])


def _links() -> vec[i64]:
    links = vec[i64]([0] * CITY_COUNT)
    for one, other in MAP["links"]:
        links[CITIES.numbers[one]] |= bit(CITIES.numbers[other])
        links[CITIES.numbers[other]] |= bit(CITIES.numbers[one])
    return links


LINKS: Final = _links()


def colour_of(city: i64) -> i64:
    return city // CITIES_A_COLOUR


def cities_of(colour: i64) -> i64:
    return (bit(CITIES_A_COLOUR) - 1) << CITIES_A_COLOUR * colour


# A city has the same number as its two cards.
CARDS: Final = one_of_each(
    [
        *CITIES.names,
        "airlift",
        "government_grant",
        "forecast",
        "one_quiet_night",
        "resilient_population",
        "epidemic",
    ]
)
AIRLIFT_CARD: Final = 48
GRANT_CARD: Final = 49
FORECAST_CARD: Final = 50
QUIET_NIGHT_CARD: Final = 51
RESILIENT_CARD: Final = 52
EPIDEMIC: Final = 53
ALL_EVENTS: Final = 0b11111 << CITY_COUNT

ROLES: Final = one_of_each(
    [
        "contingency_planner",
        "dispatcher",
        "medic",
        "operations_expert",
        "quarantine_specialist",
        "researcher",
        "scientist",
    ]
)
PLANNER: Final = 0
DISPATCHER: Final = 1
MEDIC: Final = 2
OPERATIONS_EXPERT: Final = 3
QUARANTINE_SPECIALIST: Final = 4
RESEARCHER: Final = 5
SCIENTIST: Final = 6

# Each difficulty has one more epidemic than the one before.
DIFFICULTIES: Final = Names(["introductory", "standard", "heroic"])
FEWEST_EPIDEMICS: Final = 4
INFECTION_TRACK: Final = vec[i64]([2, 2, 2, 3, 3, 4, 4])
LAST_OUTBREAK: Final = 8

ACTIONS_A_TURN: Final = 4
CARDS_A_TURN: Final = 2
CARDS_FORECAST: Final = 6
CARDS_TO_CURE: Final = 5
CUBES_A_CITY: Final = 3  # Of one colour.
CUBES_A_COLOUR: Final = 24
FIRST_INFECTIONS: Final = 9
HAND_LIMIT: Final = 7
STATIONS: Final = 6


def cards_dealt(players: i64) -> i64:
    """4, 3 or 2 each, to 2, 3 or 4 players."""
    return 6 - players


DECKS: Final = {"role": ROLES, "infection": CITY_CARDS, "player": CARDS}
ROLE_DECK: Final = 0
INFECTION_DECK: Final = 1
PLAYER_DECK: Final = 2

REASONS: Final = ("cured", "outbreaks", "cubes", "cards")
