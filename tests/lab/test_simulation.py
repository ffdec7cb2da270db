import json

import pytest

from rescapes.lab.simulation import Batch, play_one, results, wilson
from tests.lab.test_training import run


def test_the_wilson_interval_is_the_textbooks():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_json_has_the_contracts_fields():
    words = ["--bot", "random", "--games", 30, "--difficulty", "heroic", "--no-events", "--json"]
    report = json.loads(run("simulate", "pandemic", *words).stdout)
    assert (report["games"], report["win_rate"]) == (30, 0)
    assert report["interval"] == pytest.approx(wilson(0, 30))
    assert sum(report["reasons"].values()) == 30


def test_jobs_change_nothing():
    batch = Batch("island", "casual", games=6, seed=1, players=(2, 3, 4))
    alone, shared = ([result[:4] for result in results(batch, jobs)] for jobs in (1, 2))
    assert alone == shared


def test_a_rival_takes_each_seat_in_turn():
    batch = Batch("atlantis", "casual", games=2, seed=1, against="random")
    for number in range(2):
        result, game = play_one(batch, number)
        assert result.share == (number in game.outcome.winners) / len(game.outcome.winners)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["island", "--difficulty", "legendry"], "legendary"),
        (["island", "--colour", "red"], "--colour"),
        (["island", "--bot", "exprt"], "expert"),
        (["island", "--against", "random"], "island"),
        (["island", "--players", "two"], "--players"),
    ],
)
def test_a_mistake_is_named(words, cause):
    result = run("simulate", *words)
    assert (result.exit_code, cause in result.stderr) == (1, True)
