import pytest

from rescapes import games
from rescapes.core.queries import after
from rescapes.table import move_options
from tests.desert.audit import EQUIPMENT
from tests.desert.table import PARTS, PICKS_UP, SUN, team
from tests.table import fact, offer, play

KIT = {"hands": {"p1": list(EQUIPMENT)}}
LOOK = {"phase": "bottom", "looked": [SUN, PICKS_UP]}
WINDOW = {"phase": "storm", "window": True, "hands": {"p2": ["terrascope"]}}


@pytest.mark.parametrize(
    ("role", "fields", "move", "picks", "cost"),
    [
        ("climber", {}, "move b3 p2", "tile:b3", 1),
        ("climber", {"sand": {"b3": 1}}, "dig b3", "tile:b3", 1),
        ("climber", {}, "excavate", "tile:b2", 1),
        ("navigator", {}, "navigate p2 b3", "pawn:p2 tile:b3", 1),
        ("navigator", {"guided": "p2"}, "navigate p2 b3", "pawn:p2 tile:b3", 0),
        ("meteorologist", {}, "look", "power:look", 1),
        ("meteorologist", LOOK, f"bottom {SUN}", f"bottom storm_card:{SUN}", 0),
        ("meteorologist", LOOK, f"place {SUN}", f"storm_card:{SUN}", 0),
        ("climber", {"water": {"p2": 0}}, "give_water p2 2", "canteen:p1 pawn:p2", 0),
        ("climber", KIT, "give p2 jet_pack", "card:p1:jet_pack pawn:p2", 0),
        ("climber", KIT, "jet_pack e5 p2", "card:p1:jet_pack tile:e5", 0),
        ("climber", KIT, "solar_shield", "card:p1:solar_shield", 0),
    ],
)
def test_picks_and_costs(role, fields, move, picks, cost):
    found = offer(team(f"{role} b2", "explorer b2", **fields), f"p1 {move}")
    assert (found.picks, found.cost) == ([[pick] for pick in picks.split()], cost)
    assert (found.warning == "precious") == (found.verb in EQUIPMENT)


def paths(game):
    found = move_options.shortcuts(game.state)
    return {" ".join([s.verb, *map(str, s.args.values())]): (len(s.steps), s.cost) for s in found}


def test_far_cells_offer_a_walk_with_or_without_a_passenger():
    found = paths(team("climber a1", "explorer a1", actions=2))
    cells = ("a3", "b2", "c1")
    assert found == {f"walk {rider}{cell}": (2, 2) for cell in cells for rider in ("", "p2 ")}


def test_the_navigator_has_whole_paths():
    found = paths(team("navigator a1", "climber a1", actions=2))
    assert (found["navigate p2 a4"], found["navigate p1 p2 a5"]) == ((3, 1), (4, 2))
    assert "navigate p2 e5" not in found


@pytest.mark.parametrize(
    ("fields", "could"),
    [
        ({}, False),
        ({"water": {"p1": 1}}, False),
        ({"water": {"p1": 0}}, True),
        ({"water": {"p1": 0}, "shields": ["p1"]}, False),
        ({"water": {"p1": 0}, "dug": {"b2": "tunnel"}}, False),
        ({"water": {"p1": 0}, "storm_discard": [SUN] * 4}, False),
        ({"water": {"p1": 0}, "storm_deck": [[PICKS_UP], [SUN]]}, False),
        ({"tick": 13}, True),
        ({"tick": 13, "storm_discard": [PICKS_UP] * 3}, False),
        ({"sand": {"a1": 47}}, True),
        ({"sand": {"a1": 46}}, False),  # From the centre, two tiles slide at most.
        ({"sand": {"a1": 46}, "storm": "c1"}, True),
    ],
)
def test_whether_the_next_draw_could_lose(fields, could):
    state = team("explorer b2", **WINDOW, **fields).state
    assert (
        games.ui(state).guide.next_draw_could_lose(after(state, state.parse("p1 continue")))
        is could
    )


def test_ending_under_a_known_deadly_sun_asks_first_but_looking_at_it_does_not():
    game = team("meteorologist b2", water={"p1": 0}, storm_deck=[[SUN]])
    assert (offer(game, "p1 end").warning, offer(game, "p1 look").warning) == ("unwinnable", None)
    assert offer(team("meteorologist b2", water={"p1": 0}), "p1 end").warning == "wasteful"


@pytest.mark.parametrize(
    ("role", "fields", "code"),
    [
        ("explorer", {}, "act"),
        ("explorer", WINDOW, "window"),
        ("explorer", {"sand": {"b2": 2}}, "dig_out"),
        ("explorer", {"taken": PARTS}, "find_launch_pad"),
        ("explorer", {"taken": PARTS, "dug": {"b1": "launch_pad"}}, "reach_launch_pad"),
        ("navigator", {"guided": "p2"}, "navigate_again"),
        ("meteorologist", LOOK, "bottom_or_place"),
        ("meteorologist", {**LOOK, "phase": "order", "tick": 2}, "place"),
    ],
)
def test_prompts(role, fields, code):
    state = team(f"{role} b2", **fields).state
    assert games.ui(state).guide.prompt(state).code == code


@pytest.mark.parametrize(
    ("picks", "code"),
    [
        ("tile:c3", "in_the_storm"),
        ("part:engine", "part_not_found"),
        ("power:refill", "wrong_role"),
        ("pawn:p2", "wrong_role"),
        ("bottom", "not_looking"),
        ("canteen:p1", "not_together"),
        ("card:p1:dune_blaster", "no_sand"),
        ("card:p1:secret_water_reserve", "canteens_full"),
        ("card:p1:jet_pack pawn:p2", "not_together"),
    ],
)
def test_what_cannot_be_touched_says_why(picks, code):
    assert move_options.why_not(team("explorer b2", **KIT).state, picks.split()).code == code


def test_facts():
    dug = {"b1": "engine_row", "d4": "propeller_column"}
    game = team("meteorologist b2", dug=dug, storm_deck=[[SUN]], storm_discard=[SUN, PICKS_UP])
    play(game, "p1 spare")
    assert fact(game, "clues")["engine"] == {"row": "b", "column": None}
    assert fact(game, "clues")["propeller"] == {"row": None, "column": "4"}
    assert fact(game, "canteens") == {"p1": 4, "p2": 3}
    assert (fact(game, "storm_level"), fact(game, "storm_due")) == (2, 1)
    left = fact(game, "storm_left")
    assert (left[SUN], left[PICKS_UP], sum(left.values())) == (3, 2, 29)
    assert fact(game, "storm_known") == [SUN]
