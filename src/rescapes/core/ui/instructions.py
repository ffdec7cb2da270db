"""What people who play with a real box must do to turn one position into another."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rescapes.core.events import Event
from rescapes.core.ui import card_instructions
from rescapes.core.ui.card_instructions import CardPlaces

Position = Mapping[str, Any]


class Instructions(ABC):
    """A game's orders for its real pieces. They are obeyed one after the other."""

    @abstractmethod
    def set_up(self, start: Position) -> Iterator[Event]:
        """From the closed box to the first draw or move."""

    @abstractmethod
    def pieces(self, before: Position, after: Position) -> Iterator[Event]:
        """For everything but the cards."""

    def cards(self, position: Position) -> dict[str, CardPlaces]:
        """By deck."""
        return {}

    def finish_decks(self, start: Position) -> Iterator[Event]:
        """What goes into the decks once the hands are dealt."""
        yield from ()

    def unfinish_decks(self, start: Position) -> Iterator[Event]:
        """Takes that out again."""
        yield from ()

    def between(self, before: Position, after: Position, is_correction: bool) -> list[Event]:
        """For one move with its draw, or for a correction, which may span any number."""
        found = list(self.pieces(before, after))
        tell = card_instructions.checks if is_correction else card_instructions.moves
        old = self.cards(before)
        for deck, new in self.cards(after).items():
            found += tell(deck, old[deck], new)
        if after["turn"] and not before["turn"]:
            found += self.finish_decks(after)
        elif before["turn"] and not after["turn"]:
            found += self.unfinish_decks(after)
        return found


def added(before: Iterable[str], after: Iterable[str]) -> list[str]:
    """Copies count."""
    return card_instructions.without(after, before)


def pawn_moves(before: Mapping[str, str], after: Mapping[str, str], kind: str) -> Iterator[Event]:
    """Where each seat has one pawn, which stands on a `kind` of place."""
    arrivals = defaultdict(list)
    for seat, place in after.items():
        if before.get(seat) != place:
            arrivals[place].append(seat)
    for place, seats in arrivals.items():
        yield Event("put_pawns", {"seats": seats, kind: place})
    if seats := added(after, before):
        yield Event("remove_pawns", {"seats": seats})


def recounts(
    before: Mapping[str, int], after: Mapping[str, int]
) -> Iterator[tuple[list[str], int, int]]:
    """Places with what they gain or lose and what they then hold, losses first."""
    alike = defaultdict(list)
    for place in {**before, **after}:
        total = after.get(place, 0)
        if change := total - before.get(place, 0):
            alike[change, total].append(place)
    for (change, total), places in sorted(alike.items()):
        yield places, change, total
