import pytest

from tests.pandemic.table import BLUE, CITIES, RED, cubes, pandemic, playing
from tests.table import offered, play, seen, told, verbs


def test_the_planner_stores_one_event_at_a_time_outside_his_hand():
    discard = ["paris", "airlift", "forecast"]
    assert "store" not in verbs(playing("medic", player_discard=discard))
    game = playing("contingency_planner", hand=RED[:7], player_discard=discard)
    assert offered(game, "p1 store") == {"airlift", "forecast"}
    play(game, "p1 store airlift")
    assert seen(game, "actions") == 3
    assert verbs(game) & {"store", "discard", "airlift"} == {"airlift"}


def test_a_stored_event_leaves_the_game_once_played():
    game = playing("contingency_planner", stored="airlift", player_discard=["forecast"])
    play(game, "p1 airlift p2 lima")
    assert offered(game, "p1 store") == {"forecast"}
    assert seen(game, "player_removed") == ["airlift"]


def test_anyones_event_is_played_over_the_hand_limit_but_a_stored_one_frees_no_room():
    hands = {"p1": RED[:8], "p2": ["government_grant"]}
    game = pandemic(phase="infect", hands=hands, stored="airlift")
    play(game, "p2 government_grant lima", "p1 airlift p2 lima")
    assert (game.state.to_act, verbs(game)) == (0, {"discard"})


def test_a_stored_event_opens_a_window_on_anothers_turn():
    game = pandemic(stored="one_quiet_night", active="p2", phase="infect", window=True)
    assert game.legal_moves() == ["p1 one_quiet_night", "p2 continue"]


def test_the_dispatcher_sends_any_pawn_to_another():
    game = pandemic(roles=["dispatcher"], players=3, pawns={"p2": "lima", "p3": "tokyo"})
    expected = {"lima", "tokyo", "atlanta p2", "tokyo p2", "atlanta p3", "lima p3"}
    assert offered(game, "p1 dispatch") == expected
    play(game, "p1 dispatch atlanta p3")
    assert seen(game, "pawns") == {"p1": "atlanta", "p2": "lima", "p3": "atlanta"}


def test_a_dispatch_is_not_listed_beside_a_drive_or_a_shuttle():
    assert "dispatch" not in verbs(playing("dispatcher", "miami"))
    assert "dispatch" not in verbs(playing("dispatcher", "lima", stations=["atlanta", "lima"]))


def test_the_dispatcher_moves_anothers_pawn_with_his_own_cards():
    game = pandemic(
        roles=["dispatcher", "operations_expert"],
        pawns={"p2": "lima"},
        stations=["lima", "cairo"],
        hands={"p1": ["lima", "paris"], "p2": ["tokyo"]},
    )
    assert offered(game, "p1 direct_flight") == {"lima", "paris", "paris p2"}
    assert offered(game, "p1 charter_flight") == {f"{c} p2" for c in CITIES if c != "lima"}
    assert offered(game, "p1 shuttle_flight") == {"cairo p2"}
    assert "expert_flight" not in verbs(game)
    play(game, "p1 charter_flight osaka p2", "p1 drive tokyo p2")
    assert seen(game, "pawns") == {"p1": "atlanta", "p2": "tokyo"}
    assert seen(game, "hands") == {"p1": ["paris"], "p2": ["tokyo"]}


def test_medic_clears_a_cured_colour_when_airlifted():
    game = pandemic(
        roles=["researcher", "medic"],
        cured=["blue"],
        cubes={"chicago": 1},
        hands={"p1": ["airlift"]},
    )
    game.play("p1 airlift p2 chicago")
    assert game.state.position()["eradicated"] == ["blue"]


@pytest.mark.parametrize(
    ("active", "move"), [("p1", "p1 drive chicago p2"), ("p2", "p2 drive chicago")]
)
def test_the_medic_clears_only_cured_colours_however_he_arrives(active, move):
    on_board = {"chicago": {"blue": 2, "yellow": 1}, "paris": 1}
    game = pandemic(roles=["dispatcher", "medic"], active=active, cured=["blue"], cubes=on_board)
    assert told(game, move, "medic_cleared") == [("p2", "chicago", "blue", 2)]
    assert (seen(game, "cubes")["chicago"], seen(game, "actions")) == ({"yellow": 1}, 3)


