import pytest

import rescapes
from tests.desert.table import PARTS, SUN, desert
from tests.table import seen

FORECASTER = {"roles": ["meteorologist"]}
ON_A_PATH = {"roles": ["navigator", "explorer", "climber"], "guided": "p2"}
ON_THE_PAD = {"dug": {"b2": "launch_pad"}, "pawns": {"p1": "b2", "p2": "b2"}, "taken": PARTS}


def test_a_position_may_leave_everything_out():
    position = rescapes.from_position({"game": "desert"}).position()
    assert (position["pawns"], len(position["sand"])) == ({"p1": "a1", "p2": "a1"}, 8)
    assert all(cell == tile for cell, tile in position["tiles"].items())


def test_clues_and_parts_imply_each_other():
    assert seen(desert(taken=["engine"]), "faces") == {"e4": "engine_column", "e5": "engine_row"}
    game = desert(dug={"b1": "engine_row", "d4": "engine_column"})
    assert seen(game, "parts") == {"engine": "b4"}


def test_a_shield_that_is_up_has_spent_its_card():
    assert seen(desert(shields=["p2"]), "equipment_discard") == ["solar_shield"]


@pytest.mark.parametrize("listed", [[], ["terrascope"]])
def test_a_terrascope_in_use_has_spent_its_card(listed):
    game = desert(peeking="b2", equipment_discard=listed)
    assert seen(game, "equipment_discard") == ["terrascope"]


def test_the_climbers_path_may_cross_blocked_tiles_and_leave_the_navigator_buried():
    game = desert(**ON_A_PATH | {"guided": "p3"}, pawns={"p3": "a2"}, sand={"a1": 2, "a2": 2})
    assert "p1 navigate p3 a3" in game.legal_moves()


def test_the_diagram_shows_the_desert():
    text = str(desert(dug={"b1": "tunnel"}, faces={"b2": "gear"}, sand={"b1": 2}))
    assert text.splitlines()[2].split() == ["b", "tunnel+2", "(gear)", ".", ".", "."]
    assert "crash_site[12]" in text


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"pawns": {"p1": "c3"}}, "pawns"),
        ({"pawns": {"p1": "f1"}}, "pawns.p1"),
        ({"sand": {"c3": 1}}, "sand.c3"),
        ({"sand": {"a1": 40, "a2": 9}}, "sand"),
        ({"tiles": {"a1": "b1", "a2": "b1"}}, "tiles"),
        ({"tiles": {"a1": "c3"}}, "tiles"),
        ({"backs": {"a1": "crash_site", "a2": "crash_site"}}, "backs"),
        ({"backs": {"a1": "dunes"}, "faces": {"a1": "well"}}, "faces.a1"),
        ({"faces": {"a1": "mirage", "a2": "mirage"}}, "faces.a2"),
        ({"excavated": ["a1"]}, "excavated"),
        ({"parts": {"engine": "a1"}, "taken": ["engine"]}, "parts.engine"),
        ({"parts": {"engine": "a1"}, "faces": {"b1": "engine_row"}}, "parts"),
        ({"water": {"p1": 4}}, "water.p1"),
        ({"gifts": {"p1": 11}}, "gifts.p1"),
        ({"hands": {"p1": ["time_throttle"], "p2": ["time_throttle"]}}, "hands.p2"),
        ({"shields": ["p1", "p2"], "hands": {"p1": ["solar_shield"]}}, "shields"),
        ({"storm_discard": [SUN] * 5}, "storm_discard"),
        ({"difficulty": "elite", "tick": 2}, "tick"),
        ({"actions": 5}, "actions"),
        ({"phase": "storm", "draws": 3}, "draws"),
        ({"phase": "storm", "window": True}, "window"),
        ({"spared": 1}, "spared"),
        ({"guided": "p2"}, "guided"),
        ({**ON_A_PATH, "pawns": {"p2": "e5", "p3": "e1"}, "sand": {"a1": 2}}, "guided"),
        ({**ON_A_PATH, "pawns": {"p2": "e5", "p3": "e5"}, "sand": {"e5": 2}}, "guided"),
        ({"steps": 1}, "steps"),
        ({"looked": [SUN]}, "looked"),
        ({"phase": "look"}, "phase"),
        ({"phase": "bottom", "looked": [SUN], **FORECASTER}, "looked"),
        ({"phase": "look", "looked": [SUN] * 3, **FORECASTER}, "looked"),
        ({"excavating": "b2"}, "excavating"),
        ({"equipping": True}, "equipping"),
        ({"peeking": "c3"}, "peeking"),
        ({"peeking": "b2", "hands": {"p1": ["terrascope"] * 2}}, "peeking"),
        ({**ON_THE_PAD, "tick": 14}, "tick"),
        ({"phase": "over"}, "phase"),
        ({"outcome": "thirst"}, "outcome"),
        ({"outcome": "buried"}, "outcome"),
        ({"outcome": "escaped", "taken": PARTS}, "outcome"),
        ({"phase": "roles", "backs": {"a1": "dunes"}}, "backs"),
    ],
)
def test_what_could_not_be_on_a_table_is_refused_by_name(fields, field):
    with pytest.raises(rescapes.BadPosition) as refusal:
        desert(**fields)
    assert refusal.value.arguments["field"] == field
