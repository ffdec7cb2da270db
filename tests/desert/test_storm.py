import pytest

from tests.desert.audit import STORM
from tests.desert.table import PICKS_UP, SUN, desert, storm, team
from tests.table import fact, odds, play, seen, verbs


def test_the_deck_has_31_cards():
    assert odds(desert(phase="storm")) == {card: copies / 31 for card, copies in STORM.items()}


@pytest.mark.parametrize(
    ("card", "hole", "moved"),
    [
        ("wind_north_1", "d3", {"c3": "d3"}),
        ("wind_south_1", "b3", {"c3": "b3"}),
        ("wind_east_2", "c1", {"c3": "c2", "c2": "c1"}),
        ("wind_west_2", "c5", {"c3": "c4", "c4": "c5"}),  # The rulebook's first example,
        ("wind_north_3", "e3", {"c3": "d3", "d3": "e3"}),  # and its second.
    ],
)
def test_tiles_slide_into_the_hole_and_gain_sand(card, hole, moved):
    game = desert(phase="storm")
    storm(game, card)
    assert {cell: tile for cell, tile in seen(game, "tiles").items() if cell != tile} == moved
    assert (seen(game, "storm"), seen(game, "sand")) == (hole, dict.fromkeys(moved, 1))


def test_three_tiles_slide_before_any_sand_falls():
    game = desert(phase="storm", storm="c1")
    assert storm(game, "wind_west_3") == ["storm_drawn", *["tile_slid"] * 3, *["sand_fell"] * 3]


def test_nothing_moves_at_the_edge():
    game = desert(phase="storm", storm="b5")
    assert storm(game, "wind_west_2") == ["storm_drawn", "wind_stopped"]
    assert (seen(game, "storm"), seen(game, "sand")) == ("b5", {})


def test_a_tile_takes_everything_along():
    fields = {"dug": {"c4": "tunnel"}, "sand": {"c4": 1}, "parts": {"engine": "c4"}}
    game = team("explorer c4", phase="storm", **fields)
    assert storm(game, "wind_west_1")[-1] == "pawn_buried"
    assert seen(game, "pawns")["p1"] == seen(game, "parts")["engine"] == "c3"
    assert (seen(game, "sand"), seen(game, "faces")["c3"]) == ({"c3": 2}, "tunnel")
    assert (fact(game, "blocked"), fact(game, "sheltered")) == (["c3"], ["p1"])


def test_a_part_in_the_storm_lands_on_the_next_tile_to_slide_in():
    game = desert(phase="storm", parts={"engine": "c3"})
    assert "part_landed" in storm(game, "wind_west_2")
    assert seen(game, "parts") == {"engine": "c3"}
    storm(game, "wind_east_2")
    assert seen(game, "parts") == {"engine": "c4"}


def test_a_tick_counts_from_the_next_turn():
    game = desert()
    play(game, "p1 end")
    assert storm(game, PICKS_UP, "wind_north_1")[-1] == "turn_began"
    play(game, "p2 end")
    assert seen(game, "draws") == 3


def test_only_an_excavated_tunnel_shelters_under_any_sand():
    fields = {"dug": {"b2": "tunnel"}, "faces": {"d4": "tunnel"}, "sand": {"b2": 5}}
    game = team("explorer b2", "navigator d4", phase="storm", **fields)
    assert storm(game, SUN) == ["storm_drawn", "sheltered", "drank"]
    assert seen(game, "water") == {"p1": 4, "p2": 3}


def test_the_deck_is_rebuilt_in_mid_turn_with_its_last_card():
    rest = list((STORM - type(STORM)([PICKS_UP])).elements())
    game = desert(phase="storm", storm_discard=rest)
    assert storm(game, PICKS_UP)[-1] == "deck_rebuilt"
    assert (odds(game)[PICKS_UP], seen(game, "storm_discard")) == (3 / 31, [])


def test_a_window_opens_between_two_cards_only():
    game = team("explorer b2", hands={"p2": ["terrascope"]})
    play(game, "p1 end")
    assert game.state.is_chance
    storm(game, SUN)
    assert (verbs(game), game.state.to_act) == ({"terrascope", "continue"}, 0)
    assert storm(game, SUN)[-1] == "turn_began"


@pytest.mark.parametrize(
    ("mate", "fields", "opens"),
    [
        ("climber b2", {}, False),
        ("climber b2", {"water": {"p1": 3}}, True),
        ("climber b2", {"water": {"p1": 0, "p2": 0}}, False),
        ("climber b2", {"water": {"p1": 3}, "gifts": {"p2": 10}}, False),
        ("climber b3", {"water": {"p1": 3}}, False),
        ("water_carrier b3", {"water": {"p1": 3}}, True),
        ("climber b3", {"hands": {"p1": ["time_throttle"]}}, False),
        ("climber b2", {"hands": {"p1": ["time_throttle"]}}, True),
        ("climber b3", {"hands": {"p1": ["dune_blaster"]}}, False),
        ("climber b3", {"hands": {"p1": ["dune_blaster"]}, "sand": {"a2": 1}}, True),
        ("climber b3", {"hands": {"p1": ["secret_water_reserve"]}}, False),
        ("climber b3", {"hands": {"p2": ["solar_shield"]}}, True),
        ("climber b3", {"hands": {"p2": ["jet_pack"]}}, True),
    ],
)
def test_a_window_opens_only_if_someone_can_do_something(mate, fields, opens):
    game = team("explorer b2", mate, phase="storm", **fields)
    storm(game, PICKS_UP)
    assert game.state.at_window is opens


def test_water_passed_between_two_suns_saves_a_life():
    game = team("explorer b2", "navigator b2", water={"p1": 1}, phase="storm")
    storm(game, SUN)
    play(game, "p2 give_water p1 1")
    storm(game, SUN)
    assert (game.outcome, seen(game, "water")) == (None, {"p1": 0, "p2": 1})
