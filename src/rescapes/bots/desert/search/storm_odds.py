"""What the storm deck has in store: suns, a rising storm and sand."""

from math import comb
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

_DECK: Final = count(STORM_CARDS.all)
_WINDS: Final = 12
_MOST_DRAWS: Final = 6
_NEVER: Final = 200.0  # In cards, for one that house rules leave out.


_WAYS: Final = vec[float]([float(comb(n, k)) for n in range(_DECK + 1) for k in range(_DECK + 1)])


def _ways(size: i64, cards: i64) -> float:
    return _WAYS[size * (_DECK + 1) + cards]


def _at_least(size: i64, held: i64, cards: i64, wanted: i64) -> float:
    """The odds that `cards` from a pile of `size` include `wanted` or more of its `held` copies."""
    ways = 0.0
    for hits in range(wanted, min(held, cards) + 1):
        ways += _ways(held, hits) * _ways(size - held, cards - hits)
    return ways / _ways(size, cards)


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
        digest = hash_combine(hash_combine(digest, 0), pile)
    return digest


@mypyc_attr(acyclic=True)
class Outlook:
    """When the copies of one card will come. Under the deck's layers lie whole decks, rebuilt."""

    def __init__(self, card: i64) -> None:
        self._run = STORM_CARDS.run[card]
        self._sizes = vec[i64]([0] * (_DECK + 2))
        self._held = vec[i64]([0] * (_DECK + 2))
        self._last: i64 = 0

    def read(self, deck: Deck, whole: i64) -> None:
        self._last = -1
        self._stack(deck.top)
        for depth in range(len(deck.below) - 1, -1, -1):
            self._stack(deck.below[depth])
        self._stack(whole)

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
                return _at_least(size, held, max(cards, i64(0)), wanted)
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
            if layer == self._last and not self._held[layer]:
                return _NEVER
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
            self.suns.read(deck, desert.rules.storm_cards)
            self.rises.read(deck, desert.rules.storm_cards)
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
            pile = deck.below[depth] if depth >= 0 else desert.rules.storm_cards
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