def test_the_medic_clears_his_city_when_anyone_finds_the_cure():
    game = pandemic(
        roles=["scientist", "medic"],
        pawns={"p2": "tokyo"},
        cubes={"tokyo": 3},
        hands={"p1": RED[:4]},
    )
    assert play(game, f"p1 cure {' '.join(RED[:4])}") == ["cured", "medic_cleared", "eradicated"]


def test_the_medic_keeps_out_cured_colours_only():
    game = playing("medic", "miami", phase="infect", cured=["blue"], cubes={"atlanta": 3})
    stopped = told(game, "draw infection atlanta", "spread_prevented")
    assert stopped == [("atlanta", "miami", "blue", "medic")]
    play(game, "draw infection miami")
    assert seen(game, "cubes")["miami"] == {"yellow": 1}


@pytest.mark.parametrize("phase", ["infect", "epidemic"])
def test_the_medic_keeps_a_cured_colours_own_card_from_his_city(phase):
    game = playing("medic", "paris", phase=phase, cured=["blue"], cubes={"essen": 1})
    assert told(game, "draw infection paris", "prevented") == [("paris", "blue", "medic")]
    assert cubes(game, "blue") == {"essen": 1}


def test_the_operations_expert_builds_without_a_card():
    game = playing("operations_expert", "lima", ["lima"])
    play(game, "p1 build")
    assert (seen(game, "stations"), seen(game, "hands")["p1"]) == (["atlanta", "lima"], ["lima"])


def test_the_operations_expert_flies_once_a_turn_from_a_station_for_any_city_card():
    assert "expert_flight" not in verbs(playing("operations_expert", "lima", ["paris"]))
    assert "expert_flight" not in verbs(playing("operations_expert", hand=["airlift"]))
    game = playing("operations_expert", hand=["paris", "lima", "airlift"])
    assert offered(game, "p1 expert_flight") == set(CITIES) - {"atlanta"}
    play(game, "p1 expert_flight tokyo")
    assert game.legal_moves() == ["p1 pay paris", "p1 pay lima"]
    play(game, "p1 pay paris", "p1 build")
    assert (seen(game, "pawns")["p1"], seen(game, "player_discard")) == ("tokyo", ["paris"])
    assert seen(game, "actions") == 2
    assert "expert_flight" not in verbs(game)
    play(game, "p1 end")
    assert not seen(game, "flown")


@pytest.mark.parametrize("phase", ["infect", "epidemic"])
@pytest.mark.parametrize("city", ["atlanta", "miami"])
def test_quarantine_stops_cubes_and_outbreaks_in_her_city_and_those_linked(phase, city):
    game = playing("quarantine_specialist", phase=phase, cubes={"atlanta": 3})
    assert told(game, f"draw infection {city}", "prevented")[0][::2] == (city, "quarantine")
    assert (seen(game, "cubes"), seen(game, "outbreaks")) == ({"atlanta": {"blue": 3}}, 0)
    # After an epidemic, the discard is back on top.
    assert [city] in (seen(game, "infection_discard"), seen(game, "infection_deck")[0])


def test_quarantine_stops_an_outbreak_from_elsewhere():
    game = playing("quarantine_specialist", phase="infect", cubes={"montreal": 3, "chicago": 3})
    play(game, "draw infection montreal")
    assert cubes(game, "blue") == {"montreal": 3, "chicago": 3, "new_york": 1}
    assert seen(game, "outbreaks") == 1


def test_any_city_card_leaves_the_researchers_hand_and_none_enters_it():
    table = {"roles": ["researcher"], "hands": {"p1": ["paris", "airlift"], "p2": ["lima"]}}
    hers, theirs = pandemic(**table), pandemic(**table, active="p2")
    assert (offered(hers, "p1 give"), offered(hers, "p1 take")) == ({"p2 paris"}, set())
    assert (offered(theirs, "p2 take"), offered(theirs, "p2 give")) == ({"p1 paris"}, set())
    assert "give" not in verbs(pandemic(**table, pawns={"p2": "miami"}))


def test_the_scientist_cures_with_four_cards():
    cures = offered(playing("scientist", hand=BLUE[:7]), "p1 cure")
    assert [len(cards.split()) for cards in cures] == [4] * 35
