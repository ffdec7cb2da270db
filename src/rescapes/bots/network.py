"""A small network that turns a row of features into the log odds of winning.

A row is made of parts, such as the players or the colours. Each slot of a part goes through the
part's encoder and the results are summed, so what is learnt of one slot holds for all.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rescapes.bots.config import Part

Floats = NDArray[np.float32]
Weights = dict[str, Floats]

HIDDEN = 96
PAIRING = 4.0
_SUREST = 7.0  # In log odds.


@dataclass(frozen=True)
class _Layer:
    name: str
    columns: slice
    slots: int
    features: int
    encoder: Floats
    mixer: Floats


class Network:
    def __init__(self, parts: Sequence[Part], weights: Mapping[str, Floats]) -> None:
        self.weights = weights
        self._layers = []
        start = 0
        for part in parts:
            end = start + part.slots * part.features
            encoder, mixer = weights[f"{part.name}_encoder"], weights[f"{part.name}_mixer"]
            columns = slice(start, end)
            self._layers.append(
                _Layer(part.name, columns, part.slots, part.features, encoder, mixer)
            )
            start = end

    def evaluate(self, rows: NDArray[np.floating]) -> Floats:
        return self._forward(rows, [])[1]

    def gradients(self, rows: NDArray[np.floating], targets: Floats, pairs: int = 0) -> Weights:
        """Of the mean cross-entropy between the chances judged and the targets.

        The first `pairs` rows go with the next as many. Each pair met the same draws, so the gap
        between its targets is less noisy than either, and counts for more.
        """
        kept: list[tuple[Floats, Floats, Floats]] = []
        hidden, values = self._forward(rows, kept)
        errors = (chances(values) - targets) / len(rows)
        gaps = PAIRING * (errors[:pairs] - errors[pairs : 2 * pairs])
        errors[: 2 * pairs] += np.concatenate([gaps, -gaps])
        # With luck taken out, a target may pass 0 or 1, and would draw the log odds on for ever.
        errors += (values - np.clip(values, -_SUREST, _SUREST)) / len(rows)
        back = np.outer(errors, self.weights["output"]) * (hidden > 0)
        found = {
            "output": errors @ hidden,
            "output_bias": errors.sum(keepdims=True),
            "hidden_bias": back.sum(axis=0),
        }
        for layer, (slots, codes, sums) in zip(self._layers, kept, strict=True):
            found[f"{layer.name}_mixer"] = sums.T @ back
            further = (back @ layer.mixer.T) * (codes > 0).reshape(layer.slots, len(rows), -1)
            found[f"{layer.name}_encoder"] = slots.T @ further.reshape(codes.shape)
        return found

    def _forward(
        self, rows: NDArray[np.floating], kept: list[tuple[Floats, Floats, Floats]]
    ) -> tuple[Floats, Floats]:
        hidden = self.weights["hidden_bias"]
        for layer in self._layers:
            # Slot by slot, so that summing them adds whole blocks.
            by_slot = rows[:, layer.columns].reshape(-1, layer.slots, layer.features).swapaxes(0, 1)
            slots = by_slot.astype(np.float32, order="C").reshape(-1, layer.features)
            sums = codes = np.dot(slots, layer.encoder)
            np.maximum(codes, _ZERO, out=codes)
            if layer.slots > 1:
                sums = np.add.reduce(codes.reshape(layer.slots, len(rows), -1))
            hidden = hidden + np.dot(sums, layer.mixer)
            kept.append((slots, codes, sums))
        np.maximum(hidden, _ZERO, out=hidden)
        return hidden, np.dot(hidden, self.weights["output"]) + self.weights["output_bias"]


_ZERO = np.zeros((), np.float32)


def chances(values: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * values), np.float32)


def untrained(parts: Sequence[Part], seed: int) -> Weights:
    """Weights that give every position the same value, which leaves the choice to heuristics."""
    random = np.random.default_rng(seed)
    codes = sum(part.slots * part.codes for part in parts)
    sizes = {"hidden_bias": HIDDEN, "output": HIDDEN, "output_bias": 1}
    weights = {name: np.zeros(size) for name, size in sizes.items()}
    for part in parts:
        shape = (part.features, part.codes)
        weights[f"{part.name}_encoder"] = random.normal(0, (2 / part.features) ** 0.5, shape)
        weights[f"{part.name}_mixer"] = random.normal(0, codes**-0.5, (part.codes, HIDDEN))
    return {name: np.asarray(values, np.float32) for name, values in weights.items()}


def grown(parts: Sequence[Part], weights: Mapping[str, Floats]) -> Weights:
    """Features are only ever added at the end of a part. Older weights give them no say."""
    found = dict(weights)
    for part in parts:
        encoder = weights[name := f"{part.name}_encoder"]
        found[name] = np.pad(encoder, [(0, part.features - len(encoder)), (0, 0)])
    return found
