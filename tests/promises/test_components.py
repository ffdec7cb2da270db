import json
import re

import pytest

import rescapes
from rescapes.games import GAMES
from tests.manual.pages import ROOT


@pytest.mark.parametrize("game", GAMES.names)
def test_the_manual_lists_the_components(game):
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    [line] = re.findall(rf"^\| {game.title()} \|.*", page, re.M)
    assert set(rescapes.components(game)) == set(re.findall(r"`(\w+)`", line))


def test_a_bot_cannot_change_the_board():
    before = json.dumps(rescapes.components("pandemic"))
    rescapes.components("pandemic")["links"].clear()
    assert json.dumps(rescapes.components("pandemic")) == before
