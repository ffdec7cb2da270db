"""A Gymnasium vector environment whose games are all stepped by one compiled call."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from rescapes import games
from rescapes.bots.entrants import Chooser, Entrant, entrant
from rescapes.core.engine.dealing import play_at_random
from rescapes.core.engine.many_games import ManyGames, Slot
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, IllegalMove, Problem
from rescapes.core.extras import needing
from rescapes.core.positions.turn_fields import name_or_none
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import Moves
from rescapes.core.queries import win_share
from rescapes.core.text.fields import Fields
from rescapes.lab.encoder import Encoder, Mask, Misuse, Observation
from rescapes.lab.episodes import RENDER_MODES
from rescapes.lab.features import Features, is_shaped, observer
from rescapes.lab.generators import Generators
from rescapes.lab.starts import start_of
from rescapes.play.dealer import checked_seed
from rescapes.play.game import Game

with needing("lab"):
    from gymnasium import spaces
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space

__all__ = ["env"]

MAX_GAMES = 65_536
_SEEDS_AT_ONCE = 64

Info = dict[str, Any]


class _VectorEnv(VectorEnv[Any, Any, Any]):
    def __init__(self, name: str, num_envs: int, options: dict[str, Any]) -> None:
        own = {
            key: options.pop(key, None)
            for key in ("copy", "autoreset_mode", "against", "render_mode")
        }
        asked = Fields({"num_envs": num_envs, **own}, BadOptions)
        self.num_envs = count = asked.number("num_envs", 1, MAX_GAMES, 1)
        self._copies = asked.flag("copy", True)
        self._mode = AutoresetMode(own["autoreset_mode"] or AutoresetMode.NEXT_STEP)
        self.render_mode = name_or_none(RENDER_MODES, asked.word("render_mode", RENDER_MODES))
        self.metadata = {"autoreset_mode": self._mode, "render_modes": list(RENDER_MODES.names)}
        kind = observer(options)
        self._has_features = kind is not None
        self._is_shaped = is_shaped(name, options)

        start = start_of(name, options)
        self.encoder = encoder = Encoder(start)
        self._games = ManyGames(start, games.encoding(start), count, encoder.size)
        self._seat_rivals(start, own["against"])
        self.single_observation_space = spaces.Box(0, 1, (encoder.size,), np.float32)
        if self._has_features or self._is_shaped:
            self._features = (kind or Features)(start)
        if self._has_features:
            limits = self._features.limits
            self.single_observation_space = spaces.Box(-limits, limits, dtype=np.float32)
        self.single_action_space = spaces.Discrete(encoder.actions)
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)

        self._masks = np.zeros((count, encoder.actions), np.int8)
        self._observations = np.zeros(self.observation_space.shape or (), np.float32)
        self._progress = np.zeros(count)
        self._seeds = [_seeds(None) for _ in range(count)]
        self._over: list[int] | None = None  # None until the first reset.

    @property
    def states(self) -> list[State]:
        """A copy of each game."""
        return [slot.state.copy() for slot in self._games.slots]

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Observation, Info]:
        """One seed gives the games that seed, the next, and so on. A list gives each its own."""
        count = self.num_envs
        seeds = (
            seed
            if isinstance(seed, list | tuple)
            else [None if seed is None else checked_seed(seed) + n for n in range(count)]
        )
        if len(seeds) != count:
            raise BadOptions(Problem.WRONG_LENGTH, field="seed", count=count)
        seeds = [None if each is None else checked_seed(each) for each in seeds]
        chosen = np.flatnonzero((options or {}).get("reset_mask", np.ones(count))).tolist()
        for game in chosen:
            if seeds[game] is not None:
                self._seeds[game] = _seeds(seeds[game])
            self._deal(game, seeds[game])
        self._over = [game for game in self._over or () if game not in chosen]
        return self._observe({})

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, Info]:
        self._check(actions)
        for game in self._over or ():
            self._deal(game)
        self._over = ended = self._games.play()
        rewards, terminated = np.zeros(self.num_envs), np.zeros(self.num_envs, bool)
        if self._is_shaped:
            before = self._progress
            self._progress = np.array([self._features.progress(s.state) for s in self._games.slots])
            rewards += self._progress - before
        info: Info = {}
        if ended:
            terminated[ended] = True
            info = {"reason": np.full(self.num_envs, None), "_reason": terminated.copy()}
        for game in ended:
            state = self._games.slots[game].state
            rewards[game] += win_share(state, 0)
            info["reason"][game] = state.outcome and state.outcome.reason
        if ended and self._mode is AutoresetMode.SAME_STEP:
            info = self._deal_again(ended, info)
        observations, info = self._observe(info)
        return observations, rewards, terminated, np.zeros(self.num_envs, bool), info

    def action_masks(self) -> Mask:
        return self._masks.copy()

    def render(self) -> Any:
        return tuple(str(slot.state) for slot in self._games.slots)

    def _check(self, actions: Any) -> None:
        if self._over is None or (self._over and self._mode is AutoresetMode.DISABLED):
            raise IllegalMove(Misuse.RESET_NEEDED)
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise IllegalMove(Misuse.NOT_ACTIONS, count=self.num_envs)
        if (game := self._games.first_illegal(given.astype(np.int64).tolist())) != NONE:
            raise IllegalMove(Misuse.ILLEGAL_AMONG_ACTIONS, action=int(given[game]), game=game)

    def _deal(self, game: int, seed: int | None = None) -> None:
        seed = next(self._seeds[game]) if seed is None else seed
        if self._rivals is not None:
            self._rivals.seat(game, seed)
        self._games.deal(game, seed)
        if self._is_shaped:
            self._progress[game] = self._features.progress(self._games.slots[game].state)

    def _deal_again(self, ended: list[int], info: Info) -> Info:
        finals, is_final = np.full(self.num_envs, None), info["_reason"]
        for game in ended:
            state = self._games.slots[game].state
            seat = self._games.observer(state)
            finals[game] = (
                self._features.observe(state)
                if self._has_features
                else self.encoder.observe(state, seat)
            )
            self._deal(game)
        self._over = []
        info |= {"action_mask": np.zeros_like(self._masks), "_action_mask": is_final}
        return {
            "final_obs": finals,
            "_final_obs": is_final,
            "final_info": info,
            "_final_info": is_final,
        }

    def _observe(self, info: Info) -> tuple[Observation, Info]:
        counts, legal = self._games.observe(not self._has_features)
        self._masks.ravel()[:] = np.frombuffer(memoryview(legal), np.int8)
        seen = np.empty_like(self._observations) if self._copies else self._observations
        if self._has_features:
            for game, slot in enumerate(self._games.slots):
                seen[game] = self._features.observe(slot.state)
        else:
            rows = np.frombuffer(memoryview(counts), np.int16).reshape(seen.shape)
            np.divide(rows, self.encoder.most, out=seen)
        if self.render_mode == "human":
            print(*self.render(), sep="\n\n")
        masks = self.action_masks() if self._copies else self._masks
        return seen, info | {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}

    def _seat_rivals(self, start: State, against: object) -> None:
        self._rivals: _Rivals | None = None
        if not start.box.cooperative:
            self._rivals = _Rivals(self._games, start.box.name, entrant(against or "random"))
            self._games.rivals = self._rivals.play
        elif against is not None:
            raise BadOptions(Misuse.NO_RIVALS, game=start.box.name)


class _Rivals:
    """In each game, the bot that plays every seat but `p1`. It is seeded like the deal."""

    def __init__(self, many: ManyGames, name: str, against: Entrant) -> None:
        self._slots, self._name, self._against = many.slots, name, against
        self._moves = Moves()
        self._players: dict[int, Callable[[], None]] = {}

    def seat(self, game: int, seed: int) -> None:
        slot = self._slots[game]
        if self._against.is_random:
            bits = random.Random(seed).getrandbits
            self._players[game] = lambda: play_at_random(
                slot.state, slot.shuffle, bits, self._moves, 0
            )
            return
        generators = Generators(seed)
        with generators.in_use():
            choose = self._against.start(self._name, seed)
        self._players[game] = partial(_play_rival, slot, choose, generators)

    def play(self, game: int) -> None:
        self._players[game]()


def _play_rival(slot: Slot, choose: Chooser, generators: Generators) -> None:
    with generators.in_use():
        while slot.state.awaited > 0:
            slot.state.apply(Game(slot.state).check(choose(slot.state, None, ())))
            slot.shuffle.deal(slot.state)


def _seeds(first: int | None) -> Iterator[int]:
    """Those that a single environment takes for its later episodes."""
    generator = np.random.default_rng(first)
    while True:
        yield from generator.integers(2**63, size=_SEEDS_AT_ONCE).tolist()


def env(name: str, /, num_envs: int = 1, **options: Any) -> VectorEnv[Any, Any, Any]:
    """Takes a single environment's options, and `autoreset_mode` and `copy` as Gymnasium's do."""
    return _VectorEnv(name, num_envs, options)
