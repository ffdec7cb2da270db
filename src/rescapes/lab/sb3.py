"""The vector environment as Stable-Baselines3 wants it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from rescapes.core.extras import needing
from rescapes.lab import vector

with needing("learn"):
    from stable_baselines3.common.vec_env import VecEnv

__all__ = ["env"]


class _VecEnv(VecEnv):  # type: ignore[misc]
    def __init__(self, games: Any) -> None:
        self._games = games
        super().__init__(games.num_envs, games.single_observation_space, games.single_action_space)

    def reset(self) -> Any:
        observations, _ = self._games.reset(seed=self._seeds)
        self._reset_seeds()
        return observations

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, ...]:
        observations, rewards, ended, _, info = self._games.step(self._actions)
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for game in np.flatnonzero(ended):
            reason = info["final_info"]["reason"][game]
            infos[game] = {"terminal_observation": info["final_obs"][game], "reason": reason}
        return observations, rewards.astype(np.float32), ended, infos

    def env_method(
        self, name: str, *arguments: Any, indices: Any = None, **named: Any
    ) -> list[Any]:
        rows = getattr(self._games, name)(*arguments, **named)
        return [rows[game] for game in self._get_indices(indices)]

    def get_attr(self, name: str, indices: Any = None) -> list[Any]:
        return [getattr(self._games, name) for _ in self._get_indices(indices)]

    def set_attr(self, name: str, value: Any, indices: Any = None) -> None:
        setattr(self._games, name, value)

    def env_is_wrapped(self, wrapper: type, indices: Any = None) -> Sequence[bool]:
        return [False for _ in self._get_indices(indices)]

    def close(self) -> None:
        self._games.close()


def env(name: str, /, num_envs: int = 1, **options: Any) -> Any:
    return _VecEnv(vector.env(name, num_envs, autoreset_mode="SameStep", **options))
