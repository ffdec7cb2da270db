"""Options and positions, as JSON-ready dicts."""

from collections.abc import Iterable

from rescapes.core.positions.turn_fields import (
    name_or_none,
    phase_names,
    read_stage,
    read_turn,
    seats,
)
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import pack
from rescapes.core.primitives.vocabulary import SEATS, Names
from rescapes.core.text.fields import Fields
from rescapes.games.atlantis.rules import notation, sinking, spinner, turn
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.components import (
    ANIMALS,
    CAPACITY,
    CELLS,
    CORALS,
    MONSTER,
    RESULTS,
    STALEMATE_ROUNDS,
    TERRAIN_AT,
)
from rescapes.games.atlantis.rules.pieces import (
    DRY,
    JUMPED,
    SWIMMING,
    TIRED,
    cell_of,
    pawn_at,
    piece_at,
    stance_of,
)
from rescapes.games.atlantis.rules.state import AtlantisState
from rescapes.games.atlantis.text import position_symbols
from rescapes.games.atlantis.text.options import write_options
from rescapes.games.atlantis.text.schema import AtlantisPosition

PHASES = phase_names(Phase)

_ISLAND = [cell for cell, terrain in enumerate(TERRAIN_AT) if terrain != NONE]


def write_position(board: Board) -> AtlantisPosition:
    owned = {name: board.pawns_of(seat) for seat, name in enumerate(seats(board).names)}
    moving = board.pawns_of(board.active)
    return {
        "phase": PHASES.say(board.phase),
        "points": board.points,
        "sinking": name_or_none(CELLS, board.sinking),
        "spin": name_or_none(RESULTS, board.spin),
        "quiet_turns": board.quiet_turns,
        "sunk": _cells(cell for cell in _ISLAND if not board.is_land(cell)),
        "pawns": {s: _cells(p for p in own if stance_of(p) == DRY) for s, own in owned.items()},
        "swimmers": {s: _cells(p for p in own if stance_of(p) != DRY) for s, own in owned.items()},
        "tired": _cells(pawn for pawn in moving if stance_of(pawn) == TIRED),
        "jumped": _cells(pawn for pawn in moving if stance_of(pawn) == JUMPED),
        "saved": {
            name: [CORALS.say(cell_of(pawn)) for pawn in board.saved_by(seat)]
            for seat, name in enumerate(owned)
        },
        "boats": _cells(board.boats),
        "animals": {name: _cells(board.animals_of(n)) for name, n in ANIMALS.numbers.items()},
        "hidden": position_symbols.say_pools(board.hidden),
    }


def _cells(pieces: Iterable[int]) -> list[str]:
    return [CELLS.say(cell) for cell in sorted(map(cell_of, pieces))]


def read_position(board: AtlantisState, fields: Fields) -> None:
    has_pawns = any(map(fields.has, ("pawns", "swimmers", "saved")))
    phase, outcome = read_stage(board, fields, Phase.MOVEMENT if has_pawns else Phase.PLACING)
    if phase is Phase.PLACING:
        _replay_set_up(board, fields)
        return
    board.phase = phase
    read_turn(board, fields)
    _read_island(board, fields)
    _read_sea(board, fields)
    _read_pawns(board, fields)
    _read_points(board, fields)
    _read_sinking(board, fields)
    _read_spin(board, fields)
    position_symbols.read_hidden(board, fields)
    _settle(board, fields, outcome)


def _replay_set_up(board: AtlantisState, fields: Fields) -> None:
    """A set-up is sound if placing what it shows, in turn, gives it back."""
    given = fields.entries("pawns", seats(board).names)
    left = {seat: pawns.words(name, CELLS) for seat, name, pawns in given}
    while cells := left.get(board.awaited):
        move = pack(notation.PLACE, board.active, cells.pop())
        fields.require(move in board.legal_moves(), "pawns", "phase")
        board.apply(move)
    shown, options = board.position(), write_options(board)
    fields.require_same({name: shown[name] for name in shown if name not in options}, "phase")


def _distinct_cells(fields: Fields, field: str, default: Iterable[int] = ()) -> list[int]:
    cells = fields.words(field, CELLS) if fields.has(field) else list(default)
    fields.require_distinct(field, CELLS, cells)
    return cells


def _read_island(board: Board, fields: Fields) -> None:
    sunk = _distinct_cells(fields, "sunk")
    for cell in sunk:
        fields.require(board.is_land(cell), "sunk", "board")
        board.remove_hex(cell)
    if len(board.hexes):
        in_order = all(TERRAIN_AT[cell] <= board.lowest_terrain() for cell in sunk)
        fields.require(in_order, "sunk", "terrain")


