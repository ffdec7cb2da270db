"""A policy for MaskablePPO that scores each action by the position that it leaves."""

from typing import Any

from rescapes.core.errors import BadOptions
from rescapes.core.extras import needing
from rescapes.lab.encoder import Misuse

with needing("learn"):
    import torch
    from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
    from torch import nn

__all__ = ["AfterstatePolicy"]

_HIDDEN = 48
_UNLISTED = -30.0  # The score of a legal action that has no row.


class _Networks(nn.Module):  # type: ignore[misc]
    def __init__(self, rows: int, columns: int, actions: int) -> None:
        super().__init__()
        self.latent_dim_pi, self.latent_dim_vf = actions, _HIDDEN
        self._shape = -1, rows, columns
        self.position = nn.Linear(columns - 1, _HIDDEN)
        self.change = nn.Linear(columns - 1, _HIDDEN, bias=False)
        self.score = nn.Linear(_HIDDEN, 1, bias=False)
        self.plain_score = nn.Linear(columns - 1, 1, bias=False)
        self.critic = nn.Sequential(nn.Linear(columns - 1, _HIDDEN), nn.ReLU())

    def forward(self, seen: Any) -> tuple[Any, Any]:
        return self.forward_actor(seen), self.forward_critic(seen)

    def forward_actor(self, seen: Any) -> Any:
        rows = seen.view(self._shape)
        games, places = rows[:, :, 0].nonzero(as_tuple=True)
        now, listed = rows[:, 0, 1:], rows[games, places]
        changes = listed[:, 1:] - now[games]
        hidden = torch.relu(self.position(now)[games] + self.change(changes))
        scores = (self.score(hidden) + self.plain_score(changes))[:, 0]
        logits = seen.new_full((len(seen), self.latent_dim_pi), _UNLISTED)
        return logits.index_put((games, listed[:, 0].long() - 1), scores)

    def forward_critic(self, seen: Any) -> Any:
        return self.critic(seen.view(self._shape)[:, 0, 1:])


class AfterstatePolicy(MaskableActorCriticPolicy):  # type: ignore[misc]
    """For `observation="afterstates"`. All actions share one network, so it learns quickly."""

    def _build_mlp_extractor(self) -> None:
        if len(self.observation_space.shape) != 2:
            raise BadOptions(Misuse.NO_AFTERSTATES)
        rows, columns = self.observation_space.shape
        self.mlp_extractor = _Networks(rows, columns, int(self.action_space.n))

    def _build(self, lr_schedule: Any) -> None:
        self.ortho_init = False
        super()._build(lr_schedule)
        self.action_net = nn.Identity()  # The scores are the logits already.
