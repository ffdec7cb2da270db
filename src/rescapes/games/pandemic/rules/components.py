"""What comes in the box."""

import json
from importlib.resources import files
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.core.primitives.bits import bit
from rescapes.core.primitives.deck import LOTS, Cards, one_of_each
from rescapes.core.primitives.vocabulary import Names

MAP: Final[dict[str, Any]] = json.loads(
    files("rescapes.games.pandemic").joinpath("map.json").read_bytes()
)

# The map lists its cities colour by colour.
COLOURS: Final = Names(["blue", "yellow", "black", "red", "purple"])
COLOUR_COUNT: Final = 4  # Those that have cities.
ALL_COLOURS: Final = 0b1111
PURPLE: Final = 4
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
    return (bit(CITIES_A_COLOUR) - 1) << CITIES_A_COLOUR * colour & ALL_CITIES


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
        "borrowed_time",
        "commercial_travel_ban",
        "mobile_hospital",
        "new_assignment",
        "rapid_vaccine_deployment",
        "reexamined_research",
        "remote_treatment",
        "special_orders",
    ]
)
AIRLIFT_CARD: Final = 48
GRANT_CARD: Final = 49
FORECAST_CARD: Final = 50
QUIET_NIGHT_CARD: Final = 51
RESILIENT_CARD: Final = 52
EPIDEMIC: Final = 53
BORROWED_TIME_CARD: Final = 54
TRAVEL_BAN_CARD: Final = 55
HOSPITAL_CARD: Final = 56
ASSIGNMENT_CARD: Final = 57
VACCINE_CARD: Final = 58
REEXAMINED_CARD: Final = 59
REMOTE_CARD: Final = 60
ORDERS_CARD: Final = 61
BASE_EVENTS: Final = 0b11111 << AIRLIFT_CARD
BRINK_EVENTS: Final = 0b11111111 << BORROWED_TIME_CARD
ALL_EVENTS: Final = BASE_EVENTS | BRINK_EVENTS
EVENTS_A_PLAYER: Final = 2  # With On the Brink.

# No hand ever holds a mutation event, so they need no place in a set of cards.
MUTATIONS: Final = Names(["mutation_threatens", "mutation_spreads", "mutation_intensifies"])
THREATENS: Final = 0
SPREADS: Final = 1
ALL_MUTATIONS: Final = 0b111
FIRST_MUTATION: Final = 62
PLAYER_CARDS: Final = Names([*CARDS.names.names, *MUTATIONS.names])

INFECTION_CARDS: Final = Cards(dict.fromkeys(CITIES.names, 1) | {"mutation": 2})
MUTATION_CARD: Final = 48
MUTATION_CARDS: Final = 0b11 << MUTATION_CARD

VIRULENT_CARDS: Final = one_of_each(
    [
        "chronic_effect",
        "complex_molecular_structure",
        "government_interference",
        "rate_effect",
        "slippery_slope",
        "hidden_pocket",
        "unacceptable_loss",
        "uncounted_populations",
    ]
)
CHRONIC_EFFECT: Final = 0
COMPLEX_STRUCTURE: Final = 1
INTERFERENCE: Final = 2
RATE_EFFECT: Final = 3
SLIPPERY_SLOPE: Final = 4
HIDDEN_POCKET: Final = 5
UNACCEPTABLE_LOSS: Final = 6
UNCOUNTED_POPULATIONS: Final = 7
LASTING_EFFECTS: Final = 0b11111

ROLES: Final = one_of_each(
    [
        "contingency_planner",
        "dispatcher",
        "medic",
        "operations_expert",
        "quarantine_specialist",
        "researcher",
        "scientist",
        "archivist",
        "containment_specialist",
        "epidemiologist",
        "field_operative",
        "generalist",
        "troubleshooter",
        "none",
    ]
)
PLANNER: Final = 0
DISPATCHER: Final = 1
MEDIC: Final = 2
OPERATIONS_EXPERT: Final = 3
QUARANTINE_SPECIALIST: Final = 4
RESEARCHER: Final = 5
SCIENTIST: Final = 6
ARCHIVIST: Final = 7
CONTAINMENT_SPECIALIST: Final = 8
EPIDEMIOLOGIST: Final = 9
FIELD_OPERATIVE: Final = 10
GENERALIST: Final = 11
TROUBLESHOOTER: Final = 12
BASE_ROLES: Final = 0b1111111
BRINK_ROLES: Final = 0b111111 << ARCHIVIST

# Each difficulty has one more epidemic than the one before.
DIFFICULTIES: Final = Names(["introductory", "standard", "heroic", "legendary"])
FEWEST_EPIDEMICS: Final = 4
INFECTION_TRACK: Final = vec[i64]([2, 2, 2, 3, 3, 4, 4])


def rate_after(epidemics: i64) -> i64:
    """The marker stops at the end of its track."""
    return INFECTION_TRACK[min(epidemics, len(INFECTION_TRACK) - 1)]


CARDS_A_TURN: Final = 2
CARDS_FORECAST: Final = 6
CUBES_A_CITY: Final = 3  # Of one colour.
FIRST_INFECTIONS: Final = 9
MOST_CARDS_TO_CURE: Final = 7  # Under house rules.
MOST_SEATS: Final = 5
PURPLE_CUBES: Final = 12
SAMPLES_A_CURE: Final = 3
CARDS_SAVED_BY_SAMPLES: Final = 2
BORROWED_ACTIONS: Final = 2
REMOTE_CUBES: Final = 2
VACCINE_CUBES: Final = 5
CUBES_LOST: Final = 4


def cards_dealt(players: i64) -> i64:
    """4, 3 or 2 each, to 2, 3 or more players."""
    return max(6 - players, i64(2))


DECKS: Final = {
    "role": ROLES.names,
    "infection": INFECTION_CARDS.names,
    "player": PLAYER_CARDS,
    "first": LOTS.names,
    "virulent": VIRULENT_CARDS.names,
    "strain": COLOURS,
}
STRAINS: Final = one_of_each(COLOURS.names)
ROLE_DECK: Final = 0
INFECTION_DECK: Final = 1
PLAYER_DECK: Final = 2
LOT_DECK: Final = 3
VIRULENT_DECK: Final = 4
STRAIN_DECK: Final = 5

REASONS: Final = ("cured", "outbreaks", "cubes", "cards")
