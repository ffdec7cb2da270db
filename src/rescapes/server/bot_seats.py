"""Which bots have something to decide, and what is left of their plan."""

from rescapes.bots.glance import tempted, winning
from rescapes.core.moves import CONTINUE, seat_of, verb_of
from rescapes.core.state import State
from rescapes.server import consent
from rescapes.server.table import Table


def team(table: Table, state: State) -> list[int]:
    """The bots that plan together, and play cards out of turn."""
    seats = range(state.players if state.box.cooperative else 0)
    return [seat for seat in seats if table.bot_at(seat) not in (None, "random")]


def obliging(table: Table, state: State) -> list[int]:
    """The bots that will play a card if asked. What a bot must decide, it decides itself."""
    seats = range(state.players if state.box.cooperative else 0)
    return [s for s in seats if table.bot_at(s) and (state.at_window or s != state.to_act)]


def deciding(table: Table, state: State) -> list[int]:
    """The seats to think for, led by the one whose bot does the thinking."""
    if state.to_act is None:
        return []
    mates = team(table, state)
    if state.at_window:
        leaders = [] if table.progress.bots_passed else tempted(state, mates)
    elif table.bot_at(state.to_act) is not None:
        leaders = [state.to_act]
    else:
        refused = consent.refused_moves(table, state)
        leaders = [seat_of(move) for move in winning(state, mates) if move not in refused]
    if not leaders or leaders[0] not in mates:
        return leaders[:1]
    return [leaders[0], *(seat for seat in mates if seat != leaders[0])]


def planned(table: Table, state: State, seats: list[int]) -> int | None:
    """The plan's next move, if it is still one for these seats to make."""
    plan = table.progress.plan
    if plan is None or not plan.moves:
        return None
    move = state.parse(plan.moves[0])
    if verb_of(move) == CONTINUE:
        return move
    is_theirs = seat_of(move) in seats and move not in consent.refused_moves(table, state)
    return move if is_theirs else None
