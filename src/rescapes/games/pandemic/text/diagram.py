"""A state as text."""

from rescapes.core.diagram import deck_line, seat_lines, status_line
from rescapes.core.primitives.bits import NONE, each, has
from rescapes.games.pandemic.rules.components import CARDS, CITIES, COLOURS, INFECTION_CARDS
from rescapes.games.pandemic.rules.state import PandemicState
from rescapes.games.pandemic.text import position_expansion
from rescapes.games.pandemic.text.position import PHASES


def diagram(world: PandemicState) -> str:
    deck = world.player_deck
    sizes = [1] * len(deck.known) + deck.piles() or [deck.size()]
    discard = " ".join(CARDS.say(deck.discards)) or "empty"
    return "\n".join(
        [
            status_line(world, PHASES.say(world.phase)),
            *(_disease(world, colour) for colour in range(world.rules.colours)),
            f"outbreaks {world.outbreaks}, epidemics {world.epidemics} of "
            f"{world.rules.epidemics}, infection rate {world.infection_rate()}",
            f"stations: {' '.join(CITIES.say_all(world.stations))}",
            *seat_lines(world, CITIES, CARDS),
            *_under_way(world),
            deck_line("infection", world.infection_deck),
            f"player deck: {' + '.join(map(str, sizes))}; discard: {discard}",
        ]
    )


def _disease(world: PandemicState, colour: int) -> str:
    if has(world.eradicated, colour):
        return f"{COLOURS.say(colour)}: eradicated"
    status = f"{'cured, ' * has(world.cured, colour)}{world.supply(colour)} left"
    infected = each(world.cities_with(1, colour))
    cubes = ", ".join(f"{CITIES.say(city)} {world.cubes(city, colour)}" for city in infected)
    return f"{COLOURS.say(colour)} ({status}): {cubes or 'no cube'}"


def _under_way(world: PandemicState) -> list[str]:
    lines = []
    if world.stored != NONE:
        lines.append(f"stored: {CARDS.names.say(world.stored)}")
    if world.quiet_night:
        lines.append("one quiet night is pending")
    if world.flight != NONE:
        lines.append(f"flight to pay for: {CITIES.say(world.flight)}")
    if world.forecaster != NONE:
        placed = " ".join(map(INFECTION_CARDS.names.say, world.forecast_placed)) or "none"
        lines.append(
            f"forecast: {' '.join(INFECTION_CARDS.say(world.forecast_hand))}; placed: {placed}"
        )
    return lines + [
        f"{field.replace('_', ' ')}: {_said(value)}"
        for field, value in position_expansion.write(world).items()
        if value
    ]


def _said(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_said(each)}" for key, each in value.items())
    return " ".join(value) if isinstance(value, list) else "yes" if value is True else str(value)
