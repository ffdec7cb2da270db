"""Which bots have something to decide, and which moves are left to them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from rescapes import games
from rescapes.bots.quick_checks import winning, with_a_move
from rescapes.core.engine.state import State
from rescapes.core.primitives.moves import CONTINUE, seat_of, verb_of
from rescapes.table.model import Table


def obliging(table: Table, state: State) -> list[int]:
    """The bots that will play a card if asked. What a bot must decide, it decides itself."""
    return [seat for seat in _allies(table, state) if state.at_window or seat != state.to_act]


def deciding(table: Table, state: State) -> list[int]:
    """The seats to think for, led by the one whose bot does the thinking."""
    if state.to_act is None:
        return []
    # These plan together, and play cards out of turn.
    team = [seat for seat in _allies(table, state) if table.bot_at(seat) != "random"]
    if not state.at_window and table.bot_at(state.to_act):
        leaders = [state.to_act]
    elif table.progress.bots_passed:
        leaders = []
    elif state.at_window:
        leaders = with_a_move(state, team)
    else:
        refused = refused_moves(table, state)
        leaders = [seat_of(move) for move in winning(state, team) if move not in refused]
    if not leaders or leaders[0] not in team:
        return leaders[:1]
    return [leaders[0], *(seat for seat in team if seat != leaders[0])]


def _allies(table: Table, state: State) -> list[int]:
    return list(filter(table.bot_at, range(state.players))) if state.box.cooperative else []


def next_move(table: Table) -> int | None:
    plan = table.progress.plan
    return table.state().parse(plan.moves[0]) if plan and plan.moves else None


def has_a_plan(table: Table, seats: list[int], refused: Collection[int]) -> bool:
    """Whether the next move is still one for these seats to make."""
    if (move := next_move(table)) is None:
        return False
    return verb_of(move) == CONTINUE or (seat_of(move) in seats and move not in refused)


@dataclass
class _Barred(Collection[int]):
    """Lists the refused moves that are legal now, and also knows those of later in a plan."""

    _state: State
    _refusals: set[tuple[str, int]]
    _known: dict[int, bool] = field(default_factory=dict, compare=False)

    def __contains__(self, move: object) -> bool:
        assert isinstance(move, int)
        if move not in self._known:
            verb = self._state.box.notation.describe(move)[0]
            owners = games.ui(self._state).guide.consent_of(self._state, move)
            self._known[move] = any((verb, owner) in self._refusals for owner in owners)
        return self._known[move]

    def __iter__(self) -> Iterator[int]:
        return filter(self.__contains__, self._state.legal_moves())

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        """Even if it lists nothing now: the search would not ask an empty collection."""
        return True


def refused_moves(table: Table, state: State) -> Collection[int]:
    """What bots mustn't ask again this turn, unless the one awaited would be left with no move."""
    if not table.progress.refusals:
        return ()
    barred = _Barred(state, set(table.progress.refusals))
    awaited = [move for move in state.legal_moves() if seat_of(move) == state.to_act]
    return () if all(move in barred for move in awaited) else barred
