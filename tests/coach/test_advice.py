import pytest

import rescapes
from rescapes import games
from rescapes.coach.advice import advice_for
from rescapes.coach.calibration import is_measured
from rescapes.core.primitives.bits import each
from tests.bots.test_island import LANDING_NEXT
from tests.invariants.playing import GAMES, settings
from tests.island.table import LIFT, TREASURES, island
from tests.lab.command import run

USUAL = {"players", "difficulty", "roles"}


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
        assert all(other.reasons or other.drawbacks for other in advice.alternatives)
        said = [*advice.reasons, *(r for o in advice.alternatives for r in o.reasons + o.drawbacks)]
        figures = [reason.arguments for reason in said if "before" in reason.arguments]
        assert all(each["before"] != each["after"] for each in figures)
        if advice.alternatives and advice.reasons[0].code != "victory":
            assert "with_plan_2" in [reason.arguments.get("other") for reason in advice.reasons]


def test_the_chance_is_no_more_than_the_odds_of_surviving_the_turn():
    """Nobody can act, so only a card that is drawn can save the landing."""
    state = island(**LANDING_NEXT, actions=0).state
    sandbags = 1 - 26 / 28 * 25 / 27
    assert rescapes.advise(state).win_chance == pytest.approx(sandbags, abs=0.035)
    assert advice_for(state, is_hasty=True).win_chance == pytest.approx(sandbags, abs=0.1)
    saved = island(**LANDING_NEXT, actions=0, hands={"p2": ["sandbags"]}).state
    assert rescapes.advise(saved).win_chance > 0.8


def test_a_win_in_hand_is_certain():
    home = {"p1": "fools_landing", "p2": "fools_landing"}
    advice = rescapes.advise(island(pawns=home, captured=TREASURES, hands={"p2": [LIFT]}).state)
    assert (advice.win_chance, advice.plan) == (1, ["p2 take_off"])


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("island", {"house": {"actions": 4}}),
        ("atlantis", {"symbols": {"beach": {"boat": 18}}}),
    ],
)
def test_no_chance_is_stated_where_none_was_measured(name, options, tmp_path):
    game = rescapes.new_game(name, seed=1, **options)
    advice = rescapes.advise(game.state)
    assert {advice.win_chance, *(other.win_chance for other in advice.alternatives)} == {None}
    for move in advice.plan:
        game.play(move)
    decision = rescapes.review(game).decisions[0]
    assert (decision.win_chance, decision.cost, decision.luck) == (None, None, None)
    game.save(path := tmp_path / "unmeasured.rescapes")
    assert "never measured" in (said := run("review", path).stdout)
    assert "%" not in said


def test_the_command_plays_the_plan_out_where_no_chance_was_measured(tmp_path, monkeypatch):
    monkeypatch.setattr("rescapes.cli.coach._GAMES_FOR_A_CHANCE", 5)
    game = rescapes.new_game("island", seed=1, house={"actions": 4})
    game.save(path := tmp_path / "house.rescapes")
    (played,) = rescapes.rollout(game.state, [rescapes.advise(game.state).plan], games=5)
    low, high = played.interval
    assert f"wins {played.win_rate:.0%} ({low:.0%} to {high:.0%})" in run("advise", path).stdout


@pytest.mark.parametrize("name", GAMES)
def test_every_team_and_difficulty_was_measured_with_the_usual_options(name):
    defaults = {option: values[0] for option, values in games.box(name).options.items()}
    pool = rescapes.new_state(name).role_pool() if games.box(name).roles else 0
    base_roles = {games.box(name).roles[role] for role in each(pool)}
    usual = [
        options
        for options in settings(name)
        if all(
            option in USUAL or value == defaults.get(option) for option, value in options.items()
        )
        and options.get("players") != 1
        and (name, options.get("difficulty")) != ("pandemic", "legendary")
        and set(options.get("roles", ())) <= base_roles
    ]
    assert all(is_measured(rescapes.new_state(name, **options)) for options in usual) and usual


def test_there_is_no_advice_at_a_draw_or_after_the_end():
    game = island(**LANDING_NEXT, phase="flood", draws=1)
    with pytest.raises(rescapes.IllegalMove, match="waiting for a draw"):
        rescapes.advise(game.state)
    game.play("draw flood fools_landing")
    with pytest.raises(rescapes.IllegalMove, match="over"):
        rescapes.advise(game.state)
