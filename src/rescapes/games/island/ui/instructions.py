"""What to do on a real island."""

from collections.abc import Iterator

from rescapes.core.events import Event
from rescapes.core.ui.card_instructions import BOX, DISCARD, CardPlaces
from rescapes.core.ui.instructions import Instructions, Position, added, pawn_moves
from rescapes.games.island.rules.components import FLOOD_TRACK, LAST_TICK, SPECIAL_CARDS


def _copies(position: Position, card: str) -> int:
    copies: int = position.get("house", {}).get(card, SPECIAL_CARDS[card])
    return copies


class IslandInstructions(Instructions):
    def set_up(self, start: Position) -> Iterator[Event]:
        yield Event("lay_island", {})
        yield Event("start_water", {"difficulty": start["difficulty"]})
        for card, usual in SPECIAL_CARDS.items():
            if _copies(start, card) != usual:
                yield Event("house_cards", {"card": card, "count": _copies(start, card)})
        yield from self.unfinish_decks(start)
        yield Event("shuffle_floods", {})

    def finish_decks(self, start: Position) -> Iterator[Event]:
        yield Event("add_waters_rise", {"count": _copies(start, "waters_rise")})

    def unfinish_decks(self, start: Position) -> Iterator[Event]:
        yield Event("remove_waters_rise", {"count": _copies(start, "waters_rise")})

    def pieces(self, before: Position, after: Position) -> Iterator[Event]:
        for cell, tile in after["tiles"].items():
            if before["tiles"].get(cell) != tile:
                yield Event("tile_laid", {"cell": cell, "tile": tile})
        yield from _floods(before, after)
        yield from pawn_moves(before["pawns"], after["pawns"], "tile")
        for treasure in added(before["captured"], after["captured"]):
            yield Event("take_treasure", {"treasure": treasure})
        for treasure in added(after["captured"], before["captured"]):
            yield Event("return_treasure", {"treasure": treasure})
        if (mark := after["water"]) != before["water"]:
            cards = FLOOD_TRACK[mark - 1] if mark < LAST_TICK else 0
            yield Event("set_water", {"mark": mark, "count": cards})

    def cards(self, position: Position) -> dict[str, CardPlaces]:
        treasures = position["treasure_deck"]
        if not position["turn"]:
            # They have orders of their own, so they count as in the deck all along.
            treasures = [treasures[0] + ["waters_rise"] * _copies(position, "waters_rise")]
        return {
            "treasure": CardPlaces(
                treasures, {**position["hands"], DISCARD: position["treasure_discard"]}
            ),
            "flood": CardPlaces(
                position["flood_deck"], {DISCARD: position["flood_discard"], BOX: position["sunk"]}
            ),
        }


def _floods(before: Position, after: Position) -> Iterator[Event]:
    cells = {tile: cell for cell, tile in (before["tiles"] | after["tiles"]).items()}
    for tile in added(after["sunk"], before["sunk"]):
        yield Event("return_tile", {"tile": tile, "cell": cells[tile]})
    if tiles := added(after["flooded"] + after["sunk"], before["flooded"]):
        yield Event("dry_tiles", {"tiles": tiles})
    if tiles := added(before["flooded"], after["flooded"]):
        yield Event("flood_tiles", {"tiles": tiles})
    if tiles := added(before["sunk"], after["sunk"]):
        yield Event("remove_tiles", {"tiles": tiles})
