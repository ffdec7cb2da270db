"""Options and positions, as JSON-ready dicts."""

from collections.abc import Mapping

from rescapes.core.engine.state import BY_LOT
from rescapes.core.errors import Problem
from rescapes.core.limits import MAX_TURN
from rescapes.core.positions import team_fields
from rescapes.core.positions.turn_fields import name_or_none, phase_names, read_stage, seats
from rescapes.core.primitives.bits import NONE, count, each, has, set_of
from rescapes.core.text.fields import Fields
from rescapes.games.pandemic.rules import draws, virulent
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    BORROWED_ACTIONS,
    CARDS,
    CARDS_A_TURN,
    CITIES,
    COLOURS,
    CUBES_A_CITY,
    INFECTION_DECK,
    MEDIC,
    OPERATIONS_EXPERT,
    PLAYER_DECK,
    QUIET_NIGHT_CARD,
    TROUBLESHOOTER,
    colour_of,
)
from rescapes.games.pandemic.rules.state import PandemicState
from rescapes.games.pandemic.text import position_cards, position_expansion
from rescapes.games.pandemic.text.position_expansion import colours
from rescapes.games.pandemic.text.schema import PandemicPosition

PHASES = phase_names(Phase)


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
        **position_expansion.write(world),
    }


def write_cubes(world: World) -> dict[str, dict[str, int]]:
    cubes: dict[str, dict[str, int]] = {}
    for colour, name in enumerate(colours(world).names):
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
    if world.rules.has_powers:
        position_expansion.read_removals(world, fields)
    _check_hand_limit(world, fields)
    _read_flight(world, fields)
    _settle(world, fields, outcome)


def _replay_set_up(world: PandemicState, fields: Fields) -> None:
    cubes = _read_cubes(world, fields)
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
    phase, rules = world.phase, world.rules
    world.first = 0 if world.first == BY_LOT else world.first
    world.turn = fields.number("turn", 1, MAX_TURN, 1)
    world.active = fields.word("active", seats(world), 0)
    is_possible = {
        Phase.PEEK: world.roles[world.active] == TROUBLESHOOTER,
        Phase.MUTATION: rules.mutation,
        Phase.STRAIN: rules.virulent,
    }
    fields.require(is_possible.get(phase, True), "phase", "options")
    if rules.has_powers:
        position_expansion.read_powers(world, fields)
    actions = world.actions_of(world.active) if phase in (Phase.ACTIONS, Phase.PEEK) else 0
    # Borrowed Time may be played twice, and a Generalist who changes role keeps his fifth action.
    most = rules.actions + 1 + 2 * BORROWED_ACTIONS if actions and rules.has_powers else actions
    world.actions = fields.number("actions", 0, most, actions)
    begun = int(phase in position_expansion.IN_AN_EPIDEMIC)
    fields.require(begun <= rules.epidemics, "phase", "epidemics")
    world.epidemics = fields.number("epidemics", begun, rules.epidemics, begun)
    cards = {Phase.DRAW: CARDS_A_TURN, Phase.INFECT: world.infection_rate()}.get(phase, 0)
    world.draws = fields.number(
        "draws", int(phase is Phase.DRAW and not rules.virulent), cards, cards
    )
    fewest = int(phase is Phase.INCREASE)
    most = {Phase.DRAW: CARDS_A_TURN - world.draws, Phase.INFECT: 0}.get(phase, int(not actions))
    world.epidemics_pending = fields.number("epidemics_pending", fewest, most, fewest)
    drawn = world.epidemics + world.epidemics_pending
    fields.require(drawn <= rules.epidemics, "epidemics_pending", "epidemics")
    if rules.virulent:
        position_expansion.read_strain(world, fields)
    if rules.mutation:
        position_expansion.read_mutations(world, fields)
    is_drawing = world.draws or virulent.is_card_due(world)
    fields.require(phase is not Phase.DRAW or is_drawing, "draws", "phase")


