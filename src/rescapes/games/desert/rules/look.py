"""The Meteorologist's look: draws, perhaps one card to the bottom, then the rest, top first."""

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from rescapes.core.primitives.bits import count, lowest
from rescapes.games.desert.rules import notation
from rescapes.games.desert.rules.board import Desert, Phase
from rescapes.games.desert.rules.components import STORM_CARDS, STORM_DECK


def begin(desert: Desert, seat: i64) -> None:
    desert.actions -= 1
    desert.phase = Phase.LOOK
    desert.tell(notation.LOOK_BEGAN, seat, min(desert.storm_level(), desert.storm_deck.size()))


def see(desert: Desert, card: i64) -> None:
    desert.storm_deck.take(card)
    desert.looked = STORM_CARDS.add(desert.looked, card)
    desert.tell(notation.CARD_SEEN, card)


def bottom(desert: Desert, card: i64) -> None:
    desert.phase = Phase.ORDER
    desert.looked = STORM_CARDS.remove(desert.looked, card)
    desert.storm_deck.put_under(STORM_CARDS.first[card])
    desert.tell(notation.CARD_BOTTOMED, desert.active, card)


def place(desert: Desert, card: i64) -> None:
    desert.phase = Phase.ORDER
    desert.looked = STORM_CARDS.remove(desert.looked, card)
    desert.placed = append(desert.placed[:], u8(card))
    desert.tell(notation.CARD_PLACED, desert.active, card, len(desert.placed))


def carry_on(desert: Desert) -> None:
    """She sees as many cards as the storm level, or all that the deck has: it is not rebuilt."""
    if desert.phase is Phase.LOOK:
        if not desert.storm_deck.top:
            desert.phase = Phase.ORDER  # The bottom is then simply the last place.
        elif count(desert.looked) < desert.storm_level():
            desert.draw_from(STORM_DECK)
            return
        else:
            desert.phase = Phase.BOTTOM
    desert.wait_for(desert.active)
    if desert.phase is Phase.ORDER and _all_alike(desert.looked):
        while desert.looked:
            place(desert, STORM_CARDS.card_at[lowest(desert.looked)])
        _return_cards(desert)


def _all_alike(pile: i64) -> bool:
    return not pile or pile & ~STORM_CARDS.run[STORM_CARDS.card_at[lowest(pile)]] == 0


def _return_cards(desert: Desert) -> None:
    placed = desert.placed
    for index in range(len(placed) - 1, -1, -1):
        desert.storm_deck.put_on_top(STORM_CARDS.first[i64(placed[index])])
    desert.placed = vec[u8]()
    desert.phase = Phase.ACTIONS
    desert.tell(notation.CARDS_RETURNED, len(placed))
