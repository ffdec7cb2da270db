import pytest

from tests.pandemic.table import BLUE, CITIES, RED, SIX_STATIONS, cubes, pandemic, playing
from tests.table import offered, play, seen, verbs


def test_a_turn_has_four_actions_and_then_waits_for_end():
    game = pandemic()
    play(game, "p1 drive miami", "p1 drive bogota", "p1 drive lima", "p1 drive santiago")
    assert game.legal_moves() == ["p1 end"]


@pytest.mark.parametrize(
    ("city", "links"),
    [
        ("san_francisco", {"chicago", "los_angeles", "tokyo", "manila"}),
        ("sydney", {"los_angeles", "manila", "jakarta"}),
        ("santiago", {"lima"}),
    ],
)
def test_a_pawn_drives_along_links_even_across_the_edge(city, links):
    assert offered(pandemic(pawns={"p1": city}), "p1 drive") == links


def test_a_direct_flight_takes_the_destinations_card():
    game = pandemic(hands={"p1": ["atlanta", "miami", "tokyo", "airlift"]})
    assert offered(game, "p1 direct_flight") == {"miami", "tokyo"}
    play(game, "p1 direct_flight tokyo")
    assert (seen(game, "pawns")["p1"], seen(game, "player_discard")) == ("tokyo", ["tokyo"])


def test_a_charter_flight_takes_the_card_of_the_city_left():
    game = pandemic(hands={"p1": ["atlanta", "tokyo"]})
    assert offered(game, "p1 charter_flight") == set(CITIES) - {"atlanta"}
    play(game, "p1 charter_flight lima")
    assert (seen(game, "pawns")["p1"], seen(game, "player_discard")) == ("lima", ["atlanta"])
    assert "charter_flight" not in verbs(game)


def test_a_shuttle_joins_two_stations_and_is_not_listed_beside_a_drive():
    game = pandemic(stations=["atlanta", "miami", "tokyo"])
    assert offered(game, "p1 shuttle_flight") == {"tokyo"}
    play(game, "p1 shuttle_flight tokyo", "p1 drive osaka")
    assert "shuttle_flight" not in verbs(game)


def test_a_station_takes_the_citys_card_and_a_city_has_one():
    assert "build" not in verbs(playing("medic", "atlanta", ["atlanta"]))
    assert "build" not in verbs(playing("medic", "lima", ["paris"]))
    game = playing("medic", "lima", ["lima"])
    play(game, "p1 build")
    assert (seen(game, "stations"), seen(game, "player_discard")) == (["atlanta", "lima"], ["lima"])


def test_a_seventh_station_is_one_of_the_six_moved():
    game = playing("medic", "essen", ["essen"], stations=SIX_STATIONS)
    assert offered(game, "p1 build") == set(SIX_STATIONS)
    assert "p1 build" not in game.legal_moves()
    assert play(game, "p1 build atlanta") == ["station_removed", "built"]
    assert set(seen(game, "stations")) == {"essen", *SIX_STATIONS[1:]}


@pytest.mark.parametrize(
    ("role", "cured", "left"),
    [("scientist", [], {"paris": 2}), ("scientist", ["blue"], {}), ("medic", [], {})],
)
def test_treating_takes_one_cube_or_all_of_a_colour(role, cured, left):
    game = playing(role, "paris", cubes={"paris": {"blue": 3, "black": 2}}, cured=cured)
    assert offered(game, "p1 treat") == {"blue", "black"}
    play(game, "p1 treat blue")
    assert (cubes(game, "blue"), cubes(game, "black")) == (left, {"paris": 2})
    assert seen(game, "eradicated") == cured


def test_only_the_card_of_the_city_where_both_stand_is_shared():
    game = pandemic(players=3, pawns={"p3": "miami"}, hands={"p1": ["atlanta", "miami"]})
    assert offered(game, "p1 give") == {"p2 atlanta"}
    play(game, "p1 give p2 atlanta")
    assert offered(game, "p1 take") == {"p2 atlanta"}
    play(game, "p1 take p2 atlanta")
    assert (seen(game, "hands")["p1"], seen(game, "actions")) == (["atlanta", "miami"], 2)


@pytest.mark.parametrize("move", ["p2 discard paris", "p2 one_quiet_night"])
def test_an_eighth_card_is_discarded_at_once_out_of_turn(move):
    game = pandemic(hands={"p1": ["atlanta"], "p2": ["paris", "one_quiet_night", *RED[:5]]})
    play(game, "p1 give p2 atlanta")
    assert (game.state.to_act, verbs(game)) == (1, {"discard", "one_quiet_night"})
    play(game, move)
    assert (game.state.to_act, seen(game, "actions")) == (0, 3)


def test_a_cure_takes_any_five_cards_of_a_colour_at_any_station():
    game = playing("medic", "lima", [*RED[:6], "paris"], stations=["lima"], cubes={"tokyo": 1})
    assert len(offered(game, "p1 cure")) == 6
    play(game, f"p1 cure {' '.join(reversed(RED[1:6]))}")
    assert seen(game, "hands")["p1"] == ["paris", RED[0]]
    assert (seen(game, "cured"), seen(game, "eradicated")) == (["red"], [])


@pytest.mark.parametrize(
    ("city", "hand", "cured"),
    [("miami", BLUE[:5], []), ("atlanta", BLUE[:5], ["blue"]), ("atlanta", BLUE[:4] + RED[:3], [])],
)
def test_no_cure_away_from_a_station_twice_or_with_four_cards(city, hand, cured):
    assert "cure" not in verbs(playing("medic", city, hand, cured=cured))


def test_eradication_needs_both_the_cure_and_an_empty_board():
    game = playing("researcher", hand=BLUE[:5], cubes={"atlanta": 1})
    assert play(game, "p1 treat blue") == ["treated"]
    assert play(game, f"p1 cure {' '.join(BLUE[:5])}") == ["cured", "eradicated"]
