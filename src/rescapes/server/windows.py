"""Windows between draws must neither nag nor rob."""

from typing import Literal

from rescapes.core.guide import after
from rescapes.core.moves import CONTINUE, pack, seat_of, verb_of
from rescapes.core.state import State
from rescapes.server.table import Table

Reason = Literal["wins", "could_lose", "stacked", "hold"]


def persons_with_a_move(table: Table, state: State) -> set[int]:
    seats = {seat_of(move) for move in state.legal_moves() if verb_of(move) != CONTINUE}
    return {person for seat in seats if (person := table.person_at(seat)) is not None}


def stays_open(table: Table, state: State) -> bool:
    """A window waits only for a person who has a move there, and a reason to think about it."""
    return reason(table, state) is not None


def reason(table: Table, state: State) -> Reason | None:
    """The most pressing reason for a window to wait."""
    persons = persons_with_a_move(table, state)
    if not persons:
        return None
    guide = state.box.guide
    if _a_person_can_win(table, state):
        return "wins"
    if guide.next_draw_could_lose(after(state, pack(CONTINUE, state.active))):
        return "could_lose"
    if guide.deck_is_stacked(state):
        return "stacked"
    return "hold" if any(table.people.persons[person].hold for person in persons) else None


def _a_person_can_win(table: Table, state: State) -> bool:
    for move in state.legal_moves():
        if table.person_at(seat_of(move)) is not None:
            outcome = after(state, move).outcome
            if outcome is not None and outcome.winners:
                return True
    return False
