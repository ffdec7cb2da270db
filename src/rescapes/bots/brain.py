"""Joins a game's eye to its trained network."""

import os
from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import cache
from importlib.resources import files
from typing import Any, BinaryIO

import numpy as np
from threadpoolctl import ThreadpoolController

from rescapes.bots.mind import Mind
from rescapes.bots.network import Floats, Network, Weights
from rescapes.bots.search import BATCH, Search
from rescapes.bots.sheet import Sheet
from rescapes.games import box


def new_search(mind: Mind, weights: Mapping[str, Floats]) -> Search:
    sheet = Sheet(mind.width, BATCH)
    rows = np.frombuffer(memoryview(sheet.cells)).reshape(BATCH, mind.width)
    network = Network(mind.parts, weights)

    def judge(count: int) -> list[float]:
        if sheet.next != count * sheet.width:
            raise ValueError(f"{sheet.next / count} features were written, not {sheet.width}")
        values: list[float] = network.judge(rows[:count]).tolist()
        return values

    search = Search(mind.eye(), sheet, judge, box(mind.game).cooperative)
    search.trust = float(weights["trust"])
    return search


def read_weights(file: str | os.PathLike[str] | BinaryIO) -> Weights:
    with np.load(file, allow_pickle=False) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


@cache
def shipped_weights(game: str) -> Weights:
    return read_weights(str(files(f"rescapes.bots.{game}") / "weights.npz"))


def one_thread() -> AbstractContextManager[Any]:
    """On matrices this small, more threads only burn time."""
    limit: AbstractContextManager[Any] = _libraries().limit(limits=1, user_api="blas")
    return limit


@cache
def _libraries() -> Any:
    return ThreadpoolController()
