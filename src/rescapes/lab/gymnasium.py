"""Gymnasium environments: one agent plays the whole team, or `p1` against a bot."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any, SupportsIndex

import numpy as np

from rescapes.bots.entrants import entrant
from rescapes.core.errors import BadOptions
from rescapes.core.extras import needing
from rescapes.games import GAMES
from rescapes.lab.encoder import Mask, Misuse, Observation
from rescapes.lab.episodes import RENDER_MODES, Episodes, next_seed, versioned_id
from rescapes.lab.features import Features, is_shaped, observer
from rescapes.lab.generators import Generators
from rescapes.play.dealer import checked_seed

with needing("lab"):
    import gymnasium

__all__ = ["env"]


class _Env(Episodes, gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": list(RENDER_MODES.names), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        render_mode: str | None = None,
        against: object = None,
        **options: Any,
    ) -> None:
        kind = observer(options)
        self._has_features = kind is not None
        self._is_shaped = is_shaped(name, options)
        super().__init__(name, render_mode, options)
        self.observation_space = self._observations()
        if self._has_features or self._is_shaped:
            self._features = (kind or Features)(self._start)
        if self._has_features:
            limits = self._features.limits
            self.observation_space = gymnasium.spaces.Box(-limits, limits, dtype=np.float32)
        self.action_space = gymnasium.spaces.Discrete(self.encoder.actions)
        self._is_team = self._start.box.cooperative
        if self._is_team and against is not None:
            raise BadOptions(Misuse.NO_RIVALS, game=self._start.box.name)
        self._against = entrant("random" if against is None else against)
        self._seat_rival(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if seed is None:
            seed = next_seed(self.np_random)
        else:
            seed = checked_seed(seed)
            super().reset(seed=seed)
        self._deal(seed)
        self._seat_rival(seed)
        return self._carry_on()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        before = self._progress()
        self._act(action)
        observation, info = self._carry_on()
        gain = self._progress() - before
        if reason := self._reason():
            seat = self._offender or 0
            return observation, self._reward(seat) + gain, True, False, info | {"reason": reason}
        return observation, gain, False, False, info

    def action_masks(self) -> Mask:
        return self._mask()

    def _progress(self) -> float:
        return self._features.progress(self.game.state) if self._is_shaped else 0.0

    def _seat_rival(self, seed: int) -> None:
        """Seeded like the deal, so that the episode can be repeated."""
        self._generators = Generators(seed) if self._against.is_own else None
        if not self._is_team:
            with self._rivals_luck():
                self._rival = self._against.start(self._start.box.name, seed)

    def _rivals_luck(self) -> AbstractContextManager[None]:
        """Apart from the agent's, which may call `random` too."""
        return self._generators.in_use() if self._generators else nullcontext()

    def _carry_on(self) -> tuple[Observation, dict[str, Any]]:
        game, state = self.game, self.game.state
        if not self._is_team and state.to_act not in (0, None):
            with self._rivals_luck():
                while state.to_act not in (0, None):
                    game.apply(game.check(self._rival(state, None, ())))
                    game.deal()
        self._show()
        if self._has_features:
            observation = self._features.observe(state)
        else:
            observation = self.encoder.observe(state, None if self._is_team else 0)
        return observation, {"action_mask": self._mask()}


def env(name: str, /, **options: Any) -> gymnasium.Env[Observation, Any]:
    """Takes the game's options, and those that docs/environments.md lists."""
    return gymnasium.make(versioned_id(name), **options)


for _name in GAMES.names:
    # With no wrapper, `action_masks`, `game` and `encoder` are at hand.
    gymnasium.register(
        versioned_id(_name),
        f"{__name__}:{_Env.__name__}",
        order_enforce=False,
        disable_env_checker=True,
        kwargs={"name": _name},
    )
