"""`benchmarks.inputs` measures how soon these are refused, and in how much memory."""

import pytest

import rescapes
from rescapes.core.limits import MAX_NAME, MAX_RECORD
from rescapes.play.replay import replay
from tests.inputs.excesses import EXCESSES


@pytest.mark.parametrize("excess", EXCESSES)
def test_input_past_a_limit_is_refused_in_a_short_message(excess, tmp_path):
    give, code = EXCESSES[excess]
    with pytest.raises(rescapes.RescapesError) as refusal:
        give(tmp_path)
    (tmp_path / "excess").unlink(missing_ok=True)
    assert (refusal.value.code, len(str(refusal.value)) < 200) == (code, True)


def test_input_at_the_limits_is_read():
    text = "rescapes 1\ngame island\nname p1 " + "e\u0301" * MAX_NAME + "\n"
    assert replay(text.ljust(MAX_RECORD, "#")).names[0] == "é" * MAX_NAME
