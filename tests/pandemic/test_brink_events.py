import pytest

from tests.pandemic.table import BLUE, RED, cubes, pandemic, refusal
from tests.table import offered, play, seen, verbs


def holding(*cards, own=(), **fields):
    return pandemic(brink=True, hands={"p1": list(own), "p2": list(cards)}, **fields)


def test_borrowed_time_gives_the_active_player_two_actions_until_the_draw():
    game = holding("borrowed_time", actions=0)
    play(game, "p2 borrowed_time")
    assert (game.state.to_act, seen(game, "actions")) == (0, 2)
    game = holding("borrowed_time", "airlift", phase="infect", window=True)
    assert refusal(game, "p2 borrowed_time") == "only_during_actions"


def test_borrowed_time_gives_no_second_flight():
    game = holding(
        "borrowed_time",
        own=RED[:2],
        roles=["operations_expert"],
        actions=1,
        stations=["atlanta", "lima"],
    )
    play(game, "p1 expert_flight lima", f"p1 pay {RED[0]}", "p2 borrowed_time")
    assert refusal(game, "p1 expert_flight paris") == "already_flown"


def test_the_travel_ban_lasts_until_the_active_players_next_turn_and_is_then_discarded():
    game = holding("commercial_travel_ban", epidemics=3, player_top=RED[:4])
    play(game, "p2 commercial_travel_ban")
    for seat, cards, city in ("p1", RED[:2], "lima"), ("p2", RED[2:4], "paris"):
        assert (game.state.infection_rate(), seen(game, "player_discard")) == (1, [])
        play(game, f"{seat} end", *(f"draw player {c}" for c in cards), f"draw infection {city}")
    assert (game.state.to_act, game.state.infection_rate()) == (0, 3)
    assert seen(game, "player_discard") == ["commercial_travel_ban"]


def test_a_travel_ban_after_the_first_infection_ends_the_step():
    game = holding("commercial_travel_ban", epidemics=3, phase="infect", draws=2, window=True)
    play(game, "p2 commercial_travel_ban")
    assert (game.state.active, seen(game, "phase")) == (1, "actions")


def test_the_mobile_hospital_takes_a_chosen_cube_from_each_city_driven_to():
    board = {"chicago": 2, "montreal": {"blue": 1, "red": 1}, "lima": 1}
    game = holding("mobile_hospital", own=["lima"], cubes=board)
    play(game, "p2 mobile_hospital", "p1 drive chicago", "p1 drive montreal")
    assert game.legal_moves() == ["p1 remove montreal blue", "p1 remove montreal red"]
    play(game, "p1 remove montreal red", "p1 direct_flight lima")
    assert seen(game, "cubes") == {
        c: {k: 1} for c, k in [("chicago", "blue"), ("montreal", "blue"), ("lima", "yellow")]
    }


def test_the_mobile_hospital_comes_after_containment():
    game = holding("mobile_hospital", roles=["containment_specialist"], cubes={"chicago": 2})
    play(game, "p2 mobile_hospital", "p1 drive chicago")
    assert seen(game, "cubes") == {}


@pytest.mark.parametrize(("old", "new"), [("medic", "generalist"), ("generalist", "medic")])
def test_a_turn_that_has_had_the_generalist_has_five_actions(old, new):
    game = holding("new_assignment", roles=[old, "scientist"])
    assert not {f"p1 {old}", "p1 scientist", "p1 none"} & offered(game, "p2 new_assignment")
    play(game, "p1 drive chicago", f"p2 new_assignment p1 {new}")
    assert (seen(game, "roles")[0], seen(game, "actions")) == (new, 4)


