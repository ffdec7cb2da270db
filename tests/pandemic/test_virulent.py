import pytest

from tests.pandemic.table import BLUE, RED, cubes, pandemic, refusal
from tests.table import odds, offered, play, seen, verbs


def suffering(*effects, **fields):
    """Blue is the strain."""
    done = list(effects)
    return pandemic(virulent=True, strain="blue", epidemics=2, virulent_done=done, **fields)


def struck_by(card, **fields):
    game = suffering(phase="epidemic", virulent_drawn=[card], **fields)
    play(game, "draw infection tokyo")
    return game


def test_each_epidemic_is_any_of_the_cards_not_yet_seen():
    game = suffering("rate_effect", "hidden_pocket", player_top=["epidemic", "epidemic"])
    play(game, "p1 end", "draw player epidemic")
    assert list(odds(game).values()) == [1 / 6] * 6
    play(game, "draw virulent slippery_slope", "draw player epidemic")
    assert list(odds(game).values()) == [1 / 5] * 5


def test_the_strain_is_the_commonest_colour_after_the_first_infect_and_stays():
    game = pandemic(virulent=True, phase="epidemic", epidemics_pending=1, cubes={"paris": 2})
    play(game, "draw infection tokyo", "draw infection lima")
    assert seen(game, "strain") == "red"


def test_a_tie_is_drawn_by_lot_and_never_goes_to_purple():
    board = {"paris": {"blue": 3, "purple": 3}, "lima": {"purple": 3}}
    game = pandemic(virulent=True, mutation=True, phase="epidemic", cubes=board)
    play(game, "draw infection tokyo")
    assert game.legal_moves() == ["draw strain blue", "draw strain red"]


def test_a_lasting_effect_begins_when_its_epidemic_is_over():
    game = suffering(phase="epidemic", virulent_drawn=["slippery_slope"], cubes={"madrid": 1})
    play(game, "draw infection madrid")
    assert seen(game, "outbreaks") == 1
    play(game, "draw infection madrid")
    assert seen(game, "outbreaks") == 3


def test_chronic_effect_doubles_a_first_cube_in_the_infection_step_only():
    game = suffering("chronic_effect", phase="infect", cubes={"paris": 3})
    play(game, "draw infection chicago", "draw infection paris")
    assert (cubes(game, "blue")["chicago"], cubes(game, "blue")["london"]) == (2, 1)
    game = suffering("chronic_effect", phase="infect", cubes={"paris": 1})
    play(game, "draw infection lima", "draw infection paris")
    assert seen(game, "cubes") == {"paris": {"blue": 2}, "lima": {"yellow": 1}}


@pytest.mark.parametrize(("role", "cards"), [("medic", 6), ("scientist", 5)])
def test_a_complex_structure_takes_one_more_card(role, cards):
    game = suffering("complex_molecular_structure", roles=[role], hands={"p1": BLUE[:7]})
    assert {len(each.split()) for each in offered(game, "p1 cure")} == {cards}
    game = suffering("complex_molecular_structure", roles=[role], hands={"p1": RED[:7]})
    assert {len(each.split()) for each in offered(game, "p1 cure")} == {cards - 1}


def test_interference_holds_every_pawn_until_a_cube_is_treated_there_this_turn():
    fields = {"roles": ["dispatcher", "field_operative"], "cubes": {"atlanta": 3}}
    game = suffering("government_interference", hands={"p2": ["airlift"]}, **fields)
    for move in ("p1 drive chicago", "p1 drive chicago p2", "p2 airlift p2 lima"):
        assert refusal(game, move) == "held_back"
    play(game, "p1 treat blue", "p1 drive chicago p2", "p1 end")
    play(game, "draw player lima", "draw player tokyo", "p1 continue", "draw infection lima")
    play(game, "p1 continue", "draw infection tokyo")
    assert refusal(game, "p2 airlift p1 lima") == "held_back"


def test_the_mobile_hospital_counts_as_treating_and_no_other_removal_does():
    hand = {"p2": ["mobile_hospital", "remote_treatment"]}
    fields = {"roles": ["field_operative"], "hands": hand, "cubes": {"atlanta": 3, "chicago": 3}}
    game = suffering("government_interference", **fields)
    play(game, "p1 sample blue", "p2 remote_treatment atlanta blue", "p2 remove chicago blue")
    assert "drive" not in verbs(game)
    play(game, "p1 treat blue", "p2 mobile_hospital", "p1 drive chicago", "p1 drive montreal")


@pytest.mark.parametrize(
    ("fields", "drawn"),
    [
        ({}, ["paris", "milan", "essen"]),
        ({}, ["lima", "tokyo"]),
        ({"eradicated": ["blue"]}, ["paris", "milan"]),
        ({"brink": True, "ban": "p1"}, ["paris", "lima"]),
        ({"mutation": True}, ["mutation", "paris", "lima"]),
    ],
)
def test_rate_effect_draws_one_more_card_once(fields, drawn):
    game = suffering("rate_effect", phase="infect", **fields)
    play(game, *(f"draw infection {card}" for card in drawn))
    assert (game.state.to_act, seen(game, "phase")) == (1, "actions")


def test_slippery_slope_counts_each_outbreak_of_a_chain_twice():
    game = suffering("slippery_slope", phase="infect", cubes={"paris": 3, "milan": 3, "lima": 3})
    play(game, "draw infection paris", "draw infection lima")
    assert seen(game, "outbreaks") == 5
    game = suffering("slippery_slope", phase="infect", cubes={"paris": 3}, outbreaks=7)
    play(game, "draw infection paris")
    assert game.outcome.reason == "outbreaks"


def test_a_hidden_pocket_brings_an_eradicated_strain_back_if_the_discard_names_it():
    game = struck_by("hidden_pocket", eradicated=["blue"], infection_discard=["paris", "lima"])
    assert (seen(game, "cured"), seen(game, "eradicated")) == (["blue"], [])
    assert cubes(game, "blue") == {"paris": 1}
    assert seen(struck_by("hidden_pocket", eradicated=["blue"]), "eradicated") == ["blue"]
    assert cubes(struck_by("hidden_pocket", infection_discard=["paris"]), "blue") == {}


def test_an_unacceptable_loss_takes_four_cubes_or_the_rest_and_is_no_defeat():
    assert struck_by("unacceptable_loss").state.supply(0) == 20
    game = struck_by("unacceptable_loss", cubes=dict.fromkeys(BLUE[:7], 3))
    assert (game.state.supply(0), game.outcome) == (0, None)


def test_uncounted_populations_doubles_lone_cubes_unless_a_role_stops_them():
    board = {"paris": 1, "milan": 2, "lima": {"blue": 1}, "chicago": 1}
    game = struck_by("uncounted_populations", cubes=board, roles=["quarantine_specialist"])
    assert cubes(game, "blue") == {"paris": 2, "milan": 2, "lima": 2, "chicago": 1}


def test_rate_effects_card_is_not_drawn_once_the_strain_is_eradicated():
    game = suffering(
        "rate_effect",
        brink=True,
        phase="infect",
        draws=1,
        cured=["blue"],
        cubes={"milan": 1},
        hands={"p1": ["remote_treatment"]},
    )
    play(game, "draw infection paris", "p1 remote_treatment paris blue", "p1 remove milan blue")
    assert (game.state.to_act, seen(game, "phase")) == (1, "actions")
