"""Before a move uses another person's hand or pawn, the table asks them."""

from rescapes import games
from rescapes.core.engine.state import State
from rescapes.core.primitives.moves import seat_of
from rescapes.core.queries import after
from rescapes.table.errors import Refused, Trouble
from rescapes.table.model import Table
from rescapes.table.schemas import Asking, Consent


def ask(table: Table, state: State, moves: list[int], person: int | None) -> bool:
    """Puts the question, if anyone must be asked. `person` is None for a bot."""
    if not (table.setting.consent or table.people.guests):
        return False
    seats: set[int] = set()
    here = state
    for move in moves:
        seats.update(games.ui(state).guide.consent_of(here, move))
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
        progress.asking, progress.answered = None, asking.number
        return None
    seats = [seat for seat in asking.asked if table.person_at(seat) == person]
    if not seats or reply.answer == "withdraw":
        raise Refused(Trouble.NOTHING_ASKED)
    if reply.answer == "refuse":
        asking.asked, asking.refused_by, progress.answered = [], seats[0], asking.number
        if asking.person is None:
            progress.refusals += [(asking.verb, seat) for seat in seats]
        return None
    if reply.answer == "always":
        table.person(person).always_allow = True
    asking.asked = [seat for seat in asking.asked if seat not in seats]
    if asking.asked:
        return None
    progress.answered = asking.number
    return asking
