"""What to do on a real map."""

from collections.abc import Iterator

from rescapes.core.events import Event
from rescapes.core.ui.card_instructions import ASIDE, BOX, DISCARD, CardPlaces
from rescapes.core.ui.instructions import Instructions, Position, added, pawn_moves, recounts
from rescapes.games.pandemic.rules.components import (
    COLOURS,
    DIFFICULTIES,
    FEWEST_EPIDEMICS,
    INFECTION_TRACK,
)


class PandemicInstructions(Instructions):
    def set_up(self, start: Position) -> Iterator[Event]:
        yield Event("start_in", {"city": start["stations"][0]})
        yield Event("start_markers", {})
        if not start["events"]:
            yield Event("remove_events", {})
        yield from self.unfinish_decks()
        yield Event("shuffle_infections", {})

    def finish_decks(self, start: Position) -> Iterator[Event]:
        sizes = [str(size - 1) for size in start["piles"]]
        yield Event("add_epidemics", {"sizes": sizes})

    def unfinish_decks(self) -> Iterator[Event]:
        yield Event("remove_epidemics", {})

    def pieces(self, before: Position, after: Position) -> Iterator[Event]:
        yield from pawn_moves(before["pawns"], after["pawns"], "city")
        if cities := added(after["stations"], before["stations"]):
            yield Event("remove_stations", {"cities": cities})
        if cities := added(before["stations"], after["stations"]):
            yield Event("put_stations", {"cities": cities})
        yield from sorted(_cubes(before, after), key=lambda order: order.code == "add_cubes")
        for colour in COLOURS.names:
            if (stage := _stage(after, colour)) != _stage(before, colour):
                yield Event("set_cure", {"colour": colour, "stage": stage})
        if after["outbreaks"] != before["outbreaks"]:
            yield Event("set_outbreaks", {"count": after["outbreaks"]})
        if (count := after["epidemics"]) != before["epidemics"]:
            yield Event("set_rate", {"space": count + 1, "rate": INFECTION_TRACK[count]})

    def cards(self, position: Position) -> dict[str, CardPlaces]:
        drawn = position["epidemics"] + position["epidemics_pending"]
        # They have orders of their own at set-up, so they count as in the deck all along.
        left = FEWEST_EPIDEMICS + DIFFICULTIES.numbers[position["difficulty"]] - drawn
        known = [card for card in position["player_top"] if card != "epidemic"]
        deck = known + position["player_deck"] + ["epidemic"] * left
        return {
            "player": CardPlaces(
                [deck] if deck else [],
                {
                    **position["hands"],
                    "stored": [position["stored"]] if position["stored"] else [],
                    DISCARD: position["player_discard"],
                    BOX: position["player_removed"] + ["epidemic"] * drawn,
                },
            ),
            "infection": CardPlaces(
                position["infection_deck"],
                {
                    DISCARD: position["infection_discard"],
                    ASIDE: position["forecast_hand"] + position["forecast_placed"],
                    BOX: position["infection_removed"],
                },
            ),
        }


def _cubes(before: Position, after: Position) -> Iterator[Event]:
    for colour in COLOURS.names:
        old, new = (
            {city: cubes.get(colour, 0) for city, cubes in position["cubes"].items()}
            for position in (before, after)
        )
        for cities, change, total in recounts(old, new):
            if change > 0:
                yield Event(
                    "add_cubes",
                    {"colour": colour, "cities": cities, "count": change, "total": total},
                )
            else:
                yield Event(
                    "remove_cubes",
                    {"colour": colour, "cities": cities, "count": -change, "total": total},
                )


def _stage(position: Position, colour: str) -> str:
    return next((stage for stage in ("eradicated", "cured") if colour in position[stage]), "sought")
