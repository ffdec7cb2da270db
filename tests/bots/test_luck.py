"""What training takes out of its lessons."""

from statistics import fmean, pstdev

import rescapes
from rescapes.bots.config import config_for
from rescapes.bots.loading import new_search, shipped_weights
from rescapes.bots.search.rollouts import Dice, luck


def test_luck_has_the_sign_of_the_draws_and_averages_nothing():
    # Cairo's outbreak would be the eighth, and its card is one of four for two draws.
    state = rescapes.from_position(
        {
            "game": "pandemic",
            "roles": ["scientist", "medic"],
            "pawns": {"p2": "cairo"},
            "actions": 0,
            "outbreaks": 7,
            "cured": ["blue", "yellow", "red"],
            "cubes": {"cairo": 3},
            "infection_deck": [["cairo", "paris", "lima", "tokyo"]],
            "player_top": ["milan", "essen"],
        }
    )
    search = new_search(config_for("pandemic"), shipped_weights("pandemic"))
    plan, lucks = search.lines(state, 1)[0], []
    for seed in range(100):
        dealt = plan.played()
        Dice(seed).deal(dealt)
        lucks.append(luck(search, plan, seed, 16))
        assert (lucks[-1] > 0) == (dealt.outcome is None)
    assert abs(fmean(lucks)) < 0.3 * pstdev(lucks)
