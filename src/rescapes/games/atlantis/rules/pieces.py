"""A piece is one number, its kind and then its cell, and a list of pieces is kept sorted.

So two tables that look alike hold equal lists, and the pieces of one kind lie together. A list is
replaced, never changed, so copies of a state can share it.
"""

from typing import Final

from librt.vecs import append, remove, vec
from mypy_extensions import i64

# A pawn's kind is its seat and its stance. The swim limit needn't follow a pawn out of the water,
# since the only way back in is a jump.
SWIMMING: Final = 0
DRY: Final = 1  # On a hex, or aboard a boat.
TIRED: Final = 2  # Has swum this turn.
JUMPED: Final = 3  # Has jumped in this turn.


def piece_at(kind: i64, cell: i64) -> i64:
    return kind << 8 | cell


def kind_of(piece: i64) -> i64:
    return piece >> 8


def cell_of(piece: i64) -> i64:
    return piece & 255


def pawn_at(seat: i64, cell: i64, stance: i64) -> i64:
    return piece_at(seat << 2 | stance, cell)


def owner_of(pawn: i64) -> i64:
    return kind_of(pawn) >> 2


def stance_of(pawn: i64) -> i64:
    return kind_of(pawn) & 3


def place_of(pieces: vec[i64], piece: i64) -> i64:
    """Where a piece is in a list, or where it would go."""
    low: i64 = 0
    high = len(pieces)
    while low < high:
        middle = (low + high) >> 1
        if pieces[middle] < piece:
            low = middle + 1
        else:
            high = middle
    return low


def of_kind(pieces: vec[i64], kind: i64) -> vec[i64]:
    return pieces[place_of(pieces, piece_at(kind, 0)) : place_of(pieces, piece_at(kind + 1, 0))]


def has_kind(pieces: vec[i64], kind: i64) -> bool:
    first = place_of(pieces, piece_at(kind, 0))
    return first < len(pieces) and kind_of(pieces[first]) == kind


def added(pieces: vec[i64], piece: i64) -> vec[i64]:
    return _sorted_in(append(pieces[:], piece), len(pieces), piece)


def removed(pieces: vec[i64], piece: i64) -> vec[i64]:
    return remove(pieces[:], piece)


def replaced(pieces: vec[i64], old: i64, new: i64) -> vec[i64]:
    return _sorted_in(pieces[:], place_of(pieces, old), new)


def _sorted_in(pieces: vec[i64], gap: i64, piece: i64) -> vec[i64]:
    """Slide the gap to where the piece belongs, and fill it."""
    while gap and pieces[gap - 1] > piece:
        pieces[gap] = pieces[gap - 1]
        gap -= 1
    while gap + 1 < len(pieces) and pieces[gap + 1] < piece:
        pieces[gap] = pieces[gap + 1]
        gap += 1
    pieces[gap] = piece
    return pieces
