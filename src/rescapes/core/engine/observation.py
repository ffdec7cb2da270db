"""What one seat sees, as counts in named parts. Divided by its part's most, each is from 0 to 1.

A game describes its parts once, as it fills them: a `Survey` of any state gives the layout.
"""

from typing import NamedTuple

from librt.vecs import extend, vec
from mypy_extensions import i16, i64, mypyc_attr

from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, lowest
from rescapes.core.primitives.deck import Deck


class Part(NamedTuple):
    name: str
    first: int
    shape: tuple[int, ...]
    most: int  # The count that 1 stands for.


@mypyc_attr(acyclic=True)
class View:
    def __init__(self, size: i64, players: i64, observer: i64) -> None:
        self.cells = vec[i16]([0] * size)
        self.players = players
        self.observer = observer
        # The part being filled.
        self.first: i64 = 0
        self.end: i64 = 0
        self.columns: i64 = 0

    def begin(self, first: i64, observer: i64) -> None:
        """Another observation, from that cell on. The cells must be clear."""
        self.end, self.observer = first, observer

    def part(self, name: str, rows: i64, columns: i64, most: i64 = 1) -> None:
        self.first = self.end
        self.end += rows * columns
        self.columns = columns

    def add(self, row: i64, column: i64, amount: i64 = 1) -> None:
        """To a cell of the current part. The column `NONE` is nowhere."""
        if column == NONE:
            return
        cell = self.first + row * self.columns + column
        assert 0 <= column < self.columns and self.first <= cell < self.end
        self.cells[cell] += i16(amount)

    def add_each(self, row: i64, columns: i64, amount: i64 = 1) -> None:
        cells, first, step = self.cells, self.first + row * self.columns, i16(amount)
        assert self.columns > 61 or not columns >> self.columns
        while columns:
            cells[first + lowest(columns)] += step
            columns = but_lowest(columns)

    def add_cards(self, row: i64, pile: i64, in_game: i64, amount: i64 = 1) -> None:
        """Only the cards `in_game` have a column."""
        columns: i64 = 0
        width: i64 = 0
        while in_game:  # A run of cards at a time.
            first = lowest(in_game)
            run = in_game & ~(in_game + bit(first))
            columns |= (pile & run) >> first << width
            width += count(run)
            in_game ^= run
        self.add_each(row, columns, amount)

    def place_of(self, seat: i64) -> i64:
        """Seats are counted from the observer's, so that one policy can play them all."""
        if seat == NONE:
            return NONE
        return seats_after(self.observer, seat, self.players)

    # Whole parts.

    def amount(self, name: str, amount: i64, most: i64) -> None:
        self.part(name, 1, 1, most)
        self.add(0, 0, amount)

    def flag(self, name: str, is_so: bool) -> None:
        self.amount(name, i64(is_so), 1)

    def one_of(self, name: str, member: i64, size: i64) -> None:
        self.part(name, 1, size)
        self.add(0, member)

    def members(self, name: str, members: i64, size: i64) -> None:
        self.part(name, 1, size)
        self.add_each(0, members)

    def cards(self, name: str, pile: i64, in_game: i64) -> None:
        self.part(name, 1, count(in_game))
        self.add_cards(0, pile, in_game)

    def seat(self, name: str, seat: i64) -> None:
        self.one_of(name, self.place_of(seat), self.players)

    def one_by_seat(self, name: str, members: vec[i64], size: i64) -> None:
        self.part(name, self.players, size)
        for seat in range(self.players):
            if members[seat] < size:
                self.add(self.place_of(seat), members[seat])

    def deck(self, name: str, deck: Deck, in_game: i64) -> None:
        """For each card: in the top layer; discarded; the first and last draw that can bring it."""
        cards = deck.cards
        size = count(in_game)
        self.part(name, 4, size, size)
        self.add_cards(0, deck.top, in_game, size)
        self.add_cards(1, deck.discards, in_game, size)
        pile, depth = deck.top, len(deck.below)
        above: i64 = 0
        while pile:
            # Of identical cards, the nearest to the top takes the first column.
            reached = above
            if not above & pile and cards.are_distinct(pile):
                reached, pile = above | pile, i64(0)
            while pile:
                reached = cards.add(reached, cards.card_at[lowest(pile)])
                pile = but_lowest(pile)
            self.add_cards(2, reached ^ above, in_game, count(above) + 1)
            self.add_cards(3, reached ^ above, in_game, count(reached))
            above = reached
            if depth:
                depth -= 1
                pile = deck.below[depth]


@mypyc_attr(acyclic=True)
class Survey(View):
    """A view that grows as it is filled, and notes its parts."""

    def __init__(self, players: i64) -> None:
        super().__init__(0, players, 0)
        self.parts: list[Part] = []

    def part(self, name: str, rows: i64, columns: i64, most: i64 = 1) -> None:
        super().part(name, rows, columns, most)
        self.cells = extend(self.cells, [0] * int(rows * columns))
        shape = [int(columns)] if rows == 1 else [int(rows), int(columns)]
        self.parts.append(Part(name, self.first, tuple(shape), most))


def seats_after(first: i64, seat: i64, players: i64) -> i64:
    """How far round the table a seat is from the first."""
    if seat < first:
        return seat - first + players
    return seat - first
