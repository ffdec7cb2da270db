"""Seeds `random` and `numpy.random` for a user's bot, and leaves them as they were for others."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np


class Generators:
    """So that a bot that just calls `random.choice` repeats its games too."""

    def __init__(self, seed: int) -> None:
        arrays = np.random.RandomState(seed % 2**32)
        self._states: tuple[Any, Any] = random.Random(seed).getstate(), arrays.get_state()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Each use goes on from where the last one stopped."""
        others = _swap(*self._states)
        try:
            yield
        finally:
            self._states = _swap(*others)


def _swap(plain: Any, arrays: Any) -> tuple[Any, Any]:
    before = random.getstate(), np.random.get_state(legacy=False)
    random.setstate(plain)
    np.random.set_state(arrays)
    return before
