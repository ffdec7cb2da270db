"""A reason says what a plan gains over another, in the figures that differ."""

import pytest

import rescapes
from rescapes.coach.reasons import Other, PlanComparer
from tests.atlantis.table import spun
from tests.bots.test_island import LANDING_NEXT
from tests.browser.scripts import whole_game
from tests.desert.table import team
from tests.island.table import island
from tests.pandemic.table import BLUE, RED, pandemic, playing

CAIRO_ON_TOP = {
    "cubes": {"cairo": {"black": 3}},
    "infection_deck": [["cairo", "lima", "paris", "tokyo", "miami"]],
}


def moves(game, plan):
    return [game.state.parse(f"p1 {move}") for move in plan.split(", ")]


def said(game, plan, rival, lead=0.1):
    plans = moves(game, plan), moves(game, rival)
    return list(map(str, PlanComparer(game.state).for_best(*plans, Other.WITH_PLAN_2, lead)))


def test_the_reasons_give_the_danger_that_the_plan_removes():
    advice = rescapes.advise(island(**LANDING_NEXT).state)
    assert "p1 shore_up fools_landing" in advice.plan
    assert [reason.code for reason in advice.reasons[:2]] == ["defeat", "tile_on_top"]
    assert [advice.reasons[1].arguments[figure] for figure in ("after", "before")] == [0, 100]


def test_a_city_about_to_break_out_is_explained_by_its_numbers():
    game = playing("medic", "cairo", **CAIRO_ON_TOP, player_top=["essen", "milan"])
    assert said(game, "treat black, end", "end")[0] == (
        "cairo has 3 cubes, and is 1 of 5 cards on top: 0% to break out this turn (40% with plan 2)"
    )


def test_a_city_that_cannot_break_out_is_explained_by_its_cubes():
    game = playing("scientist", "cairo", cubes={"cairo": 2}, player_top=["essen", "milan"])
    reasons = said(game, "treat black, treat black, end", "treat black, end")
    assert reasons[0] == "cairo is left with 0 black cubes (1 with plan 2)"
    assert not any("%" in reason for reason in reasons)


def test_what_both_plans_do_is_not_given_as_the_gain():
    game = playing("medic", hand=BLUE[:5] + RED[:1])
    cure = f"cure {' '.join(BLUE[:5])}"
    assert said(game, f"{cure}, end", f"{cure}, direct_flight {RED[0]}, end")[:2] == [
        "the team then has 1 cure (0 as things stand)",
        "p1 then holds 1 of the 5 red cards that a cure takes (0 with plan 2)",
    ]


@pytest.mark.parametrize(("lead", "verdict"), [(0.001, "close call"), (0.1, "next turns")])
def test_no_gain_is_made_up(lead, verdict):
    (reason,) = said(pandemic(), "drive miami, end", "drive chicago, end", lead)
    assert verdict in reason


def test_another_plan_has_its_own_gain_and_its_drawback():
    game = island(flooded=["gold_gate", "whispering_garden"], actions=1)
    other, best = (
        moves(game, "shore_up gold_gate, end"),
        moves(game, "shore_up whispering_garden, end"),
    )
    (gain, *_), (drawback,) = PlanComparer(game.state).for_alternative(other, best, 0.05)
    assert str(gain) == "gold gate is then dry (flooded with the best plan)"
    assert str(drawback) == (
        "whispering garden, where the wind treasure lies, is then flooded (dry with the best plan)"
    )


@pytest.mark.parametrize(
    ("cell", "hope"),
    [
        ("b1", "a clue or the launch pad is under 9 of 20 unseen dunes: 45% to find one now"),
        ("a2", "a well is under 2 of 3 unseen oases: 67% to find one now"),
        ("a1", "it is 100% to find equipment now"),
    ],
)
def test_an_excavation_is_explained_by_what_it_may_find(cell, hope):
    assert said(team(f"climber {cell}"), "excavate", "end") == [f"{hope} (0% with plan 2)"]


@pytest.mark.parametrize(("calmed", "cards"), [(1, "1 card"), (2, "0 cards")])
def test_a_calmed_storm_is_explained_by_this_turns_cards(calmed, cards):
    reasons = said(team("meteorologist b1"), "spare, " * calmed + "end", "end")
    assert f"the storm then draws {cards} this turn (2 with plan 2)" in reasons


def test_an_attack_is_explained_by_what_the_rival_loses():
    game = spun("shark_1", animals={"shark": ["c3"]}, swimmers={"p2": ["c4"]})
    reasons = said(game, "send c3 c4", "send c3 c2")
    assert reasons[0] == "p2 can then save 1 pawn at most (2 with plan 2)"


def test_an_outbreak_that_only_a_chain_could_cause_is_not_put_down_to_a_card():
    state = whole_game("pandemic").states[59]
    first = rescapes.advise(state).reasons[0]
    assert (first.code, first.arguments["city"]) == ("city_chained", "seoul")
