import pytest

import rescapes
from rescapes.coach import rollouts
from tests.invariants.playing import GAMES

LANDING_NEXT = {
    "game": "island",
    "turn": 3,
    "roles": ["pilot", "diver"],
    "flooded": ["fools_landing"],
    "treasure_deck": [["fire"], ["wind"]],
    "flood_deck": [["fools_landing"], ["watchtower"]],
}
END, SHORE_UP = "p1 end", "p1 shore_up fools_landing"


@pytest.fixture
def state():
    return rescapes.from_position(LANDING_NEXT)


def test_a_losing_move_is_behind_with_an_interval_clear_of_zero(state):
    end, shore_up = rescapes.rollout(state, moves=[END, SHORE_UP], games=16, seed=1)
    assert (end.move, end.win_rate, end.interval[0]) == (END, 0, 0)
    assert shore_up.interval[0] < shore_up.win_rate <= shore_up.interval[1]
    assert (shore_up.gap, shore_up.gap_interval) == (0, (0, 0))
    assert end.gap == -shore_up.win_rate and end.gap_interval[1] < 0
    assert state == rescapes.from_position(LANDING_NEXT)


@pytest.mark.parametrize("game", GAMES)
def test_rival_moves_meet_the_same_deals(game):
    state = rescapes.new_game(game, seed=1).state
    move = state.legal_moves()[-1]
    wins = rollouts.begin(state, [move, [state.text(move)]], seed=2).extended(3).wins
    assert wins[0] == wins[1] and len(wins[0]) == 3


def test_games_added_a_few_at_a_time_are_the_same_games(state):
    begun = rollouts.begin(state, [SHORE_UP])
    assert begun.extended(3).extended(5).wins == begun.extended(8).wins


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"moves": []}, "one move at least"),
        ({"moves": END}, "one move at least"),
        ({"moves": ["p2 end"]}, "p1's turn"),
        ({"moves": [[END, "draw treasure fire"]]}, "before the first draw"),
        ({"moves": [END], "games": 0}, "games must be"),
        ({"moves": [END], "bot": "nobody"}, "nobody"),
    ],
)
def test_a_mistake_is_named(state, asked, message):
    with pytest.raises(rescapes.RescapesError, match=message):
        rescapes.rollout(state, **asked)
