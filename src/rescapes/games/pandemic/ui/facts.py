"""What a careful player would work out from the position."""

from rescapes.core.primitives.bits import NONE, count, each, has
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.games.pandemic.rules import disease
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    CARDS_A_TURN,
    CITIES,
    CUBES_A_CITY,
    EPIDEMIC,
)
from rescapes.games.pandemic.rules.odds import Odds
from rescapes.games.pandemic.rules.player_deck import PlayerDeck
from rescapes.games.pandemic.text.position_expansion import colours
from rescapes.games.pandemic.ui.scene import PandemicFacts


def facts(world: World) -> PandemicFacts:
    seats = list(enumerate(SEATS.names[: world.players]))
    cards_left = world.player_deck.size()
    due = world.draws if world.phase is Phase.DRAW else 0
    return {
        "supply": {name: world.supply(colour) for colour, name in enumerate(colours(world).names)},
        "stations_left": world.rules.stations - count(world.stations),
        "infection_rate": world.infection_rate(),
        "cards_left": cards_left,
        "turns_left": max(cards_left - due, 0) // CARDS_A_TURN,
        "epidemic_odds": _epidemic_odds(world.player_deck, due or CARDS_A_TURN),
        "infection_odds": _infection_odds(world),
        "cards_to_cure": {name: _cards_to_cure(world, seat) for seat, name in seats},
        "hand_limits": {name: world.hand_limit(seat) for seat, name in seats},
        "held_back": CITIES.say_all(world.held_back()),
        "cards_short": {name: _cards_short(world, seat) for seat, name in seats},
        "quarantined": CITIES.say_all(world.quarantined()) if world.turn else [],
        "on_the_brink": _on_the_brink(world),
    }


def _epidemic_odds(deck: PlayerDeck, cards: int) -> float:
    """Of at least one epidemic among the next cards."""
    rest = PlayerDeck()
    rest.become(deck)
    spared = 1.0
    for _ in range(min(cards, deck.size())):
        odds = {card: ways / total for card, ways, total in rest.odds()}
        spared *= 1 - odds.pop(EPIDEMIC, 0)
        if not odds:
            break
        rest.take(min(odds))  # Which other card comes makes no difference.
    return round(1 - spared, 4)


def _infection_odds(world: World) -> dict[str, float]:
    """Of each city's card coming up before this turn ends, in an epidemic or not."""
    is_epidemic_due = world.phase is Phase.EPIDEMIC or world.epidemics_pending > 0
    # The challenges bring cards that `Odds` leaves out.
    is_inexact = world.rules.mutation or world.rules.virulent or world.forecaster != NONE
    if is_inexact or is_epidemic_due or not world.turn or world.outcome:
        return {}
    odds = Odds(world, is_next_turn=False)
    chances = {name: round(odds.infection(city, 0), 4) for name, city in CITIES.numbers.items()}
    return {name: chance for name, chance in chances.items() if chance}


def _cards_to_cure(world: World, seat: int) -> dict[str, int]:
    return {
        name: world.fewest_cards(seat, colour) for name, colour in colours(world).numbers.items()
    }


def _cards_short(world: World, seat: int) -> dict[str, int]:
    return {
        name: world.cards_short(seat, colour)
        for name, colour in colours(world).numbers.items()
        if not has(world.cured, colour)
    }


def _on_the_brink(world: World) -> list[str]:
    """The cities where one more cube would start an outbreak."""
    cities = {
        city
        for colour in range(world.rules.colours)
        for city in each(world.cities_with(CUBES_A_CITY, colour))
        if disease.shield(world, city, colour) == NONE
    }
    return [CITIES.say(city) for city in sorted(cities)]
