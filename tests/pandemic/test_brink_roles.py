import pytest

from tests.pandemic.table import BLUE, RED, cubes, pandemic, playing, refusal
from tests.table import offered, play, seen, verbs


def test_the_archivist_holds_eight_cards_and_may_not_discard_at_will():
    game = playing("archivist", hand=RED[:8], player_discard=["atlanta"])
    assert "discard" not in verbs(game)
    play(game, "p1 retrieve")
    assert (verbs(game), seen(game, "actions")) == ({"discard"}, 3)


def test_the_archivist_takes_his_citys_card_back_once_a_turn():
    game = playing("archivist", player_discard=["atlanta", "chicago"])
    play(game, "p1 retrieve", "p1 drive chicago")
    assert seen(game, "hands")["p1"] == ["atlanta"]
    assert refusal(game, "p1 retrieve") == "power_used"
    assert refusal(playing("archivist"), "p1 retrieve") == "not_discarded"


@pytest.mark.parametrize("move", ["p2 drive chicago p1", "p2 airlift p1 chicago"])
def test_the_containment_specialist_thins_every_pile_however_he_arrives(move):
    game = pandemic(
        roles=["containment_specialist", "dispatcher"],
        active="p2",
        hands={"p2": ["airlift"]},
        cubes={"chicago": {"blue": 3, "red": 2, "black": 1}},
    )
    play(game, move)
    assert seen(game, "cubes") == {"chicago": {"blue": 2, "black": 1, "red": 1}}


def test_the_epidemiologist_takes_any_city_card_once_in_her_turn_for_no_action():
    hands = {"p2": ["lima", "paris", "airlift"]}
    game = pandemic(roles=["epidemiologist"], hands=hands, actions=0)
    assert offered(game, "p1 free_take") == {"p2 lima", "p2 paris"}
    play(game, "p1 free_take p2 lima")
    assert refusal(game, "p1 free_take p2 paris") == "power_used"
    assert "free_take" not in verbs(pandemic(roles=["epidemiologist"], hands=hands, active="p2"))
    apart = pandemic(roles=["epidemiologist"], hands=hands, pawns={"p2": "lima"})
    assert refusal(apart, "p1 free_take p2 lima") == "not_together"


def test_the_field_operative_samples_once_a_turn_and_samples_are_out_of_the_supply():
    game = playing("field_operative", cubes={"atlanta": 3})
    play(game, "p1 sample blue")
    assert (seen(game, "samples"), cubes(game, "blue")) == ({"blue": 1}, {"atlanta": 2})
    assert (game.state.supply(0), seen(game, "actions")) == (21, 3)
    assert refusal(game, "p1 sample blue") == "power_used"


def test_three_samples_replace_exactly_two_cards_and_return_to_the_supply():
    game = playing("field_operative", hand=BLUE[:5], samples={"blue": 4, "red": 3})
    assert {len(cards.split()) for cards in offered(game, "p1 cure")} == {3, 5}
    play(game, f"p1 cure {' '.join(BLUE[:3])}")
    assert (seen(game, "samples"), seen(game, "eradicated")) == ({"blue": 1, "red": 3}, ["blue"])
    assert "cure" not in verbs(playing("field_operative", hand=BLUE[:4], samples={"blue": 2}))


def test_samples_go_back_whenever_an_event_could_be_played():
    fields = {"roles": ["field_operative"], "samples": {"red": 1}, "active": "p2"}
    game = pandemic(**fields, phase="infect", window=True)
    play(game, "p1 return_sample red")
    assert (seen(game, "samples"), game.state.is_chance) == ({}, True)
    game = pandemic(**fields, phase="epidemic")
    play(game, "draw infection lima")
    assert seen(game, "phase") == "infect"


def test_the_generalist_has_five_actions():
    game = pandemic(roles=["medic", "generalist"], phase="infect", draws=0)
    assert (game.state.active, seen(game, "actions")) == (1, 5)


def test_the_troubleshooter_shows_as_many_cards_as_the_rate_and_their_order_stays():
    game = pandemic(roles=["medic", "troubleshooter"], phase="infect", draws=0, epidemics=3)
    play(game, *(f"draw infection {city}" for city in ("tokyo", "lima", "paris")))
    assert seen(game, "infection_deck")[:3] == [["tokyo"], ["lima"], ["paris"]]
    assert (game.state.to_act, seen(game, "actions"), seen(game, "cubes")) == (1, 4, {})


def test_the_troubleshooter_keeps_the_cards_of_her_direct_flights_only():
    game = pandemic(
        roles=["troubleshooter", "dispatcher"], hands={"p1": ["lima", "tokyo", "special_orders"]}
    )
    play(game, "p1 direct_flight lima", "p1 special_orders p2", "p1 direct_flight tokyo p2")
    assert seen(game, "hands")["p1"] == ["lima", "tokyo"]
    play(game, "p1 charter_flight paris")
    assert seen(game, "hands")["p1"] == ["tokyo"]


def test_whoever_flies_the_troubleshooters_pawn_pays():
    game = pandemic(roles=["dispatcher", "troubleshooter"], hands={"p1": ["lima"]})
    play(game, "p1 direct_flight lima p2")
    assert seen(game, "player_discard") == ["lima"]
