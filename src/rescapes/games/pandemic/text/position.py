"""Options and positions, as JSON-ready dicts."""

from collections.abc import Mapping
from typing import Any

from rescapes.core.box import Box
from rescapes.core.errors import Problem
from rescapes.core.limits import MAX_TURN
from rescapes.core.positions import team_fields
from rescapes.core.positions.turn_fields import name_or_none, phase_names, read_stage, seats
from rescapes.core.primitives.bits import NONE, count, each, has, set_of
from rescapes.core.text.fields import Fields
from rescapes.games.pandemic.rules import draws, set_up
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ACTIONS_A_TURN,
    ALL_CITIES,
    ALL_COLOURS,
    CARDS,
    CARDS_A_TURN,
    CITIES,
    COLOUR_COUNT,
    COLOURS,
    CUBES_A_CITY,
    DIFFICULTIES,
    HAND_LIMIT,
    INFECTION_DECK,
    LAST_OUTBREAK,
    MEDIC,
    OPERATIONS_EXPERT,
    PLAYER_DECK,
    QUIET_NIGHT_CARD,
    STATIONS,
    colour_of,
)
from rescapes.games.pandemic.rules.state import PandemicState
from rescapes.games.pandemic.text import position_cards
from rescapes.games.pandemic.text.schema import PandemicPosition

PHASES = phase_names(Phase)


def read_options(box: Box[PandemicState], fields: Fields) -> PandemicState:
    roles = team_fields.read_roles(box, fields)
    difficulty = fields.word("difficulty", DIFFICULTIES, 0)
    world = PandemicState(box, len(roles), difficulty, fields.flag("events", True))
    world.cast(roles)
    set_up.begin(world)
    return world


def write_options(world: PandemicState) -> dict[str, Any]:
    return team_fields.write_options(world, events=world.events)


def write_position(world: PandemicState) -> PandemicPosition:
    return {
        "phase": PHASES.say(world.phase),
        "actions": world.actions,
        "draws": world.draws,
        "flown": world.flown,
        "flight": name_or_none(CITIES, world.flight),
        "quiet_night": world.quiet_night,
        "pawns": team_fields.write_pawns(world, CITIES),
        "stations": CITIES.say_all(world.stations),
        "cubes": write_cubes(world),
        "cured": COLOURS.say_all(world.cured),
        "eradicated": COLOURS.say_all(world.eradicated),
        "outbreaks": world.outbreaks,
        "epidemics": world.epidemics,
        "epidemics_pending": world.epidemics_pending,
        **position_cards.write_cards(world),
    }


def write_cubes(world: World) -> dict[str, dict[str, int]]:
    cubes: dict[str, dict[str, int]] = {}
    for colour, name in enumerate(COLOURS.names):
        for city in each(world.cities_with(1, colour)):
            cubes.setdefault(CITIES.say(city), {})[name] = world.cubes(city, colour)
    return cubes


def read_position(world: PandemicState, fields: Fields) -> None:
    phase, outcome = read_stage(world, fields, Phase.ACTIONS)
    if phase < Phase.ACTIONS:
        _replay_set_up(world, fields)
        return
    team_fields.fill_roles(world)
    world.phase = phase
    _read_turn(world, fields)
    _read_map(world, fields)
    _read_diseases(world, fields)
    position_cards.read_player_cards(world, fields)
    position_cards.read_infection_cards(world, fields)
    world.quiet_night = fields.flag("quiet_night")
    was_played = position_cards.most_plays(world, QUIET_NIGHT_CARD)
    fields.require(was_played or not world.quiet_night, "quiet_night", "player_discard")
    _check_hand_limit(world, fields)
    _read_flight(world, fields)
    _settle(world, fields, outcome)


def _replay_set_up(world: PandemicState, fields: Fields) -> None:
    cubes = _read_cubes(fields)
    infected = [city for city, _ in sorted(cubes, key=cubes.__getitem__, reverse=True)]
    dealt = team_fields.cards_dealt(world, fields, CARDS)
    team_fields.replay_draws(world, fields, "cubes", INFECTION_DECK, infected)
    team_fields.replay_draws(world, fields, "hands", PLAYER_DECK, dealt)
    fields.require(all(world.cubes(*spot) == n for spot, n in cubes.items()), "cubes", "phase")
    position = world.box.position(world)
    del position["cubes"]  # They may have been given in short.
    fields.require_same(position, "phase")


def _read_turn(world: World, fields: Fields) -> None:
    """Any seat may have started, so `turn` doesn't imply `active`."""
    phase = world.phase
    world.turn = fields.number("turn", 1, MAX_TURN, 1)
    world.active = fields.word("active", seats(world), 0)
    actions = ACTIONS_A_TURN if phase is Phase.ACTIONS else 0
    world.actions = fields.number("actions", 0, actions, actions)

    begun = int(phase in (Phase.EPIDEMIC, Phase.INTENSIFY))
    world.epidemics = fields.number("epidemics", begun, world.epidemics_in_game(), begun)
    cards = {Phase.DRAW: CARDS_A_TURN, Phase.INFECT: world.infection_rate()}.get(phase, 0)
    world.draws = fields.number("draws", int(phase is Phase.DRAW), cards, cards)
    fewest = int(phase is Phase.INCREASE)
    most = {Phase.ACTIONS: 0, Phase.DRAW: CARDS_A_TURN - world.draws, Phase.INFECT: 0}.get(phase, 1)
    world.epidemics_pending = fields.number("epidemics_pending", fewest, most, fewest)
    drawn = world.epidemics + world.epidemics_pending
    fields.require(drawn <= world.epidemics_in_game(), "epidemics_pending", "epidemics")


