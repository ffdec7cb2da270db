"""Each game's curve from the network's opinion to a chance, and the options it was checked on.

`benchmarks/calibration.py` writes the file that this reads.
"""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from rescapes.core.engine.state import State


def curve(state: State) -> tuple[float, float]:
    """Its slope and shift, in log odds. The expert outdoes the opinion more with some options."""
    fit = _calibration().get(state.box.name, {"slope": 1.0, "shift": 0.0})
    shifts = fit.get("shifts", {})
    own = sum(shifts.get(label, 0.0) for label in labels(options_of(state)))
    return fit["slope"], fit["shift"] + own


def labels(options: dict[str, Any]) -> list[str]:
    return [f"{name}={value}" for name, value in options.items()]


def options_of(state: State) -> dict[str, Any]:
    """All that a measurement must match. It deals the roles at random, which covers who starts."""
    options = state.box.write_options(state)
    return {name: value for name, value in options.items() if name not in ("roles", "first")}


def is_measured(state: State) -> bool:
    """Whether the coach's chances were held against real games with these options."""
    options = options_of(state).items()
    return "none" not in state.position().get("roles", ()) and any(
        all(value in measure["options"].get(name, ()) for name, value in options)
        for measure in _calibration().get(state.box.name, {}).get("measured", ())
    )


@cache
def _calibration() -> dict[str, Any]:
    text = files("rescapes.coach").joinpath("calibration.json").read_text("utf-8")
    found: dict[str, Any] = json.loads(text)
    return found
