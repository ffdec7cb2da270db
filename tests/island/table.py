"""Short positions for the tests. Unless one says otherwise, the tiles lie like this:

       1        2        3         4           5        6
    a                    landing   bronze
    b           copper   gold      iron        silver
    c  moon     sun      howling   whispering  embers   shadows
    d  coral    tidal    breakers  cliffs      crimson  dunes
    e           lagoon   marsh     observatory phantom
    f                    twilight  watchtower

`p1` is the Diver, on iron_gate, and `p2` the Engineer, on bronze_gate. Hands are empty.
"""

import rescapes
from tests.table import seen

ROLES = ["diver", "engineer", "explorer", "messenger", "navigator", "pilot"]
TREASURES = ["earth", "wind", "fire", "ocean"]
LIFT = "helicopter_lift"
FIVE_CARDS = ["earth", "earth", "wind", "wind", "fire"]


def island(**fields):
    """A game with no dealer: the test names each draw."""
    return rescapes.Game(rescapes.from_position({"game": "island", **fields}))


def playing(role, on, **fields):
    """`p1` has this role and stands on this tile; `p2` waits on Fools' Landing."""
    mate = "pilot" if role == "messenger" else "messenger"
    return island(roles=[role, mate], pawns={"p1": on, "p2": "fools_landing"}, **fields)


def cornered(role, **fields):
    """`p1` is on the flooded watchtower, between two gaps, and a flood card is due."""
    sunk = ["twilight_hollow", "observatory"]
    flooded = ["watchtower", *fields.pop("flooded", [])]
    return playing(role, "watchtower", phase="flood", flooded=flooded, sunk=sunk, **fields)


TILES = list(seen(island(), "tiles").values())
