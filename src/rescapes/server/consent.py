"""Before a move takes another person's card or moves their pawn, the table asks them."""

from collections.abc import Collection, Iterator

from rescapes.core.guide import after
from rescapes.core.moves import seat_of
from rescapes.core.state import State
from rescapes.server.errors import Refused, Trouble
from rescapes.server.schemas import Asking, Consent
from rescapes.server.table import Table


def ask(table: Table, state: State, moves: list[int], person: int | None) -> bool:
    """Puts the question, if anyone must be asked. `person` is None for a bot."""
    if not (table.setting.consent or table.people.guests):
        return False
    seats: set[int] = set()
    here = state
    for move in moves:
        seats.update(state.box.guide.consent_of(here, move))
        here = after(here, move)
    asked = [seat for seat in sorted(seats) if _wants_asking(table, seat, person)]
    if asked:
        verb, arguments = state.box.notation.describe(moves[-1])
        table.progress.asking = Asking(
            number=table.revision,
            person=person,
            seat=seat_of(moves[0]),
            steps=[state.text(move) for move in moves],
            verb=verb,
            args=arguments,
            asked=asked,
            refused_by=None,
        )
    return bool(asked)


def _wants_asking(table: Table, seat: int, asker: int | None) -> bool:
    """Bots always agree, and so does a seat that nobody has taken."""
    owner = table.person_at(seat)
    return owner is not None and owner != asker and not table.person(owner).always_allow


def answer(table: Table, person: int, reply: Consent) -> Asking | None:
    """Returns the request once everyone has agreed to it."""
    progress, asking = table.progress, table.progress.asking
    if asking is None or asking.number != reply.number:
        raise Refused(Trouble.NOTHING_ASKED)
    if reply.answer == "withdraw" and asking.person == person:
        progress.asking = None
        return None
    seats = [seat for seat in asking.asked if table.person_at(seat) == person]
    if not seats or reply.answer == "withdraw":
        raise Refused(Trouble.NOTHING_ASKED)
    if reply.answer == "refuse":
        asking.asked, asking.refused_by = [], seats[0]
        if asking.person is None:
            progress.refusals += [(asking.verb, seat) for seat in seats]
        return None
    if reply.answer == "always":
        table.person(person).always_allow = True
    asking.asked = [seat for seat in asking.asked if seat not in seats]
    return None if asking.asked else asking


class _Barred(Collection[int]):
    """Lists the refused moves that are legal now, and also knows those of later in a plan."""

    def __init__(self, state: State, refusals: set[tuple[str, int]]) -> None:
        self._state = state
        self._refusals = refusals
        self._known: dict[int, bool] = {}

    def __contains__(self, move: object) -> bool:
        assert isinstance(move, int)
        if move not in self._known:
            box = self._state.box
            verb, owners = box.notation.describe(move)[0], box.guide.consent_of(self._state, move)
            self._known[move] = any((verb, owner) in self._refusals for owner in owners)
        return self._known[move]

    def __iter__(self) -> Iterator[int]:
        return filter(self.__contains__, self._state.legal_moves())

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return True


def refused_moves(table: Table, state: State) -> Collection[int]:
    """What bots mustn't ask again this turn, unless the one awaited would be left with no move."""
    if not table.progress.refusals:
        return ()
    barred = _Barred(state, set(table.progress.refusals))
    awaited = [move for move in state.legal_moves() if seat_of(move) == state.to_act]
    return () if all(move in barred for move in awaited) else barred
