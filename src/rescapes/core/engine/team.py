"""What the cooperative games share: a difficulty, and a role and a pawn for each seat."""

from __future__ import annotations

from typing import Any

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.box import Box
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE, bit, everything
from rescapes.core.primitives.vocabulary import Form


@mypyc_attr(acyclic=True)
class Team(State):
    def __init__(self, box: Box[Any], players: i64, difficulty: i64) -> None:
        super().__init__(box, players)
        self.difficulty = difficulty
        self.roles = vec[i64]([NONE] * players)
        self.pawns = vec[i64]([NONE] * players)  # Where each stands.
        self.hands = vec[i64]([0] * players)
        self.actions: i64 = 0  # Left this turn.

    def role_pool(self) -> i64:
        """The roles that can be dealt with this game's options."""
        return everything(len(self.box.roles) - 1)  # The last has no power.

    def seat_with(self, role: i64) -> i64:
        """Who has the role, or `NONE`. For the role `NONE`, the next seat to be dealt one."""
        for seat in range(self.players):
            if self.roles[seat] == role:
                return seat
        return NONE

    def roles_taken(self) -> i64:
        taken: i64 = 0
        for role in self.roles:
            if role != NONE:
                taken |= bit(role)
        return taken

    def cast(self, roles: list[int]) -> None:
        self.roles = vec[i64](roles)

    def place_pawns(self, places: list[int]) -> None:
        self.pawns = vec[i64](places)

    def deal_role(self, role: i64, event: Form) -> None:
        seat = self.seat_with(NONE)
        self.roles[seat] = role
        self.tell(event, seat, role)

    def pawns_on(self, place: i64) -> i64:
        seats: i64 = 0
        for seat in range(self.players):
            if self.pawns[seat] == place:
                seats |= bit(seat)
        return seats

    def win(self, reason: str) -> None:
        self.finish(tuple(range(int(self.players))), reason)

    def lose(self, reason: str) -> None:
        self.finish((), reason)

    def copy_team(self, other: Team) -> None:
        self.copy_turn(other)
        self.actions = other.actions
        for seat in range(self.players):
            self.roles[seat] = other.roles[seat]
            self.pawns[seat] = other.pawns[seat]
            self.hands[seat] = other.hands[seat]

    def team_key(self) -> tuple[object, ...]:
        seats = (*self.roles, *self.pawns, *self.hands)
        return (*self.turn_key(), self.difficulty, self.actions, *seats)
