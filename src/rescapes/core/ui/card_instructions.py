"""What to do with a deck's real cards to turn one position into another."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from rescapes.core.events import Event
from rescapes.core.primitives.vocabulary import SEATS

DECK = "deck"
DISCARD = "discard"
ASIDE = "aside"  # Being looked at, to go back on the deck.
BOX = "box"  # Out of the game.

Layers = list[list[str]]


class CardPlaces(NamedTuple):
    """Where all the cards of one deck are."""

    layers: Layers  # Face down, top first. Nobody knows the order within a layer.
    face_up: dict[str, list[str]]  # By place: one of the above, a seat, or a game's own.


def without(cards: Iterable[str], others: Iterable[str]) -> list[str]:
    return list((Counter(iter(cards)) - Counter(iter(others))).elements())


def moves(deck: str, before: CardPlaces, after: CardPlaces) -> Iterator[Event]:
    """Cards change places, and then some may go back on the deck."""
    above, stayed, under = _split(before.layers, after.layers)
    returned = [*chain(*above, *under)]
    origin = ASIDE if before.face_up.get(ASIDE) else DISCARD
    old = {DECK: [*chain(*before.layers)], **before.face_up}
    new = {DECK: [*chain(*stayed)], **after.face_up}
    new[origin] = new[origin] + returned
    leaving = {place: without(old[place], new[place]) for place in old}
    for target in new:
        wanted = without(new[target], old[target])
        for source, spare in leaving.items():
            if cards := without(wanted, without(wanted, spare)):
                wanted, leaving[source] = without(wanted, cards), without(spare, cards)
                route = {"source": source, "target": target}
                yield Event("move_cards", {"pile": deck, "cards": cards, **route})
    if returned and origin == DISCARD:
        yield Event(
            "discard_on_top" if stayed else "discard_to_deck",
            {"pile": deck, "count": len(returned)},
        )
        return
    if under:
        yield Event("cards_under", {"pile": deck, "cards": [*chain(*under)]})
    if above:
        yield Event("cards_on_top", {"pile": deck, "cards": [*chain(*above)]})


def _split(before: Layers, after: Layers) -> tuple[Layers, Layers, Layers]:
    """The layers put on top, those that stayed in the deck, and those put under it."""
    count = len(after)
    spans = [(start, end) for end in range(count, -1, -1) for start in range(end + 1)]
    start, end = max(
        (span for span in spans if _is_left_of(before, after[slice(*span)])),
        key=lambda span: sum(map(len, after[slice(*span)])),
    )
    return after[:start], after[start:end], after[end:]


def _is_left_of(before: Layers, layers: Layers) -> bool:
    """Whether taking cards out, or looking at some, is enough to get these layers."""
    remaining = [*before]
    for layer in layers:
        while remaining and without(layer, remaining[0]):
            del remaining[0]
        if not remaining:
            return False
        remaining[0] = without(remaining[0], layer)
    return True


def checks(deck: str, before: CardPlaces, after: CardPlaces) -> Iterator[Event]:
    """Says where cards belong, and not how to move them: one entered wrongly never moved."""
    for place, cards in after.face_up.items():
        old = before.face_up[place]
        changed = {*without(cards, old), *without(old, cards)}
        if not changed:
            continue
        if place in SEATS.names:
            yield Event("check_hand", {"pile": deck, "seat": place, "cards": cards})
        elif place != DISCARD:
            yield Event("check_place", {"pile": deck, "target": place, "cards": cards})
        else:
            counts = Counter(old) | Counter(cards)
            yield Event(
                "check_discard",
                {
                    "pile": deck,
                    "cards": [card for card in cards if card in changed],
                    "absent": sorted(changed - set(cards)),
                    "counted": int(any(counts[card] > 1 for card in changed)),
                },
            )
    yield from _check_deck(deck, before.layers, after.layers)


def _check_deck(deck: str, before: Layers, after: Layers) -> Iterator[Event]:
    returned = without(chain(*after), chain(*before))
    if returned:
        yield Event("check_deck", {"pile": deck, "cards": returned})
    drawn, left = without(chain(*before), chain(*after)), []
    for layer in before:
        layer, drawn = without(layer, drawn), without(drawn, layer)
        left += [layer] if layer else []
    stacked = [[returned, *left], [[*chain(returned, *left[:1])], *left[1:]]]
    if len(after) > 1 and _sorted(after) not in map(_sorted, stacked):
        # Nobody need go through the largest layer: it is whatever remains.
        rest = max(after, key=len)
        layers = ["" if layer is rest else " ".join(layer) for layer in after]
        yield Event("check_order", {"pile": deck, "layers": layers})


def _sorted(layers: Layers) -> Layers:
    return [sorted(layer) for layer in layers]
