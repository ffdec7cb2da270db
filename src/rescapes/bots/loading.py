"""Joins a game's heuristics to its trained network."""

import io
import json
import os
import zlib
from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import cache
from importlib.resources import files
from typing import Any, BinaryIO
from zipfile import BadZipFile

import numpy as np
from threadpoolctl import ThreadpoolController

from rescapes.bots.config import BotConfig, config_for
from rescapes.bots.errors import BotMistake
from rescapes.bots.network import Floats, Network, Weights, grown, untrained
from rescapes.bots.search.beam import BATCH, Search
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.errors import BadOptions
from rescapes.games import box

_NOTES = ("recipe", "curve")  # Kept beside the arrays, as JSON.


def new_search(config: BotConfig, weights: Mapping[str, Floats]) -> Search:
    buffer = FeatureBuffer(config.width, BATCH)
    rows = np.frombuffer(memoryview(buffer.cells)).reshape(BATCH, config.width)
    network = Network(config.parts, grown(config.parts, weights))

    def evaluate(count: int) -> list[float]:
        if buffer.next != count * buffer.width:
            raise ValueError(f"{buffer.next / count} features were written, not {buffer.width}")
        values: list[float] = network.evaluate(rows[:count]).tolist()
        return values

    search = Search(config.heuristics(), buffer, evaluate, box(config.game).cooperative)
    search.trust = float(weights["trust"])
    return search


def read_weights(file: str | os.PathLike[str] | BinaryIO) -> Weights:
    with np.load(file, allow_pickle=False) as stored:
        return {name: stored[name].astype(np.float32) for name in stored if name not in _NOTES}


def read_notes(file: str | os.PathLike[str]) -> dict[str, Any]:
    with np.load(file, allow_pickle=False) as stored:
        return {name: json.loads(str(stored[name])) for name in _NOTES if name in stored}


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


def checked_weights(file: str, content: bytes, game: str) -> Weights:
    refusal = BadOptions(BotMistake.NOT_WEIGHTS, file=file, game=game)
    try:
        stored = read_weights(io.BytesIO(content))
    except (ValueError, TypeError, AttributeError, EOFError, BadZipFile, zlib.error) as error:
        raise refusal from error
    is_finite = all(np.isfinite(values).all() for values in stored.values())
    if not is_finite or "trust" not in stored or stored["trust"].shape:
        raise refusal
    parts = config_for(game).parts
    for name, fresh in untrained(parts, 0).items():
        # Earlier networks had fewer features and fewer units.
        shape = stored[name].shape if name in stored else ()
        if len(shape) != fresh.ndim or np.greater(shape, fresh.shape).any() or not all(shape):
            raise refusal
    hidden = len(stored["output"])
    if len(stored["hidden_bias"]) != hidden or any(
        stored[f"{part.name}_mixer"].shape != (stored[f"{part.name}_encoder"].shape[1], hidden)
        for part in parts
    ):
        raise refusal
    return stored
