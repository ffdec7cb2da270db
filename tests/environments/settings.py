"""What the tests of the three libraries share."""

import pytest

from rescapes import games
from tests.invariants.playing import GAMES

NO_WARNING = pytest.mark.filterwarnings("error")
EACH_GAME = pytest.mark.parametrize("name", GAMES)


def _settings(name):
    """Every player count and every value of each option, in as few games as that takes."""
    box = games.box(name)
    choices = {"players": box.players, **box.options}
    return [
        {option: values[turn % len(values)] for option, values in choices.items()}
        for turn in range(max(map(len, choices.values())))
    ]


EACH_SETTING = pytest.mark.parametrize(
    ("name", "options"),
    [
        pytest.param(name, options, id="-".join(map(str, [name, *options.values()])))
        for name in GAMES
        for options in _settings(name)
    ],
)
