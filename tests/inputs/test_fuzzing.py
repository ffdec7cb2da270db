"""The first inputs of `benchmarks.fuzz`."""

import pytest

from tests.inputs.fuzzing import PARSERS, case


@pytest.mark.parametrize("parser", PARSERS)
def test_spoilt_input_is_refused_by_name_or_sound(parser):
    accepted = [case(parser, number)[1]() for number in range(400)]
    assert 0 < sum(accepted) < len(accepted)
