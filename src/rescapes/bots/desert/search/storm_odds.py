"""What the storm deck has in store: suns, a rising storm and sand."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.search.heuristics import hash_combine
from rescapes.core.primitives.bits import NONE, count, lowest
from rescapes.core.primitives.deck import Deck
from rescapes.games.desert.rules.board import Desert, Phase
from rescapes.games.desert.rules.components import (
    STORM_CARDS,
    STORM_PICKS_UP,
    STRONGEST_WIND,
    SUN_BEATS_DOWN,
)
from rescapes.games.desert.rules.grid import CELL_COUNT, upwind

_DECK: Final = 31
_SUNS: Final = 4  # No card has more copies.
_WINDS: Final = 12
_MOST_DRAWS: Final = 6


def _place(size: i64, held: i64, cards: i64, wanted: i64) -> i64:
    return ((size * (_SUNS + 1) + held) * (_DECK + 1) + cards) * (_SUNS + 1) + wanted


def _tabulate() -> vec[float]:
    """The odds that `cards` from a pile of `size` include `wanted` or more of its `held` copies."""
    odds = vec[float]([0.0] * _place(_DECK + 1, 0, 0, 0))
    for size in range(_DECK + 1):
        for held in range(min(size, _SUNS) + 1):
            for cards in range(size + 1):
                odds[_place(size, held, cards, 0)] = 1.0
                for wanted in range(1, min(held, cards) + 1):
                    hit = odds[_place(size - 1, held - 1, cards - 1, wanted - 1)]
                    miss = odds[_place(size - 1, held, cards - 1, wanted)]
                    odds[_place(size, held, cards, wanted)] = miss + (hit - miss) * held / size
    return odds


_AT_LEAST: Final = _tabulate()


def draws_left(desert: Desert) -> i64:
    """The storm cards still to come in this turn, if no more are spared."""
    if desert.phase is Phase.STORM:
        return desert.draws
    return desert.storm_level() - desert.spared


def blown(storm: i64, card: i64) -> tuple[i64, i64]:
    """Where a card leaves the storm, and how many tiles it slides."""
    tiles: i64 = 0
    if card < _WINDS:
        direction = card // STRONGEST_WIND
        while tiles <= card % STRONGEST_WIND and upwind(storm, direction) != NONE:
            storm = upwind(storm, direction)
            tiles += 1
    return storm, tiles


def deck_hash(deck: Deck) -> i64:
    digest = deck.top
    for pile in deck.below:
        digest = hash_combine(digest << 1, pile)
    return digest


@mypyc_attr(acyclic=True)
class Outlook:
    """When the copies of one card will come. Under the deck's layers lie whole decks, rebuilt."""

    def __init__(self, card: i64) -> None:
        self._run = STORM_CARDS.run[card]
        self._sizes = vec[i64]([0] * (_DECK + 2))
        self._held = vec[i64]([0] * (_DECK + 2))
        self._last: i64 = 0

    def read(self, deck: Deck) -> None:
        self._last = -1
        self._stack(deck.top)
        for depth in range(len(deck.below) - 1, -1, -1):
            self._stack(deck.below[depth])
        self._stack(STORM_CARDS.all)

    def _stack(self, pile: i64) -> None:
        self._last += 1
        self._sizes[self._last] = count(pile)
        self._held[self._last] = count(pile & self._run)

    def odds(self, wanted: i64, cards: i64) -> float:
        """Of `wanted` copies or more among the next `cards`."""
        layer: i64 = 0
        while wanted > 0:
            size, held = self._sizes[layer], self._held[layer]
            if cards <= size:
                return 0.0 if wanted > held else _AT_LEAST[_place(size, held, cards, wanted)]
            cards -= size
            wanted -= held
            if layer < self._last:
                layer += 1
        return 1.0

    def wait(self, wanted: i64) -> float:
        """How many cards it takes, on average, to draw that many copies."""
        layer: i64 = 0
        cards: i64 = 0
        while wanted > self._held[layer]:
            cards += self._sizes[layer]
            wanted -= self._held[layer]
            if layer < self._last:
                layer += 1
        return float(cards) + float(wanted * (self._sizes[layer] + 1)) / float(
            self._held[layer] + 1
        )


@mypyc_attr(acyclic=True)
class StormOdds:
    def __init__(self) -> None:
        self.suns = Outlook(SUN_BEATS_DOWN)
        self.rises = Outlook(STORM_PICKS_UP)
        self.size: i64 = 0  # Of the deck.
        self.known: i64 = 0  # Cards on top whose order has been seen.
        self.sand = vec[float]([0.0] * (_MOST_DRAWS + 1))  # Expected, by number of cards.
        self.exposure = vec[float]([0.0] * CELL_COUNT)  # Sand expected on each tile in a turn.
        self.turns = 0.0  # Before the storm sweeps everyone away, on average.
        self._hash: i64 = NONE

    def forget(self) -> None:
        self._hash = NONE

    def read(self, desert: Desert) -> None:
        """Within a search, only the Meteorologist's look changes anything here."""
        deck = desert.storm_deck
        if (digest := deck_hash(deck)) != self._hash:
            self._hash = digest
            self.size = deck.size()
            self.suns.read(deck)
            self.rises.read(deck)
            self._read_winds(desert)
            self._count_turns(desert)

    def _count_turns(self, desert: Desert) -> None:
        self.turns = drawn = 0.0
        for tick in range(desert.tick, len(desert.track) + 1):
            cards = self.rises.wait(tick - desert.tick + 1)
            self.turns += (cards - drawn) / float(desert.track[tick - 1])
            drawn = cards

    def _read_winds(self, desert: Desert) -> None:
        """Follows the cards that are known, then guesses as if the storm stayed there."""
        deck, storm = desert.storm_deck, desert.storm
        pile, depth = deck.top, len(deck.below)
        for cell in range(i64(CELL_COUNT)):
            self.exposure[cell] = 0.0
        known: i64 = 0
        while count(pile) == 1 and known < _MOST_DRAWS:
            card = STORM_CARDS.card_at[lowest(pile)]
            self.sand[known + 1] = self.sand[known] + self._expose(storm, card, 1.0)
            storm = blown(storm, card)[0]
            known += 1
            depth -= 1
            pile = deck.below[depth] if depth >= 0 else STORM_CARDS.all
        self.known = known
        unknown = float(max(desert.storm_level() - known, i64(1)))
        sand, share = 0.0, unknown / float(max(count(pile), i64(1)))
        for card in range(i64(_WINDS)):
            sand += self._expose(storm, card, share * float(STORM_CARDS.number(pile, card)))
        for cards in range(known, _MOST_DRAWS):
            self.sand[cards + 1] = self.sand[cards] + sand / unknown

    def _expose(self, storm: i64, card: i64, odds: float) -> float:
        sand, end = 0.0, blown(storm, card)[0]
        while storm != end:
            storm = upwind(storm, card // STRONGEST_WIND)
            self.exposure[storm] += odds
            sand += odds
        return sand
