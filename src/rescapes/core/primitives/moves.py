"""A move is one integer: a verb, a seat, then a byte for each argument."""

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.primitives.bits import NONE, but_lowest, lowest

# The verbs that all games share. A game numbers its own from 3.
DRAW: Final = 0
END: Final = 1
CONTINUE: Final = 2

VERB_COUNT: Final = 62  # So that a set of verbs is a bit set.

_LARGEST_SET: Final = 62
_ROOM: Final = 128


def pack(verb: i64, seat: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> i64:
    return verb | seat << 6 | first << 9 | second << 17 | third << 25


def draw(deck: i64, card: i64) -> i64:
    return pack(DRAW, 0, deck, card)


def verb_of(move: i64) -> i64:
    return move & 63


def seat_of(move: i64) -> i64:
    return move >> 6 & 7


def first_of(move: i64) -> i64:
    return move >> 9 & 255


def second_of(move: i64) -> i64:
    return move >> 17 & 255


def third_of(move: i64) -> i64:
    return move >> 25 & 255


def is_closing(move: i64) -> bool:
    """Whether it ends the actions, or closes a window."""
    return verb_of(move) == END or verb_of(move) == CONTINUE


def by_verb(values: dict[int, int]) -> vec[i64]:
    """A table with a place for every verb, and `NONE` for those not given."""
    return vec[i64]([values.get(verb, NONE) for verb in range(VERB_COUNT)])


def shift_of(place: i64) -> i64:
    """The first bit of the argument at a place, counting from 0."""
    return 9 + 8 * place


def set_in(move: i64, place: i64) -> i64:
    """A last argument that is a set takes every bit from its place on, counting from 0."""
    return move >> shift_of(place)


@mypyc_attr(acyclic=True)
class Moves:
    """A list of moves that is filled again and again without allocating."""

    def __init__(self) -> None:
        self.items = vec[i64]([0] * _ROOM)
        self.size: i64 = 0

    def add(self, move: i64) -> None:
        if self.size == len(self.items):
            self._grow()
        self.items[self.size] = move
        self.size += 1

    def add_each(self, move: i64, members: i64, place: i64 = 0) -> None:
        """The move once for each member of a set, as its argument at `place`, from 0."""
        if not members:
            return
        if self.size + _LARGEST_SET > len(self.items):
            self._grow()
        items, size, shift = self.items, self.size, shift_of(place) & 63
        while members:
            items[size] = move | lowest(members) << shift
            size += 1
            members = but_lowest(members)
        self.size = size

    def add_all(self, move: i64, arguments: vec[i64]) -> None:
        """The move once for each of some arguments, which are already in their place."""
        while self.size + len(arguments) > len(self.items):
            self._grow()
        items, size = self.items, self.size
        for argument in arguments:
            items[size] = move | argument
            size += 1
        self.size = size

    def _grow(self) -> None:
        self.items = extend(self.items[:], self.items)

    def clear(self) -> None:
        self.size = 0

    def as_list(self) -> list[int]:
        items = self.items
        return [items[index] for index in range(self.size)]