def _read_map(world: World, fields: Fields) -> None:
    team_fields.read_pawns(world, fields, CITIES)
    if fields.has("stations"):
        world.stations = fields.members("stations", CITIES)
    fields.require(world.stations, "stations", "phase")
    fields.require_at_most("stations", count(world.stations), STATIONS)


def _read_cubes(fields: Fields) -> dict[tuple[int, int], int]:
    """By city and colour. A bare number stands for the city's own colour."""
    cubes = {}
    for city, name, given in fields.entries("cubes", CITIES.names):
        if isinstance(given.get(name), Mapping):
            for colour, key, colours in given.entries(name, COLOURS.names):
                cubes[city, colour] = colours.number(key, 0, CUBES_A_CITY, 0)
        else:
            cubes[city, colour_of(city)] = given.number(name, 0, CUBES_A_CITY, 0)
    return {spot: number for spot, number in cubes.items() if number}


def _read_diseases(world: World, fields: Fields) -> None:
    for (city, colour), cubes in _read_cubes(fields).items():
        world.set_cubes(city, colour, cubes)
    for colour, name in enumerate(COLOURS.names):
        if world.supply(colour) < 0:
            raise fields.error(Problem.ONE_TOO_MANY, field="cubes", word=name)
    world.outbreaks = fields.number("outbreaks", 0, LAST_OUTBREAK, 0)

    eradicated = fields.members("eradicated", COLOURS)
    world.cured = fields.members("cured", COLOURS) if fields.has("cured") else eradicated
    fields.require(not eradicated & ~world.cured, "eradicated", "cured")
    cured = each(world.cured)
    world.eradicated = set_of([colour for colour in cured if not world.cities_with(1, colour)])
    is_exact = not fields.has("eradicated") or eradicated == world.eradicated
    fields.require(is_exact, "eradicated", "cubes")
    if (medic := world.seat_with(MEDIC)) != NONE:
        is_clear = not any(world.cubes(world.pawns[medic], colour) for colour in cured)
        fields.require(is_clear, "cubes", "medic")


def _check_hand_limit(world: World, fields: Fields) -> None:
    """Only a card just shared, or those just drawn, can be over the limit."""
    extra = [max(0, count(hand) - HAND_LIMIT) for hand in world.hands]
    if world.phase is Phase.ACTIONS:
        fields.require(sum(extra) <= 1, "hands", "hand_limit")
        return
    if world.phase is Phase.INFECT:
        drawn = CARDS_A_TURN if world.draws == world.infection_rate() else 0
    elif world.phase is Phase.DRAW:
        drawn = CARDS_A_TURN - world.draws - world.epidemics_pending
    else:
        drawn = 1 - world.epidemics_pending
    fields.require(sum(extra) == extra[world.active] <= drawn, "hands", "hand_limit")


def _read_flight(world: World, fields: Fields) -> None:
    seat = world.active
    could_fly = world.roles[seat] == OPERATIONS_EXPERT and world.actions < ACTIONS_A_TURN
    world.flight = fields.word("flight", CITIES)
    is_flying = world.flight != NONE
    world.flown = fields.flag("flown", is_flying and world.actions > 0)
    if is_flying:
        city = world.pawns[seat]
        is_free = world.forecaster == NONE and world.over_the_limit() == NONE
        fields.require(could_fly and is_free and world.phase is Phase.ACTIONS, "flight", "phase")
        fields.require(has(world.stations, city) and city != world.flight, "flight", "pawns")
        fields.require(world.hands[seat] & ALL_CITIES, "flight", "hands")
        fields.require(world.flown or not world.actions, "flown", "flight")
    fields.require(not world.flown or (could_fly and world.actions), "flown", "actions")


def _settle(world: World, fields: Fields, outcome: str | None) -> None:
    is_won, is_overrun = world.cured == ALL_COLOURS, world.outbreaks == LAST_OUTBREAK
    fields.require(not (is_won and is_overrun), "outbreaks", "cured")
    cards_left = world.player_deck.size()
    if world.phase is Phase.OVER:
        possible = {
            "cured": is_won,
            "outbreaks": is_overrun,
            "cubes": not all(world.supply(colour) for colour in range(COLOUR_COUNT)),
            "cards": cards_left < CARDS_A_TURN,
        }
        reason = "cured" if is_won else "outbreaks" if is_overrun else outcome or ""
        fields.require(reason, "phase", "outcome")
        fields.require(possible[reason] and outcome in (None, reason), "outcome", "position")
        world.finish(tuple(range(world.players)) if is_won else (), reason)
    else:
        fields.require(outcome is None, "outcome", "phase")
        fields.require(not is_won, "cured", "phase")
        fields.require(not is_overrun, "outbreaks", "phase")
        is_drawing = world.phase is Phase.DRAW
        fields.require(not is_drawing or cards_left >= world.draws, "player_deck", "phase")
    window = fields.flag("window")
    # The window before an Increase is the one between two epidemics.
    is_first = world.phase is Phase.INCREASE and not world.epidemics
    fields.require(not (window and is_first), "window", "epidemics")
    draws.carry_on(world, pause=window)
    fields.require(world.at_window or not window, "window", "hands")
