"""Shortcuts: the cheapest way for one pawn or one boat to each place that it can reach."""

from collections.abc import Iterator

from rescapes.core.errors import Argument
from rescapes.core.primitives.moves import Moves, verb_of
from rescapes.core.queries import after
from rescapes.core.ui.guide import Shortcut
from rescapes.games.atlantis.rules import legal_moves, notation
from rescapes.games.atlantis.rules.components import CELLS
from rescapes.games.atlantis.rules.pieces import DRY, cell_of, pawn_at, stance_of
from rescapes.games.atlantis.rules.state import AtlantisState
from rescapes.games.atlantis.ui.picks import boat_pick, pawn_after, pawn_pick, target_pick


def journeys(state: AtlantisState) -> Iterator[Shortcut]:
    for pawn in sorted(set(state.pawns_of(state.active))):
        for ends, steps in _routes(state, pawn, only_sails=False):
            # A child who touches one of the crew, and then the sea, means to sail.
            if len(steps) > 1 or verb_of(steps[0]) == notation.SAIL:
                yield _shortcut("journey", pawn_pick(pawn), cell_of(pawn), ends, steps)
    for boat in state.boats:
        for ends, steps in _routes(state, pawn_at(state.active, boat, DRY), only_sails=True):
            if len(steps) > 1:
                yield _shortcut("voyage", boat_pick(boat), boat, ends, steps)


def _shortcut(verb: str, pick: str, cell: int, ends: str, steps: list[int]) -> Shortcut:
    target = target_pick(steps[-1])
    to = target.partition(":")[2]
    arguments: dict[str, Argument] = {"cell": CELLS.say(cell), "to": to, "ends": ends}
    return Shortcut(verb, arguments, [[pick], [target]], steps, len(steps))


def _routes(state: AtlantisState, start: int, only_sails: bool) -> Iterator[tuple[str, list[int]]]:
    """Breadth first, and never by a step that costs any pawn its life."""
    home, alive = cell_of(start), len(state.pawns) + len(state.saved)
    # A pawn goes further from a cell where it has a dolphin, or the helm: hence the tally.
    seen = {(start, state.tallies[home])}
    reached = set()
    frontier: list[tuple[AtlantisState, int, list[int]]] = [(state, start, [])]
    for here, traveller, steps in frontier:
        is_last_step = here.points == 1
        for move in _steps_from(here, traveller, only_sails):
            pawn = pawn_after(move)
            cell = cell_of(pawn)
            ends = _ends(state, move, pawn)
            is_new = (cell, ends) not in reached and (cell != home or ends == "coral")
            if is_last_step and not is_new:
                continue
            there = after(here, move)
            if len(there.pawns) + len(there.saved) < alive:
                continue
            if is_new:
                reached.add((cell, ends))
                yield ends, [*steps, move]
            if there.points and ends != "coral" and (pawn, there.tallies[cell]) not in seen:
                seen.add((pawn, there.tallies[cell]))
                frontier.append((there, pawn, [*steps, move]))


def _steps_from(state: AtlantisState, pawn: int, only_sails: bool) -> list[int]:
    moves = Moves()
    if stance_of(pawn) == DRY and state.has_boat(cell_of(pawn)):
        legal_moves.list_sailings(state, cell_of(pawn), moves)
    if not only_sails:
        legal_moves.list_pawn_moves(state, pawn, moves)
    # Going overboard leads nowhere that staying aboard doesn't.
    return [move for move in moves.as_list() if verb_of(move) != notation.OVERBOARD]


def _ends(state: AtlantisState, move: int, pawn: int) -> str:
    if verb_of(move) == notation.LAND:
        return "coral"
    if stance_of(pawn) != DRY:
        return "sea"
    return "land" if state.is_land(cell_of(pawn)) else "boat"
