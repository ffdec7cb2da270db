"""Trains a game's network by self-play."""

import hashlib
import io
import json
from collections import deque
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rescapes.bots.config import config_for
from rescapes.bots.loading import checked_weights, one_thread, read_notes
from rescapes.bots.network import Floats, Network, Weights, chances, untrained
from rescapes.core.errors import BadOptions
from rescapes.core.files import write_whole
from rescapes.lab.curve import Curve
from rescapes.lab.errors import Mistake
from rescapes.lab.self_play import Experience, Round, play_round
from rescapes.lab.workers import spread

GAMES_A_ROUND = 100
ROUNDS_REPLAYED = 14  # After each new one, which is among them.
ROUNDS_TO_REFILL = 80
ROWS_A_STEP = 256
# The weights that play are an average of the last few hundred steps', which is steadier.
AVERAGING = 0.004

TRUSTING_GAMES = 8_000  # Over these, trust in the heuristic falls from 1 to the game's own.

# Each goes from its first value to its second.
CREDIT = (0.6, 0.08)  # For the progress of a lost game, over the game's `credited_games`.
RATE = (2.5e-3, 1.5e-4)  # Over the whole run.


class Trainer:
    """Starts from `start`, if any, or resumes from the folder's checkpoint of the same run.

    A run that resumes keeps its seed and its width, unless it is given others.
    """

    def __init__(
        self,
        game: str,
        folder: Path,
        start: Path | None = None,
        seed: int | None = None,
        width: int | None = None,
    ) -> None:
        self._config = config_for(game)
        self._curve_file = folder / f"{game}.curve.csv"
        self.weights_file = folder / f"{game}.npz"
        self._checkpoint = folder / f"{game}.checkpoint.npz"
        self.is_resumed = self._checkpoint.exists()
        source = self._checkpoint if self.is_resumed else start
        stored = checked_weights(str(source), source.read_bytes(), game) if source else {}
        self._origin = self._checked_origin(start, stored)
        notes = read_notes(self._checkpoint) if self.is_resumed else {}
        self._recipe: dict[str, Any] = notes.get("recipe", {})
        self._seed: int = self._recipe.get("seed", 0) if seed is None else seed
        self._width: int = width or self._recipe.get("width", self._config.recipe.width)
        self.curve = Curve(game, notes.get("curve", []))
        fresh = untrained(self._config.parts, self._seed)
        self.games = int(stored.get("games", 0))
        self._steps = int(stored.get("steps", 0))
        self._average = {name: _grown(stored.get(name, fresh[name]), fresh[name]) for name in fresh}
        zeros = {name: np.zeros_like(values) for name, values in fresh.items()}
        self._weights, self._mean, self._spread = (
            {name: _grown(stored.get(f"{kind}.{name}", usual[name]), usual[name]) for name in fresh}
            for kind, usual in (("latest", self._average), ("mean", zeros), ("spread", zeros))
        )
        self._memory: deque[Experience] = deque(maxlen=self._config.recipe.memory)
        self._random = np.random.default_rng([self._seed, self.games])

    def _checked_origin(self, start: Path | None, stored: Weights) -> Floats:
        """A digest of the weights that the run began with, so that its command can be repeated."""
        digest = hashlib.sha256(start.read_bytes()).digest() if start else b""
        origin = np.array(list(digest), np.float32)
        is_in_place = bool(start and start.resolve() == self.weights_file.resolve())
        if not self.is_resumed:
            if self.weights_file.exists() and not is_in_place:
                raise BadOptions(Mistake.WEIGHTS_EXIST, file=str(self.weights_file))
            return origin
        first = stored.get("origin", origin[:0])
        if start and not np.array_equal(origin, first) and not self._continues(start, stored):
            raise BadOptions(Mistake.OTHER_START, file=str(self._checkpoint))
        return first

    def _continues(self, start: Path, checkpoint: Weights) -> bool:
        """Whether those are the very weights that the checkpoint has reached."""
        given = checked_weights(str(start), start.read_bytes(), self._config.game)
        return all(np.array_equal(given[name], checkpoint.get(name, ())) for name in given)

    def run(self, games: int, jobs: int) -> Iterator[Experience]:
        """Plays until the network has had `games` games in all, saving after each round."""
        self._recipe, rivals_from = self._followed(games), self._config.recipe.rivals_from
        rounds = (
            Round(
                self._config.game,
                self._playing(),
                min(GAMES_A_ROUND, games - played),
                self._width,
                self._seed << 32 | played,
                rivals_from is not None and played >= rivals_from,
            )
            for played in range(self.games, games, GAMES_A_ROUND)
        )
        for experience in spread(play_round, rounds, jobs, ahead=1):
            self.games += experience.played.total()
            self._memory.append(experience)
            self.curve.add(experience, self.games)
            with one_thread():
                self._learn(_between(*RATE, self.games / games) * self._readiness())
            self._save()
            yield experience

    def _followed(self, games: int) -> dict[str, Any]:
        """The recipe's numbers as this run has them, for the weights file to tell."""
        numbers = {name: n for name, n in vars(self._config.recipe).items() if not callable(n)}
        recipe = {"game": self._config.game, **numbers, "games": games, "width": self._width}
        recipe |= {"seed": self._seed, "started_from_weights": bool(self._origin.size)}
        is_steady = not self.is_resumed or self._recipe == recipe | {"changed_midway": False}
        return recipe | {"changed_midway": not is_steady}

    def _readiness(self) -> float:
        """A run that starts again has few games to replay, and would learn those by heart."""
        wanted = min(ROUNDS_TO_REFILL, self._config.recipe.memory, self.games / GAMES_A_ROUND)
        return min(len(self._memory) / wanted, 1.0)

    def _playing(self) -> Weights:
        trust = _between(1.0, self._config.recipe.trust, self.games / TRUSTING_GAMES)
        extras = {"trust": np.array(trust, np.float32), "games": np.array(self.games, np.float32)}
        return {name: values.copy() for name, values in self._average.items()} | extras

    def _learn(self, rate: float) -> None:
        older = self._random.permutation(len(self._memory) - 1)[: ROUNDS_REPLAYED - 1]
        replayed = [self._memory[index] for index in [-1, *older]]
        evaluate = Network(self._config.parts, self._average)
        credit = _between(*CREDIT, self.games / self._config.recipe.credited_games)
        lessons = [self._lesson(each, evaluate, credit) for each in replayed]
        rows, targets, rival_rows, rival_targets, chosen = map(
            np.concatenate, zip(*lessons, strict=True)
        )
        starts = np.cumsum([0, *(len(each.rows) for each in replayed[:-1])])
        chosen += np.repeat(starts, [len(each.rivals) for each in replayed])
        lone = self._random.permutation(np.setdiff1d(np.arange(len(rows)), chosen))
        paired = self._random.permutation(len(chosen))
        steps = 1 + (len(rows) + len(chosen)) // ROWS_A_STEP
        for pairs, others in zip(
            np.array_split(paired, steps), np.array_split(lone, steps), strict=True
        ):
            own = np.concatenate([chosen[pairs], others])
            batch = np.concatenate([rival_rows[pairs], rows[own]])
            wanted = np.concatenate([rival_targets[pairs], targets[own]])
            network = Network(self._config.parts, self._weights)
            self._step(network.gradients(batch, wanted, len(pairs)), rate)

    def _lesson(self, games: Experience, network: Network, credit: float) -> list[NDArray[Any]]:
        """Rows and their targets; the same for rival plans; and the row that each rivals."""
        values = chances(network.evaluate(games.rows)).tolist()
        targets = games.targets(values, credit, self._config.recipe.td_lambda)
        chosen = np.array([rival.chosen for rival in games.rivals], np.intp)
        if not games.rivals:
            return [games.rows, targets, games.rows[:0], targets[:0], chosen]
        rows = np.stack([rival.row for rival in games.rivals])
        gaps = games.gaps(network, values, credit)
        return [games.rows, targets, rows, targets[chosen] + gaps, chosen]

    def _step(self, gradients: Weights, rate: float) -> None:
        """Adam, with decoupled weight decay."""
        self._steps += 1
        size = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        decay = rate * self._config.recipe.decay
        for name, gradient in gradients.items():
            weights, mean, spread = self._weights[name], self._mean[name], self._spread[name]
            # The tiny terms keep clear of subnormal floats, which are very slow.
            mean += 0.1 * (gradient - mean) + 1e-20
            spread += 0.001 * (gradient * gradient - spread) + 1e-20
            weights -= size * mean / (np.sqrt(spread) + 1e-6) + decay * weights
            self._average[name] += AVERAGING * (weights - self._average[name])

    def _save(self) -> None:
        playing = self._playing()
        kinds = {"latest": self._weights, "mean": self._mean, "spread": self._spread}
        state = {f"{kind}.{name}": kinds[kind][name] for kind in kinds for name in kinds[kind]}
        state |= {"steps": np.array(self._steps, np.float32), "origin": self._origin}
        _write(self._checkpoint, playing | state, recipe=self._recipe, curve=self.curve.points)
        _write(self.weights_file, playing, recipe=self._recipe)
        write_whole(self._curve_file, self.curve.as_csv().encode())


@lru_cache(maxsize=8)
def _between(first: float, last: float, part: float) -> float:
    return first + (last - first) * min(part, 1.0)


def _grown(stored: Floats, fresh: Floats) -> Floats:
    """Features and units added since start with no say, so training carries on."""
    grown = fresh.copy()
    grown[..., : stored.shape[-1]] = 0
    grown[tuple(map(slice, stored.shape))] = stored
    return grown


def _write(path: Path, arrays: Mapping[str, Floats], **notes: object) -> None:
    content, texts = io.BytesIO(), {name: np.array(json.dumps(notes[name])) for name in notes}
    np.savez(content, allow_pickle=False, **arrays, **texts)
    write_whole(path, content.getvalue())
