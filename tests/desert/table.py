"""Short positions for the tests.

Unless one says otherwise there is no sand, the storm is on c3, canteens are full and hands empty.
The crash site, then the three oases, lie on the first cells that are given no face: a1 to a4.
"""

import rescapes
from tests.table import play

PARTS = ["propeller", "engine", "solar_crystal", "navigation_deck"]
SUN, PICKS_UP = "sun_beats_down", "storm_picks_up"
TUNNELS = {"b2": "tunnel", "d4": "tunnel", "e1": "tunnel"}


def desert(dug=None, **fields):
    """A game with no dealer: the test names each draw. `dug` gives excavated cells their faces."""
    if dug:
        fields |= {"faces": dug | fields.get("faces", {}), "excavated": list(dug)}
    return rescapes.Game(rescapes.from_position({"game": "desert", "sand": {}, **fields}))


def team(*seats, **fields):
    """Each seat is a role and a cell, as in "climber a1". A lone one has a mate far away."""
    if len(seats) == 1:
        seats += ("explorer e5" if seats[0].startswith("archeologist") else "archeologist e5",)
    roles, cells = zip(*map(str.split, seats), strict=True)
    pawns = {f"p{number}": cell for number, cell in enumerate(cells, start=1)}
    return desert(roles=roles, pawns=pawns, **fields)


def storm(game, *cards):
    """Draw these storm cards, closing any window before each."""
    codes = []
    for card in cards:
        if game.state.at_window:
            game.close_window()
        codes += play(game, f"draw storm {card}")
    return codes
