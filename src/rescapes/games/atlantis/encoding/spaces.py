"""Actions and observations for learning libraries. An action names a piece by its rank."""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.engine.encoding import Block, Encoding
from rescapes.core.engine.observation import View
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import END, first_of, seat_of, second_of, third_of, verb_of
from rescapes.games.atlantis.rules import notation, spinner
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.components import (
    ANIMAL_COUNT,
    ANIMAL_SPUN,
    BOAT,
    CAPACITY,
    CELLS,
    CORALS,
    DIRECTIONS,
    RECONSTRUCTION,
    RESULTS,
    STALEMATE_ROUNDS,
    STARTING_BOATS,
    SYMBOL_COUNT,
    TERRAIN_AT,
    TERRAINS,
)
from rescapes.games.atlantis.rules.pieces import (
    DRY,
    JUMPED,
    SWIMMING,
    TIRED,
    cell_of,
    kind_of,
    owner_of,
    pawn_at,
    piece_at,
    place_of,
    stance_of,
)

_PHASES: Final = len(Phase)
_CELLS: Final = len(CELLS)
_WAYS: Final = len(DIRECTIONS)
_ACROSS: Final = vec[i64]([across for across, _ in DIRECTIONS])
_DOWN: Final = vec[i64]([down for _, down in DIRECTIONS])


def _from_one(axis: str) -> vec[i64]:
    values = [cell[axis] for cell in RECONSTRUCTION["cells"]]
    return vec[i64]([value - min(values) + 1 for value in values])


# By cell: its axial coordinates, and how many of the island's hexes come before it.
_Q: Final = _from_one("q")
_R: Final = _from_one("r")
_HEX: Final = vec[i64]([cell - list(TERRAIN_AT)[:cell].count(NONE) for cell in range(_CELLS)])
_SPAN: Final = max(max(_Q), max(_R))
_HEXES: Final = _CELLS - list(TERRAIN_AT).count(NONE)


