"""Windows between draws must neither nag nor rob."""

from typing import Literal

from rescapes import games
from rescapes.core.engine.state import State
from rescapes.core.primitives.moves import CONTINUE, pack, seat_of, verb_of
from rescapes.core.queries import after
from rescapes.table import bot_seats
from rescapes.table.model import Table

Reason = Literal["wins", "could_lose", "stacked", "hold"]

# Seconds: enough to read the board and pick a card, short enough to wait for.
PATIENCE = 30.0


def _seats_with_a_move(table: Table, state: State) -> dict[int, int]:
    """Each with the person who plays it."""
    seats = {seat_of(move) for move in state.legal_moves() if verb_of(move) != CONTINUE}
    return {seat: person for seat in seats if (person := table.person_at(seat)) is not None}


def reason(table: Table, state: State) -> Reason | None:
    """A window waits only for a person who has a move there, and a reason to think about it."""
    persons = _seats_with_a_move(table, state).values()
    if not persons:
        return None
    guide = games.ui(state).guide
    if _a_person_can_win(table, state):
        return "wins"
    if guide.next_draw_could_lose(after(state, pack(CONTINUE, state.active))):
        return "could_lose"
    if guide.deck_is_stacked(state):
        return "stacked"
    return "hold" if any(table.person(person).hold for person in persons) else None


def draw_beyond(table: Table, state: State) -> State | None:
    """Where people enter the draws, a quiet window costs nothing: the next card closes it."""
    if not (table.by_hand and state.at_window and _seats_with_a_move(table, state)):
        return None
    ahead = after(state, pack(CONTINUE, state.active))
    return ahead if ahead.is_chance and reason(table, state) is None else None


def waiting(table: Table, state: State) -> list[int]:
    """The seats that an open window still waits for."""
    seats, passed = _seats_with_a_move(table, state), table.progress.passed
    holders = {seat: person for seat, person in seats.items() if table.person(person).hold}
    # A window outlives the hold that opened it, until someone lets it go.
    why = reason(table, state)
    is_quiet = why is None and (passed or table.progress.for_bots)
    concerned = holders if why == "hold" or is_quiet else seats
    return sorted(seat for seat, person in concerned.items() if person not in passed)


def let_go(table: Table, state: State, person: int, now: float) -> bool:
    """Whether the window may close now. If not, the others have a while to make up their minds.

    No clock runs until someone is kept waiting, so a game can rest in a window for days.
    """
    progress = table.progress
    progress.passed = sorted({*progress.passed, person})
    if not waiting(table, state):
        return not bot_seats.deciding(table, state)
    progress.deadline = progress.deadline or now + PATIENCE
    return False


def _a_person_can_win(table: Table, state: State) -> bool:
    for move in state.legal_moves():
        if table.person_at(seat_of(move)) is not None:
            outcome = after(state, move).outcome
            if outcome is not None and outcome.winners:
                return True
    return False
