"""Lines that the games' text diagrams share."""

from rescapes.core.engine.state import State
from rescapes.core.engine.team import Team
from rescapes.core.primitives.bits import NONE, count
from rescapes.core.primitives.deck import Cards, Deck
from rescapes.core.primitives.vocabulary import SEATS, Names
from rescapes.core.queries import deck_awaited


def status_line(state: State, phase: str) -> str:
    if state.outcome is not None:
        status = state.outcome.reason
    elif state.is_chance:
        status = f"{phase}, drawing from the {deck_awaited(state)} deck"
    else:
        status = f"{phase}, waiting for {SEATS.say(state.awaited)}"
    return f"{state.box.name}, turn {state.turn}: {status}"


def seat_lines(team: Team, places: Names, cards: Cards) -> list[str]:
    lines = []
    for seat, (role, place) in enumerate(zip(team.roles, team.pawns, strict=True)):
        line = f"{SEATS.say(seat)} {'?' if role == NONE else team.box.roles[role]}"
        if place != NONE:
            line += f" at {places.say(place)}"
        if seat == team.active and team.actions:
            line += f" (actions: {team.actions})"
        lines.append(f"{line}: {' '.join(cards.say(team.hands[seat])) or 'no card'}")
    return lines


def deck_line(name: str, deck: Deck) -> str:
    layers = " + ".join(str(count(layer)) for layer in deck.layers()) or "0"
    return f"{name} deck: {layers}; discard: {' '.join(deck.cards.say(deck.discards)) or 'empty'}"
