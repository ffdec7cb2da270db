"""Forbidden Island's risks and reasons."""

from collections.abc import Iterator

from rescapes.coach.lore import Case, Lore, Reason, because, depth
from rescapes.coach.risks import EVERYWHERE, Dangers
from rescapes.core.errors import Cause
from rescapes.games.island.components import CARDS_TO_CAPTURE, TREASURES

_FLOODED = "{tile} is flooded, and "
_SINKING = "{before}% to sink this turn, and {after}% after this plan"


class Because(Cause):
    CAPTURE = "it captures the {treasure} treasure, which makes {count} of 4"
    TILE_ON_TOP = _FLOODED + "is {cards:the card|1 of # cards} on top: " + _SINKING
    TILE_BELOW = _FLOODED + "its card lies under {cards:one other|# others}: " + _SINKING
    TILE_DISCARDED = (
        _FLOODED + "is {cards:the card|1 of # cards} that Waters Rise would put on top: " + _SINKING
    )
    SET = "{seat} then holds {count} of the 4 {treasure} cards needed, with {left} left in the deck"
    TILE_LEFT = "{tile} stays flooded: {after}% to sink this turn"
    WATERS = "Waters Rise is {count} of {cards:# card|# cards} left: {after}% this turn"


def _reasons(case: Case) -> Iterator[Reason]:
    after = case.after
    for told in case.told("captured"):
        yield because(Because.CAPTURE, treasure=told["treasure"], count=len(after["captured"]))
    sets = [_set(case, told["to"], told["card"]) for told in case.told("gave")]
    yield from sorted(sets, key=lambda reason: str(reason.arguments["count"]))[-1:]
    dried = [told["tile"] for told in case.told("shored_up", "sandbagged")]
    for tile in sorted(dried, key=lambda tile: -case.was.percent("sinking", f"tile:{tile}"))[:2]:
        yield _dried(case, tile)
    seat = case.before["active"]
    hand, sought = after["hands"][seat], set(TREASURES.names) - set(after["captured"])
    best = max(sorted(sought), key=hand.count, default=None)
    if best is not None and hand.count(best) >= CARDS_TO_CAPTURE - 1 and not case.told("gave"):
        yield _set(case, seat, best)
    for place in case.will.worst("sinking")[:1]:
        tile, chance = place.removeprefix("tile:"), case.will.percent("sinking", place)
        if tile in after["flooded"]:
            yield because(Because.TILE_LEFT, tile=tile, after=chance)
    deck = [card for layer in after["treasure_deck"] for card in layer]
    rises, chance = deck.count("waters_rise"), case.will.percent("rise")
    yield because(Because.WATERS, count=rises, cards=len(deck), after=chance)


def _dried(case: Case, tile: str) -> Reason:
    deck, change = case.before["flood_deck"], case.change("sinking", f"tile:{tile}")
    above = depth(tile, deck)
    if above is None:
        cards = len(case.before["flood_discard"])
        return because(Because.TILE_DISCARDED, tile=tile, cards=cards, **change)
    if above:
        return because(Because.TILE_BELOW, tile=tile, cards=above, **change)
    return because(Because.TILE_ON_TOP, tile=tile, cards=len(deck[0]), **change)


def _set(case: Case, seat: str, treasure: str) -> Reason:
    count = min(case.after["hands"][seat].count(treasure), CARDS_TO_CAPTURE)
    left = sum(layer.count(treasure) for layer in case.after["treasure_deck"])
    return because(Because.SET, seat=seat, treasure=treasure, count=count, left=left)


LORE = Lore(
    kinds=["sinking", "flooding", "rise"],
    risks=Dangers(
        harms={
            "flooded": [("flooding", "tile:{tile}")],
            "sank": [("sinking", "tile:{tile}")],
            "waters_rose": [("rise", EVERYWHERE)],
        },
        # A Lift can save a swimmer, and so keep the draws going.
        telling={"treasure": ["waters_rise", "helicopter_lift"]},
    ),
    reasons=_reasons,
)