def test_a_new_assignment_clears_the_old_roles_card():
    game = holding("new_assignment", stored="airlift")
    play(game, "p2 new_assignment p1 medic")
    assert (seen(game, "stored"), seen(game, "player_discard")) == (
        None,
        ["airlift", "new_assignment"],
    )
    game = holding("new_assignment", roles=["field_operative"], samples={"red": 2})
    play(game, "p2 new_assignment p1 medic")
    assert seen(game, "samples") == {}
    game = holding(
        "new_assignment",
        own=RED[:8],
        roles=["archivist"],
        active="p2",
        phase="infect",
        draws=1,
        window=True,
    )
    play(game, "p2 new_assignment p1 medic")
    assert (game.state.to_act, verbs(game)) == (0, {"discard"})


def test_a_new_medic_clears_cured_cubes_at_once():
    game = holding("new_assignment", cured=["blue"], cubes={"atlanta": 2})
    play(game, "p2 new_assignment p1 medic")
    assert seen(game, "eradicated") == ["blue"]


def after_a_cure():
    board = {"chicago": 3, "montreal": 3, "paris": 1, "lima": 1}
    game = holding("rapid_vaccine_deployment", own=BLUE[:5], cubes=board)
    assert refusal(game, "p2 rapid_vaccine_deployment chicago") == "only_after_a_cure"
    play(game, f"p1 cure {' '.join(BLUE[:5])}")
    return game


def test_the_vaccine_removes_up_to_five_cubes_from_one_linked_group():
    game = after_a_cure()
    assert offered(game, "p2 rapid_vaccine_deployment") == {"chicago", "montreal", "paris"}
    play(game, "p2 rapid_vaccine_deployment chicago")
    assert set(game.legal_moves()) == {
        "p2 remove chicago blue",
        "p2 remove montreal blue",
        "p2 stop",
    }
    play(game, *["p2 remove montreal blue"] * 3, "p2 remove chicago blue")
    assert (game.state.to_act, cubes(game, "blue")) == (0, {"chicago": 1, "paris": 1})


def test_the_vaccine_may_stop_at_one_cube_and_is_played_only_straight_after_the_cure():
    game = after_a_cure()
    play(game, "p2 rapid_vaccine_deployment chicago", "p2 stop")
    assert (game.state.to_act, cubes(game, "blue")["chicago"]) == (0, 2)
    game = after_a_cure()
    play(game, "p1 drive miami")
    assert "rapid_vaccine_deployment" not in verbs(game)


def test_reexamined_research_gives_anyone_a_discarded_city_card_within_the_limit():
    game = holding("reexamined_research", own=RED[:7], player_discard=["lima", "airlift"])
    assert offered(game, "p2 reexamined_research") == {"p1 lima", "p2 lima"}
    play(game, "p2 reexamined_research p1 lima")
    assert verbs(game) == {"discard"}


def test_remote_treatment_removes_two_cubes_from_anywhere_or_the_only_one():
    game = holding("remote_treatment", cubes={"lima": 2, "tokyo": 1})
    play(game, "p2 remote_treatment lima yellow")
    assert set(game.legal_moves()) == {"p2 remove lima yellow", "p2 remove tokyo red"}
    play(game, "p2 remove tokyo red")
    assert (game.state.to_act, seen(game, "cubes")) == (0, {"lima": {"yellow": 1}})
    game = holding("remote_treatment", cubes={"lima": 1})
    play(game, "p2 remote_treatment lima yellow")
    assert game.state.to_act == 0


def test_special_orders_move_one_other_pawn_on_the_active_players_cards_this_turn():
    roles = ["scientist", "containment_specialist", "medic"]
    game = holding("special_orders", own=["lima"], roles=roles, cubes={"lima": 2})
    assert offered(game, "p2 special_orders") == {"p2", "p3"}
    play(game, "p2 special_orders p2", "p1 direct_flight lima p2")
    assert (seen(game, "hands")["p1"], cubes(game, "yellow")) == ([], {"lima": 1})
    assert refusal(game, "p1 drive chicago p3") == "wrong_role"
    play(game, "p1 end")
    assert seen(game, "orders") == []