@mypyc_attr(acyclic=True)
class AtlantisEncoding(Encoding):
    def __init__(self, start: Board) -> None:
        super().__init__(start, 0)
        players = start.players
        self.symbols = start.symbols
        symbols = list(start.symbols)
        shown = [sum(symbols[symbol::SYMBOL_COUNT]) for symbol in range(SYMBOL_COUNT)]
        self.boats: i64 = len(STARTING_BOATS[players]) + shown[BOAT]
        self.herd: i64 = max(*shown[:ANIMAL_COUNT], 1)  # The most animals of one kind.
        self.block([notation.PLACE, notation.SINK], [_HEXES])
        self.block([notation.MOVE, notation.SWIM, notation.CLIMB], [start.rules.pawns, _WAYS])
        self.block([notation.JUMP, notation.RIDE], [start.rules.pawns, _WAYS])
        self.block([notation.OVERBOARD, notation.BOARD], [start.rules.pawns])
        self.block([notation.LAND], [start.rules.pawns])
        self.block([notation.SAIL], [self.boats, _WAYS])
        self.block([notation.EVACUATE], [players, _HEXES + _WAYS])
        self.block([notation.SEND], [self.herd, _CELLS])

        # Once the island has gone, only a pawn saved or lost puts the stalemate off.
        pawns = players * start.rules.pawns
        self.turns = _HEXES + pawns * players * STALEMATE_ROUNDS
        # Each pawn placed; each hex chosen and emptied; each turn's points, `end` and animal.
        self.longest = pawns + _HEXES * (1 + CAPACITY) + self.turns * (start.rules.points + 2)

    def fits(self, state: State) -> bool:
        return super().fits(state) and cast(Board, state).symbols == self.symbols

    def index(self, state: State, move: i64, block: Block) -> i64:
        board = cast(Board, state)
        verb, seat, cell, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
        if verb == notation.SEND:
            animal = piece_at(ANIMAL_SPUN[board.spin], cell)
            return block.at(_rank(board.animals, animal - cell, animal), second)
        if verb in (notation.MOVE, notation.JUMP):
            return block.at(_pawn(board, cell, DRY), _way(cell, second))
        if verb in (notation.SWIM, notation.CLIMB):
            return block.at(_pawn(board, cell, SWIMMING), _way(cell, second))
        if verb == notation.RIDE:
            return block.at(_pawn(board, cell, third_of(move)), _way(cell, second))
        if verb == notation.OVERBOARD:
            return block.at(_pawn(board, cell, DRY))
        if verb in (notation.BOARD, notation.LAND):
            return block.at(_pawn(board, cell, second))
        if verb == notation.SAIL:
            return block.at(place_of(board.boats, cell), _way(cell, second))
        if verb == notation.EVACUATE:
            owner = self.after(seat, first_of(move))
            if board.is_land(second):
                return block.at(owner, _HEX[second])
            return block.at(owner, _HEXES + _way(board.sinking, second))
        if verb == END:
            return block.at()
        return block.at(_HEX[cell])

    def fill(self, state: State, view: View) -> None:
        board = cast(Board, state)
        view.flag("hurricane", board.hurricane)
        view.flag("dolphins_protect", board.dolphins_protect)
        view.one_of("phase", board.phase.value, _PHASES)
        view.amount("points", board.points, board.rules.points)
        view.part("sinking", 1, _HEXES)
        if board.sinking != NONE:
            view.add(0, _HEX[board.sinking])
        view.one_of("spin", board.spin, len(RESULTS.names))
        view.amount("quiet_turns", board.quiet_turns, self.players * STALEMATE_ROUNDS)
        _fill_pools(view, "symbols", board.symbols)
        _fill_pools(view, "hidden", board.hidden)
        self._fill_cells(board, view)
        view.part("saved", self.players, len(CORALS.names), board.rules.pawns)
        for pawn in board.saved:
            view.add(view.place_of(kind_of(pawn)), cell_of(pawn))
        _fill_ranks(view, "pawn_ranks", board.pawns_of(view.observer), board.rules.pawns)
        _fill_ranks(view, "boat_ranks", board.boats, self.boats)
        spun = vec[i64]() if board.spin == NONE else spinner.animals_spun(board)
        _fill_ranks(view, "animal_ranks", spun, self.herd)

    def _fill_cells(self, board: Board, view: View) -> None:
        view.part("land", 1, _CELLS)
        for piece in board.hexes:
            view.add(0, cell_of(piece))
        view.part("pawns", self.players, _CELLS, CAPACITY)
        for pawn in board.pawns:
            if stance_of(pawn) == DRY:
                view.add(view.place_of(owner_of(pawn)), cell_of(pawn))
        view.part("swimmers", self.players, _CELLS, board.rules.pawns)
        for pawn in board.pawns:
            if stance_of(pawn) != DRY:
                view.add(view.place_of(owner_of(pawn)), cell_of(pawn))
        view.part("held_back", JUMPED - TIRED + 1, _CELLS, board.rules.points)
        for pawn in board.pawns:
            if stance_of(pawn) >= TIRED:
                view.add(stance_of(pawn) - TIRED, cell_of(pawn))
        view.part("boats", 1, _CELLS)
        for boat in board.boats:
            view.add(0, boat)
        view.part("animals", ANIMAL_COUNT, _CELLS, self.herd)
        for animal in board.animals:
            view.add(kind_of(animal), cell_of(animal))


def _rank(pieces: vec[i64], first: i64, piece: i64) -> i64:
    return place_of(pieces, piece) - place_of(pieces, first)


def _pawn(board: Board, cell: i64, stance: i64) -> i64:
    seat = board.active
    return _rank(board.pawns, pawn_at(seat, 0, SWIMMING), pawn_at(seat, cell, stance))


def _way(cell: i64, to: i64) -> i64:
    way: i64 = 0
    while _Q[to] - _Q[cell] != _ACROSS[way] or _R[to] - _R[cell] != _DOWN[way]:
        way += 1
    return way


def _fill_pools(view: View, name: str, pools: vec[i64]) -> None:
    view.part(name, len(TERRAINS.names), SYMBOL_COUNT, _HEXES)
    for place in range(len(pools)):
        view.add(place // SYMBOL_COUNT, place % SYMBOL_COUNT, pools[place])


def _fill_ranks(view: View, name: str, pieces: vec[i64], most: i64) -> None:
    """Where the piece of each rank is, so that a policy can tell which one an action moves."""
    view.part(name, 2, most, _SPAN)
    for place in range(len(pieces)):
        view.add(0, place, _Q[cell_of(pieces[place])])
        view.add(1, place, _R[cell_of(pieces[place])])
