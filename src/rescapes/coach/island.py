"""Forbidden Island's risks, and the measures that its plans are compared on."""

from collections.abc import Iterator, Mapping

from rescapes.coach.explainer import Explainer, Measure, Outlook, depth, distances, versus
from rescapes.coach.risks import EVERYWHERE, Dangers
from rescapes.core.errors import Argument, Cause
from rescapes.core.primitives.bits import each
from rescapes.games.island.rules import reach
from rescapes.games.island.rules.board import Island
from rescapes.games.island.rules.components import (
    TILES,
    TREASURE_TILES,
    TREASURES,
)

_LANDING = "fools_landing"
_NEAR = 2  # In moves.
_FLOODED = "{tile} is flooded, and "
_SINKING = versus(": {after}% to sink this turn", "%")
_DRY = " is then {after:dry|flooded} ({before:dry|flooded} {other})"
_MOVES = "{after:# move|# moves}"

# By seat, the moves to each tile that its pawn can walk to.
Walks = Mapping[str, Mapping[str, int]]


class Because(Cause):
    TREASURES = versus("the team then has {after} of the 4 treasures")
    TILE_ON_TOP = _FLOODED + "is {cards:the card|1 of # cards} on top" + _SINKING
    TILE_BELOW = _FLOODED + "its card lies under {cards:one other|# others}" + _SINKING
    TILE_DISCARDED = (
        _FLOODED + "is {cards:the card|1 of # cards} that Waters Rise would put on top" + _SINKING
    )
    DRY_LANDING = "{tile}, the only way off the island," + _DRY
    DRY_SHRINE = "{tile}, where the {treasure} treasure lies," + _DRY
    DRY_TILE = "{tile}" + _DRY
    FLOODED = versus("{after:# tile stays|# tiles stay} flooded")
    SET = versus("{seat} then holds {after} of the 4 {treasure} cards needed")
    SPECIALS = versus("the team keeps {after:# special card|# special cards} for later")
    TO_SHRINE = versus("{seat}, who collects {treasure}, ends " + _MOVES + " from that treasure")
    TO_TRADE = versus("{giver} ends " + _MOVES + " from {seat}, who needs their {treasure} card")
    TO_LANDING = versus("{seat} ends " + _MOVES + " from the helicopter")
    TO_FLOOD = versus("{seat} ends " + _MOVES + " from {tile}, which needs shoring up")


def _measures(plan: Outlook) -> Iterator[Measure]:
    after = plan.after
    sought = [treasure for treasure in TREASURES.names if treasure not in after["captured"]]
    walks = {seat: _walks(plan.state, number) for number, seat in enumerate(after["pawns"])}
    yield Measure(Because.TREASURES, len(after["captured"]), 25)
    yield Measure(Because.FLOODED, len(after["flooded"]), -0.9)
    cards = [card for hand in after["hands"].values() for card in hand]
    yield Measure(Because.SPECIALS, sum(card not in TREASURES.numbers for card in cards), 3)
    for tile in plan.before["flooded"]:
        yield from _tile(plan, tile, sought, walks)
    for treasure in sought:
        yield from _treasure(plan, treasure, walks)
    for seat, moves in walks.items():
        if _LANDING in moves:
            worth = -0.1 * (len(TREASURES) + 1 - len(sought)) if sought else -2.5
            yield Measure(Because.TO_LANDING, moves[_LANDING], worth, {"seat": seat}, topic=seat)


def _tile(plan: Outlook, tile: str, sought: list[str], walks: Walks) -> Iterator[Measure]:
    about, is_dry = {"tile": tile}, tile not in plan.after["flooded"]
    treasure = next((each for each in sought if tile in TREASURE_TILES[each]), None)
    worth = 6 if tile in plan.after["critical"] else 3 if treasure else 0.8
    if tile == _LANDING:
        yield Measure(Because.DRY_LANDING, int(is_dry), worth, about, topic=tile)
    elif treasure:
        yield Measure(Because.DRY_SHRINE, int(is_dry), worth, about, {"treasure": treasure}, tile)
    else:
        yield Measure(Because.DRY_TILE, int(is_dry), worth, about, topic=tile)
    cause, cards = _card(plan, tile)
    chance = plan.risks.percent("sinking", f"tile:{tile}")
    yield Measure(cause, chance, -worth / 15, about, {"cards": cards}, topic=tile, is_risk=True)
    for seat, moves in walks.items():
        if tile in moves and not is_dry:
            pull = -worth / 10 * (moves[tile] <= _NEAR)
            yield Measure(Because.TO_FLOOD, moves[tile], pull, {**about, "seat": seat}, topic=seat)


def _card(plan: Outlook, tile: str) -> tuple[Because, int]:
    """Where the tile's flood card lies, and among or under how many."""
    deck = plan.before["flood_deck"]
    if (above := depth(tile, deck)) is None:
        return Because.TILE_DISCARDED, len(plan.before["flood_discard"])
    return (Because.TILE_BELOW, above) if above else (Because.TILE_ON_TOP, len(deck[0]))


def _treasure(plan: Outlook, treasure: str, walks: Walks) -> Iterator[Measure]:
    """Only the hands that are nearest to the capture are worth much."""
    after = plan.after
    held = {
        s: min(hand.count(treasure), plan.state.rules.cards_to_capture)
        for s, hand in after["hands"].items()
    }
    roles = dict(zip(held, after["roles"], strict=True))
    for seat, cards in held.items():
        leads = cards == max(held.values())
        about: dict[str, Argument] = {"seat": seat, "treasure": treasure}
        yield Measure(Because.SET, cards, 0.9 if leads else 0.1, about, topic=treasure, power=2)
        if ways := [walks[seat][tile] for tile in TREASURE_TILES[treasure] if tile in walks[seat]]:
            worth = {4: -2.5, 3: -0.7}.get(cards, 0)
            yield Measure(Because.TO_SHRINE, min(ways), worth, about, topic=seat)
        here = after["pawns"][seat]
        for giver, moves in walks.items():
            if giver != seat and held[giver] and roles[giver] != "messenger" and here in moves:
                worth = {3: -1.2, 2: -0.6, 1: -0.1}.get(cards, 0) * leads
                yield Measure(Because.TO_TRADE, moves[here], worth, {**about, "giver": giver})


def _walks(island: Island, seat: int) -> dict[str, int]:
    trial = island.copy()
    assert isinstance(trial, Island)

    def destinations(tile: int) -> list[int]:
        trial.pawns[seat] = tile
        return each(reach.destinations(trial, seat))

    steps = distances([island.pawns[seat]], destinations)
    return {TILES.say(tile): moves for tile, moves in steps.items()}


EXPLAINER = Explainer(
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
    measures=_measures,
    goals=lambda island, _: island.captured.bit_count(),
    skills={
        "goal": ["capture"],
        "special_card": ["sandbags", "lift"],
        "meeting": ["give", "navigate"],
        "upkeep": ["shore_up"],
        "discard": ["discard"],
    },
)
