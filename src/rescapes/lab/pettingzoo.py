"""PettingZoo environments, one agent a seat. The seat to act chooses among every seat's moves."""

from functools import partial
from typing import Any

import numpy as np

from rescapes.core.errors import BadOptions, IllegalMove, Problem
from rescapes.core.extras import needing
from rescapes.core.primitives.vocabulary import Names
from rescapes.core.text.fields import Fields
from rescapes.games import GAMES
from rescapes.lab.encoder import Observation
from rescapes.lab.episodes import RENDER_MODES, Episodes, next_seed, versioned_id
from rescapes.play.dealer import checked_seed

with needing("lab"):
    import pettingzoo
    from gymnasium import spaces

__all__ = ["env"]


class _Env(Episodes, pettingzoo.AECEnv):  # type: ignore[misc]
    def __init__(self, name: str, render_mode: str | None, options: dict[str, Any]) -> None:
        super().__init__(name, render_mode, options)
        self.metadata = {
            "name": versioned_id(name).lower().replace("/", "_").replace("-", "_"),
            "render_modes": list(RENDER_MODES.names),
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self._start.players)]
        actions = self.encoder.actions
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._observations(), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )
            for agent in self.possible_agents
        }
        self.state_space = self._observations()
        self._seeds = np.random.default_rng()
        self._seat_agents()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is None:
            seed = next_seed(self._seeds)
        else:
            self._seeds = np.random.default_rng(checked_seed(seed))
        self._deal(seed)
        self._seat_agents()
        self._show()

    def step(self, action: Any) -> None:
        if not self.agents:
            raise IllegalMove(Problem.GAME_OVER)
        if self.truncations[self.agent_selection]:
            # By a wrapper. The game can't go on without one of its seats.
            self.truncations.update(dict.fromkeys(self.agents, True))
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._act(action)
        if reason := self._reason():
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = self._reward(seat)
                self.terminations[agent] = True
                self.infos[agent] = {"reason": reason}
            self._accumulate_rewards()
        else:
            self._select_agent()
        self._show()

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self.possible_agents:
            Fields({}, BadOptions).find("agent", Names(self.possible_agents), agent)
        state, seat = self.game.state, self.possible_agents.index(agent)
        return {
            "observation": self.encoder.observe(state, seat),
            "action_mask": self._mask(seat == state.to_act),
        }

    def state(self) -> Observation:
        return self.encoder.observe(self.game.state, 0)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this wherever there is a `render`."""

    def _seat_agents(self) -> None:
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_agent()

    def _select_agent(self) -> None:
        self.agent_selection = self.possible_agents[self.game.state.awaited]


def env(name: str, /, render_mode: str | None = None, **options: Any) -> pettingzoo.AECEnv:
    """Takes the game's options."""
    return _Env(name, render_mode, options)


for _name in GAMES.names:
    pettingzoo.register("aec", versioned_id(_name), partial(env, _name))
