from collections import Counter
from importlib.resources import files

import numpy as np
import pytest

import rescapes
from rescapes.bots.config import Part, config_for
from rescapes.bots.loading import read_notes, shipped_weights
from rescapes.bots.network import Network, chances, untrained
from rescapes.bots.search.rollouts import Dice
from rescapes.games import GAMES

PARTS = [Part("player", 3, 4, 5), Part("world", 1, 6, 7)]


@pytest.fixture
def weights():
    luck = np.random.default_rng(1)
    return {name: luck.normal(0, 0.4, old.shape) for name, old in untrained(PARTS, 1).items()}


def test_gradients_agree_with_finite_differences(weights):
    luck = np.random.default_rng(2)
    rows, targets = luck.random((9, 18)), luck.random(9)

    def loss(changed):
        judged = Network(PARTS, weights | changed).evaluate(rows)
        return np.mean(np.logaddexp(0, judged) - targets * judged)

    for name, gradient in Network(PARTS, weights).gradients(rows, targets).items():
        nudge = luck.normal(0, 1e-6, gradient.shape)
        slope = loss({name: weights[name] + nudge}) - loss({name: weights[name] - nudge})
        assert slope / 2 == pytest.approx((gradient * nudge).sum(), rel=1e-3), name


def test_the_order_of_a_parts_slots_does_not_matter(weights):
    row = np.random.default_rng(3).random(18)
    swapped = np.concatenate([row[8:12], row[:8], row[12:]])
    first, second = chances(Network(PARTS, weights).evaluate(np.stack([row, swapped])))
    assert first == pytest.approx(second)


def test_imagined_draws_have_the_true_odds():
    position = {"game": "island", "phase": "flood", "draws": 1}
    start, samples = rescapes.from_position(position), 12_000
    flooded = Counter()
    for seed in range(samples):
        state = start.copy()
        Dice(seed).deal(state)
        flooded.update(state.position()["flooded"])
    expected = samples / len(start.chances())
    chi_square = sum((count - expected) ** 2 / expected for count in flooded.values())
    assert len(flooded) == 24
    assert chi_square < 50  # Of 23 degrees of freedom: one chance in a thousand.


def test_imagined_draws_from_nearly_the_same_pile_mostly_agree():
    position = {"game": "island", "phase": "flood", "draws": 1}
    starts = [rescapes.from_position(position | {"sunk": sunk}) for sunk in ([], ["watchtower"])]
    same = 0
    for seed in range(200):
        ends = [start.copy() for start in starts]
        for state in ends:
            Dice(seed).deal(state)
        same += ends[0].position()["flooded"] == ends[1].position()["flooded"]
    assert same > 180


@pytest.mark.parametrize("sign", [1, -1])
def test_a_target_past_certainty_does_not_draw_the_odds_on_for_ever(weights, sign):
    sure = weights | {"output_bias": np.array([20.0 * sign])}
    gradients = Network(PARTS, sure).gradients(np.zeros((1, 18)), np.array([0.5 + sign]))
    assert sign * gradients["output_bias"][0] > 0


@pytest.mark.parametrize("game", GAMES.names)
def test_the_shipped_weights_came_from_nothing_by_the_recipe_that_is_kept(game):
    made = read_notes(str(files(f"rescapes.bots.{game}") / "weights.npz"))["recipe"]
    games = shipped_weights(game)["games"]
    recipe = vars(config_for(game).recipe)
    assert not made["started_from_weights"]
    assert games == recipe["games"]
    assert all(made[name] == value for name, value in recipe.items() if name != "options")
