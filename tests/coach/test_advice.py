import pytest

import rescapes
from rescapes.coach.advice import explain
from tests.bots.test_island import LANDING_NEXT
from tests.coach.test_risks import position
from tests.invariants.playing import GAMES
from tests.island.table import LIFT, TREASURES, island


@pytest.mark.parametrize("name", GAMES)
def test_advice_is_playable_and_explained_all_through_a_game(name):
    game, bot = rescapes.new_game(name, seed=1, players=3), rescapes.bot("casual", 1)
    states = []
    while game.outcome is None:
        states.append(game.state.copy())
        game.play(bot.choose(game.state))
    for state in states[:: len(states) // 7]:
        advice = rescapes.advise(state)
        plans = [advice.plan, *(other.plan for other in advice.alternatives)]
        assert len(set(map(tuple, plans))) == len(plans) <= 3
        for plan in plans:
            trial = rescapes.Game(state)
            for move in plan:
                trial.play(move)
        assert all(0 <= other.win_chance <= advice.win_chance <= 1 for other in advice.alternatives)
        assert advice.reasons
        assert all(any(c.isdigit() for c in str(reason)) for reason in advice.reasons)


def test_a_win_in_hand_is_certain():
    home = {"p1": "fools_landing", "p2": "fools_landing"}
    advice = rescapes.advise(island(pawns=home, captured=TREASURES, hands={"p2": [LIFT]}).state)
    assert (advice.win_chance, advice.plan) == (1, ["p2 take_off"])


def test_the_reasons_give_the_danger_that_the_plan_removes():
    advice = rescapes.advise(island(**LANDING_NEXT).state)
    assert "p1 shore_up fools_landing" in advice.plan
    assert [reason.code for reason in advice.reasons[:2]] == ["defeat", "tile_on_top"]
    assert advice.reasons[1].arguments["before"] == 100
    assert len(advice.alternatives) == 2


def test_a_city_about_to_break_out_is_explained_by_its_numbers():
    top = ["cairo", "lima", "paris", "tokyo", "miami"]
    state = position(
        "pandemic",
        roles=["medic", "scientist"],
        pawns={"p1": "cairo"},
        cubes={"cairo": {"black": 3}},
        infection_deck=[top],
        outbreaks=7,
    )
    said = " ".join(map(str, rescapes.advise(state).reasons))
    assert "cairo has 3 cubes, and is 1 of 5 cards on top" in said


def test_the_turn_that_will_find_no_card_is_counted_as_left():
    state = position("pandemic", player_deck=["paris", "essen"], epidemics=4)
    said = [str(reason) for reason in explain(state, [state.parse("p1 end")])]
    assert any(reason.startswith("1 turn is left for 4 more cures") for reason in said), said


@pytest.mark.parametrize("calmed", [1, 2])
def test_a_calmed_storm_is_explained_by_this_turns_cards(calmed):
    state = position("desert", roles=["meteorologist", "climber"])
    plan = [state.parse(move) for move in [*["p1 spare"] * calmed, "p1 end"]]
    said = {reason.code: reason.arguments for reason in explain(state, plan)}
    assert said["calm"] == {"before": 2, "after": 2 - calmed}
    assert said["storm"]["count"] == 2 - calmed


def test_there_is_no_advice_at_a_draw_or_after_the_end():
    game = island(**LANDING_NEXT, phase="flood", draws=1)
    with pytest.raises(rescapes.IllegalMove, match="waiting for a draw"):
        rescapes.advise(game.state)
    game.play("draw flood fools_landing")
    with pytest.raises(rescapes.IllegalMove, match="over"):
        rescapes.advise(game.state)
