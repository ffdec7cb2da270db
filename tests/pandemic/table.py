"""Short positions for the tests.

Unless one says otherwise, `p1` is the Contingency Planner and `p2` the Dispatcher, both in Atlanta
with its station. Hands are empty and the board has no cube.
"""

import pytest

import rescapes
from rescapes.games.pandemic import BOX
from tests.table import seen

CITIES = [city["id"] for city in BOX.components["cities"]]
BLUE, YELLOW, BLACK, RED = (CITIES[first : first + 12] for first in range(0, 48, 12))
EVENTS = ["airlift", "government_grant", "forecast", "one_quiet_night", "resilient_population"]
BRINK_EVENTS = list(BOX.components["brink_events"])
MUTATIONS = ["mutation_threatens", "mutation_spreads", "mutation_intensifies"]
SIX_STATIONS = ["atlanta", "paris", "lima", "cairo", "delhi", "tokyo"]


def pandemic(**fields):
    """A game with no dealer: the test names each draw."""
    return rescapes.Game(rescapes.from_position({"game": "pandemic", **fields}))


def playing(role, at="atlanta", hand=(), **fields):
    """`p1` has this role, city and hand; `p2` waits in Atlanta."""
    return pandemic(roles=[role], pawns={"p1": at}, hands={"p1": list(hand)}, **fields)


def cubes(game, colour):
    return {city: here[colour] for city, here in seen(game, "cubes").items() if colour in here}


def refusal(game, move):
    with pytest.raises(rescapes.IllegalMove) as refused:
        game.play(move)
    return refused.value.code
