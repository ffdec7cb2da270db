"""The first inputs of `benchmarks.fuzz`."""

import pytest

import rescapes
from rescapes.core.limits import MAX_TURN
from tests.inputs.fuzzing import PARSERS, case
from tests.invariants.playing import GAMES, walk


@pytest.mark.parametrize("parser", PARSERS)
def test_spoilt_input_is_refused_by_name_or_sound(parser):
    accepted = [case(parser, number)[1]() for number in range(400)]
    assert 0 < sum(accepted) < len(accepted)


@pytest.mark.parametrize("name", GAMES)
def test_the_positions_after_the_last_turn_can_be_read(name):
    position = rescapes.new_game(name, seed=3).state
    position = next(state for state, _ in walk(position, 3) if state.turn).position()
    state = rescapes.from_position(position | {"turn": MAX_TURN, "active": None})
    following = next(state for state, _ in walk(state, 3) if state.turn != MAX_TURN)
    assert rescapes.from_position(following.position()) == following
