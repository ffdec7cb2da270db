import json
from itertools import pairwise
from pathlib import Path

import pytest

import rescapes
from tests.bots.test_island import LANDING_NEXT
from tests.island.table import island
from tests.lab.command import run
from tests.table import play

RECORDS = Path(__file__).parents[1] / "records"


@pytest.fixture
def blunder():
    game = island(**LANDING_NEXT)
    play(game, "p1 end", "draw treasure fire", "draw treasure wind", "draw flood fools_landing")
    return game


def test_a_blunder_is_blamed_on_the_decision_and_not_on_the_draw(blunder):
    review = rescapes.review(blunder)
    ((decision, reasons),) = review.costliest
    assert (decision.played, review.final_chance) == (["p1 end"], 0)
    assert "p1 shore_up fools_landing" in decision.better
    # One draw in seven brings the Sandbags that would have saved it, so luck has a small part.
    assert decision.cost > 0.5 > 0.2 > abs(decision.luck)
    assert reasons[0].code == "defeat"


def test_a_small_risk_of_defeat_that_could_be_avoided_is_not_put_down_to_luck():
    game = rescapes.new_game("island", seed=7_000_041)
    (risk,) = [risk.chance for risk in rescapes.risks(game.state) if risk.kind == "defeat"]
    game.play("p1 end")
    review = rescapes.review(game)
    (decision,) = review.decisions
    assert (game.outcome.reason, round(risk, 2)) == ("landing_sunk", 0.08)
    assert "p1 shore_up fools_landing" in decision.better
    assert decision.cost == pytest.approx(risk, abs=0.03)
    assert review.grade.label == "beginner"


@pytest.mark.parametrize(
    "record", ["island-escaped", "desert-thirst", "pandemic-outbreaks", "atlantis-stalemate"]
)
def test_decisions_and_draws_add_up_to_the_result(record):
    game = rescapes.load(RECORDS / f"{record}.rescapes")
    review = rescapes.review(game)
    chances = [*(decision.win_chance for decision in review.decisions), review.final_chance]
    for decision, (now, then) in zip(review.decisions, pairwise(chances), strict=True):
        assert now - decision.cost + decision.luck == pytest.approx(then)
        assert game.state.text(game.history[decision.index]) == decision.played[0]
    costs = sorted((decision.cost for decision in review.decisions), reverse=True)
    assert [decision.cost for decision, _ in review.costliest] == [c for c in costs[:3] if c]


def test_the_command_tells_the_same(blunder, tmp_path):
    blunder.save(path := tmp_path / "lost.rescapes")
    report = json.loads(run("review", path, "--json").stdout)
    assert report["costliest"][0]["cost"] == rescapes.review(blunder).costliest[0].decision.cost
    assert "Played: p1 end" in run("review", path).stdout
    assert "no p3" in run("review", path, "--seat", 3).stderr