def _read_sea(board: Board, fields: Fields) -> None:
    boats = _distinct_cells(fields, "boats", board.boats)
    for cell in board.boats:
        board.remove_boat(cell)
    for cell in boats:
        fields.require(not board.is_land(cell), "boats", "sunk")
        board.add_boat(cell)
    for animal, name, animals in fields.entries("animals", ANIMALS.names):
        cells = animals.words(name, CELLS)
        animals.require_at_most(name, len(cells), position_symbols.supply(board, animal))
        for cell in cells:
            animals.require(not board.is_land(cell), name, "sunk")
            animals.require(animal != MONSTER or not board.has_boat(cell), name, "boats")
            board.add_animal(animal, cell)


def _read_pawns(board: Board, fields: Fields) -> None:
    for seat, name, pawns in fields.entries("pawns", seats(board).names):
        for cell in _from_the_box(board, seat, pawns, CELLS):
            pawns.require(board.is_land(cell) or board.has_boat(cell), name, "boats")
            pawns.require(board.has_room(cell), name, "capacity")
            board.add_pawn(pawn_at(seat, cell, DRY))
    for seat, name, swimmers in fields.entries("swimmers", seats(board).names):
        for cell in _from_the_box(board, seat, swimmers, CELLS):
            swimmers.require(not board.is_land(cell), name, "sunk")
            is_safe = board.predator(cell) == NONE or board.is_guarded(cell)
            swimmers.require(is_safe, name, "animals")
            board.add_pawn(pawn_at(seat, cell, SWIMMING))
    for seat, _, saved in fields.entries("saved", seats(board).names):
        for coral in _from_the_box(board, seat, saved, CORALS):
            board.add_saved(piece_at(seat, coral))


def _from_the_box(board: Board, seat: int, fields: Fields, places: Names) -> list[int]:
    """Where more of a seat's pawns are. Those that a position puts nowhere are dead."""
    found = fields.words(SEATS.say(seat), places)
    fields.require_at_most(
        SEATS.say(seat), len(found), board.rules.pawns - len(board.pawns_of(seat))
    )
    return found


def _read_points(board: Board, fields: Fields) -> None:
    points = board.rules.points if board.phase is Phase.MOVEMENT else 0
    board.points = fields.number("points", 0, points, points)
    # Each limit took a point, and none outlasts the last one.
    spent = points - board.points if board.points else 0
    for field, stance in (("tired", TIRED), ("jumped", JUMPED)):
        for cell in fields.words(field, CELLS):
            swimmer = pawn_at(board.active, cell, SWIMMING)
            fields.require(swimmer in board.pawns, field, "swimmers")
            fields.require(spent, field, "points")
            board.move_pawn(swimmer, cell, stance)
            spent -= 1


def _read_sinking(board: Board, fields: Fields) -> None:
    cell = board.sinking = fields.word("sinking", CELLS)
    is_due = board.phase in (Phase.EVACUATION, Phase.SYMBOL)
    fields.require((cell != NONE) == is_due, "sinking", "phase")
    if board.phase is Phase.EVACUATION:
        is_next = board.is_land(cell) and TERRAIN_AT[cell] == board.lowest_terrain()
        fields.require(is_next, "sinking", "sunk")
    elif board.phase is Phase.SYMBOL:
        sunk = [other for other in _ISLAND if not board.is_land(other)]
        is_last = cell in sunk and all(TERRAIN_AT[other] <= TERRAIN_AT[cell] for other in sunk)
        fields.require(is_last, "sinking", "sunk")
        fields.require(not board.has_boat(cell), "sinking", "boats")
        fields.require(not board.has_animal(cell), "sinking", "animals")
        fields.require(turn.ending(board) is None, "sinking", "pawns")
        # Only the hex's own pawns can be swimming there, and only if they had nowhere to go.
        stranded = [cell_of(pawn) for pawn in board.pawns].count(cell)
        most = 0 if len(sinking.refuges(board)) else CAPACITY
        fields.require(stranded <= most, "sinking", "swimmers")


def _read_spin(board: Board, fields: Fields) -> None:
    board.spin = fields.word("spin", RESULTS)
    fields.require((board.spin != NONE) == (board.phase is Phase.ANIMAL), "spin", "phase")
    fields.require(board.spin == NONE or spinner.can_send(board), "spin", "animals")


def _settle(board: Board, fields: Fields, outcome: str | None) -> None:
    most = STALEMATE_ROUNDS * board.players
    board.quiet_turns = fields.number("quiet_turns", 0, most, most * (outcome == "stalemate"))
    is_sinking = len(board.hexes) or board.sinking != NONE
    fields.require(not (board.quiet_turns and is_sinking), "quiet_turns", "sunk")
    fields.require(not fields.flag("window"), "window", "game")

    reason = turn.ending(board)
    if reason is None and board.phase is Phase.OVER and not turn.turns_to_stalemate(board):
        reason = "stalemate"
    fields.require(outcome in (None, reason), "outcome", "position")
    fields.require(reason or board.phase is not Phase.OVER, "phase", "outcome")
    if reason:
        turn.finish(board, reason)
    else:
        turn.carry_on(board)