def _read_map(world: World, fields: Fields) -> None:
    team_fields.read_pawns(world, fields, CITIES)
    if fields.has("stations"):
        world.stations = fields.members("stations", CITIES)
    fields.require(world.stations, "stations", "phase")
    fields.require_at_most("stations", count(world.stations), world.rules.stations)


def _read_cubes(world: World, fields: Fields) -> dict[tuple[int, int], int]:
    """By city and colour. A bare number stands for the city's own colour."""
    cubes = {}
    for city, name, given in fields.entries("cubes", CITIES.names):
        if isinstance(given.get(name), Mapping):
            for colour, key, counts in given.entries(name, colours(world).names):
                cubes[city, colour] = counts.number(key, 0, CUBES_A_CITY, 0)
        else:
            cubes[city, colour_of(city)] = given.number(name, 0, CUBES_A_CITY, 0)
    return {spot: number for spot, number in cubes.items() if number}


def _read_diseases(world: World, fields: Fields) -> None:
    for (city, colour), cubes in _read_cubes(world, fields).items():
        world.set_cubes(city, colour, cubes)
    for colour, name in enumerate(colours(world).names):
        if world.supply(colour) < 0:
            raise fields.error(Problem.ONE_TOO_MANY, field="cubes", word=name)
    world.outbreaks = fields.number("outbreaks", 0, world.rules.outbreaks, 0)

    eradicated = fields.members("eradicated", colours(world))
    world.cured = fields.members("cured", colours(world)) if fields.has("cured") else eradicated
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
    extra = [max(0, count(hand) - world.hand_limit(seat)) for seat, hand in enumerate(world.hands)]
    if world.rules.has_powers:  # Events may bring a card, or lower a limit, at any time.
        fields.require(sum(extra) <= CARDS_A_TURN + 2, "hands", "hand_limit")
        return
    if world.phase is Phase.ACTIONS:
        fields.require(sum(extra) <= 1, "hands", "hand_limit")
        return
    if world.phase is Phase.INFECT:
        drawn = 0 if world.has_begun_infecting() else CARDS_A_TURN
    elif world.phase is Phase.DRAW:
        drawn = CARDS_A_TURN - world.draws - world.epidemics_pending
    else:
        drawn = 1 - world.epidemics_pending
    fields.require(sum(extra) == extra[world.active] <= drawn, "hands", "hand_limit")


def _read_flight(world: World, fields: Fields) -> None:
    seat = world.active
    is_open = world.rules.has_powers and world.phase is Phase.ACTIONS  # To more actions or roles.
    has_acted = is_open or world.actions < world.rules.actions
    could_fly = world.roles[seat] == OPERATIONS_EXPERT and has_acted
    world.flight = fields.word("flight", CITIES)
    is_flying = world.flight != NONE
    world.flown = fields.flag("flown", is_flying and (is_open or world.actions > 0))
    if is_flying:
        city = world.pawns[seat]
        is_free = world.forecaster == NONE and world.over_the_limit() == NONE
        fields.require(could_fly and is_free and world.phase is Phase.ACTIONS, "flight", "phase")
        fields.require(has(world.stations, city) and city != world.flight, "flight", "pawns")
        fields.require(world.hands[seat] & ALL_CITIES, "flight", "hands")
        fields.require(world.flown or not world.actions, "flown", "flight")
    fields.require(not world.flown or is_open or (could_fly and world.actions), "flown", "actions")


def _settle(world: World, fields: Fields, outcome: str | None) -> None:
    is_won, is_overrun = world.is_won(), world.outbreaks == world.rules.outbreaks
    fields.require(not (is_won and is_overrun), "outbreaks", "cured")
    cards_left = world.player_deck.size()
    if world.phase is Phase.OVER:
        possible = {
            "cured": is_won,
            "outbreaks": is_overrun,
            "cubes": not all(world.supply(colour) for colour in range(world.rules.colours)),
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
