"""Options and positions, as JSON-ready dicts."""

from rescapes.core.positions import team_fields
from rescapes.core.positions.turn_fields import (
    name_or_none,
    phase_names,
    read_stage,
    read_turn,
    seats,
)
from rescapes.core.primitives.bits import NONE, count, has
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.text.fields import Fields
from rescapes.core.text.stock import Stock
from rescapes.games.desert.rules import draws, reach, set_up
from rescapes.games.desert.rules.board import Phase
from rescapes.games.desert.rules.components import (
    BACKS,
    CLIMBER,
    EQUIPMENT,
    GEAR,
    GIFTS_A_TURN,
    METEOROLOGIST,
    NAVIGATOR,
    NAVIGATOR_STEPS,
    SOLAR_SHIELD,
    STORM_CARDS,
    TERRASCOPE,
    THROTTLE_ACTIONS,
    TILE_DECK,
    TIME_THROTTLE,
    TUNNEL,
)
from rescapes.games.desert.rules.grid import CELLS
from rescapes.games.desert.rules.state import DesertState
from rescapes.games.desert.text import position_tiles
from rescapes.games.desert.text.schema import DesertPosition

PHASES = phase_names(Phase)
_LOOKING = (Phase.LOOK, Phase.BOTTOM, Phase.ORDER)


def write_position(desert: DesertState) -> DesertPosition:
    return {
        "phase": PHASES.say(desert.phase),
        "actions": desert.actions,
        "draws": desert.draws,
        "spared": desert.spared,
        "guided": name_or_none(SEATS, desert.guided),
        "steps": desert.steps,
        "excavating": name_or_none(CELLS, desert.excavating),
        "peeking": name_or_none(CELLS, desert.peeking),
        "equipping": desert.equipping,
        **position_tiles.write(desert),
        "pawns": team_fields.write_pawns(desert, CELLS),
        "water": dict(zip(SEATS.names, desert.water, strict=False)),
        "hands": team_fields.write_hands(desert, EQUIPMENT),
        "gifts": {SEATS.say(seat): desert.gifts_by(seat) for seat in range(desert.players)},
        "shields": SEATS.say_all(desert.shields),
        "tick": desert.tick,
        "looked": STORM_CARDS.say(desert.looked),
        "placed": [STORM_CARDS.names.say(card) for card in desert.placed],
        "storm_deck": desert.storm_deck.say_layers(),
        "storm_discard": STORM_CARDS.say(desert.storm_deck.discards),
        "equipment_deck": desert.equipment_deck.say_layers(),
        "equipment_discard": EQUIPMENT.say(desert.equipment_deck.discards),
    }


def read_position(desert: DesertState, fields: Fields) -> None:
    phase, outcome = read_stage(desert, fields, Phase.ACTIONS)
    if phase < Phase.ACTIONS:
        _replay_set_up(desert, fields)
        return
    desert.phase = phase
    team_fields.fill_roles(desert)
    read_turn(desert, fields)
    desert.tick = fields.number("tick", desert.tick, len(desert.track) + 1, desert.tick)
    position_tiles.read(desert, fields)
    _read_seats(desert, fields)
    _read_equipment(desert, fields)
    _read_storm_cards(desert, fields)
    _read_path(desert, fields)
    _read_pending_draw(desert, fields)
    _read_counts(desert, fields)
    _settle(desert, fields, outcome)


def _replay_set_up(desert: DesertState, fields: Fields) -> None:
    laid = [
        backs.word(cell, BACKS.names) for _, cell, backs in fields.entries("backs", CELLS.names)
    ]
    team_fields.replay_draws(desert, fields, "backs", TILE_DECK, laid)
    fields.require_same(desert.box.position(desert), "phase")


def _read_seats(desert: DesertState, fields: Fields) -> None:
    desert.place_pawns([set_up.crash_site(desert)] * desert.players)
    team_fields.read_pawns(desert, fields, CELLS)
    fields.require(not desert.pawns_on(desert.storm), "pawns", "storm")
    desert.set_water([desert.rules.canteens[role] for role in desert.roles])
    for seat, name, water in fields.entries("water", seats(desert).names):
        desert.water[seat] = water.number(name, 0, desert.water[seat], 0)
    for seat, name, gifts in fields.entries("gifts", seats(desert).names):
        desert.count_gifts(seat, gifts.number(name, 0, GIFTS_A_TURN, 0))
    desert.shields = fields.members("shields", seats(desert))


def _read_equipment(desert: DesertState, fields: Fields) -> None:
    """A shield or a Terrascope in use has been played, even if the discard leaves it out."""
    stock = Stock(EQUIPMENT, EQUIPMENT.all)
    team_fields.read_hands(desert, fields, stock)
    listed = fields.words("equipment_discard", EQUIPMENT.names)
    unlisted = [("shields", SOLAR_SHIELD)] * (count(desert.shields) - listed.count(SOLAR_SHIELD))
    if fields.has("peeking") and TERRASCOPE not in listed:
        unlisted.append(("peeking", TERRASCOPE))
    for field, card in unlisted:
        stock.take(fields, field, card)
    stock.fill(desert.equipment_deck, fields, "equipment")
    for _, card in unlisted:
        desert.equipment_deck.discard(card)


def _read_storm_cards(desert: DesertState, fields: Fields) -> None:
    stock, deck, phase = (
        Stock(STORM_CARDS, desert.rules.storm_cards),
        desert.storm_deck,
        desert.phase,
    )
    desert.looked = stock.pile(fields, "looked")
    placed = stock.in_order(fields, "placed")
    desert.set_placed(placed)
    stock.fill(deck, fields, "storm")
    if not deck.top and not desert.looked and phase is not Phase.OVER:
        deck.shuffle_discards_on_top()

    fields.require(not placed or phase is Phase.ORDER, "placed", "phase")
    fields.require(not desert.looked or phase in _LOOKING, "looked", "phase")
    if phase in _LOOKING:
        fields.require(_can_act_as(desert, METEOROLOGIST), "phase", "active")
        # Only a card put at the bottom, or the end of the deck, makes a look short.
        short = desert.storm_level() - count(desert.looked) - len(placed)
        fields.require(short >= 0, "looked", "tick")
        if phase is Phase.BOTTOM:
            fields.require(deck.top and not short, "looked", "phase")
        if phase is Phase.ORDER:
            fields.require(not deck.top or short == 1 or (placed and not short), "looked", "phase")


def _can_act_as(desert: DesertState, role: int) -> bool:
    return desert.roles[desert.active] == role and not desert.is_buried(desert.active)


def _read_path(desert: DesertState, fields: Fields) -> None:
    pawn = desert.guided = fields.word("guided", seats(desert))
    if pawn == NONE:
        fields.require(not fields.number("steps", 0, NAVIGATOR_STEPS - 1, 0), "steps", "guided")
        return
    desert.steps = fields.number("steps", 1, NAVIGATOR_STEPS - 1, NAVIGATOR_STEPS - 1)
    fields.require(desert.phase is Phase.ACTIONS, "guided", "phase")
    is_navigating = desert.roles[desert.active] == NAVIGATOR and pawn != desert.active
    fields.require(is_navigating, "guided", "active")
    fields.require(reach.destinations(desert, pawn), "guided", "sand")
    # Only the Climber's step can end on a blocked tile, or leave the Navigator buried.
    in_deep_sand = has(desert.blocked, desert.pawns[pawn]) or desert.is_buried(desert.active)
    fields.require(desert.roles[pawn] == CLIMBER or not in_deep_sand, "guided", "sand")


def _read_pending_draw(desert: DesertState, fields: Fields) -> None:
    here, unseen = desert.pawns[desert.active], desert.with_tile() & ~desert.seen
    is_clear = desert.phase is Phase.ACTIONS and not desert.steps and not desert.sand_on(here)
    desert.excavating = fields.word("excavating", CELLS)
    if desert.excavating != NONE:
        is_sound = is_clear and desert.excavating == here and has(unseen, here)
        fields.require(is_sound, "excavating", "position")
    desert.equipping = fields.flag("equipping")
    if desert.equipping:
        on_gear = desert.shows(here, GEAR) or desert.shows(here, TUNNEL)
        fields.require(is_clear and on_gear and desert.equipment_deck.top, "equipping", "position")
    desert.peeking = fields.word("peeking", CELLS)
    if desert.peeking != NONE:
        is_free = desert.phase in (Phase.ACTIONS, Phase.STORM) and not _is_mid_action(desert)
        fields.require(is_free and has(unseen, desert.peeking), "peeking", "position")


def _is_mid_action(desert: DesertState) -> bool:
    is_digging_up = desert.excavating != NONE or desert.equipping
    return is_digging_up or desert.steps != 0 or desert.phase in _LOOKING


def _read_counts(desert: DesertState, fields: Fields) -> None:
    level, is_acting = desert.storm_level(), desert.phase < Phase.STORM
    cards = level if desert.phase is Phase.STORM else 0
    desert.draws = fields.number("draws", min(cards, 1), cards, cards)

    throttled = EQUIPMENT.holds(desert.equipment_deck.discards, TIME_THROTTLE)
    usual = desert.rules.actions - _is_mid_action(desert) if is_acting else 0
    most = usual + THROTTLE_ACTIONS if is_acting and throttled else usual
    desert.spared = fields.number("spared", 0, min(level, most), 0)
    can_spare = desert.roles[desert.active] == METEOROLOGIST
    fields.require(not desert.spared or can_spare, "spared", "active")
    left = max(usual - desert.spared, 0)
    desert.actions = fields.number("actions", 0, most - desert.spared, left)


def _settle(desert: DesertState, fields: Fields, outcome: str | None) -> None:
    phase, window = desert.phase, fields.flag("window")
    fields.require(not (desert.can_take_off() and desert.is_swept_away()), "tick", "taken")
    if reason := _ending(desert, outcome):
        is_busy = _is_mid_action(desert) or desert.peeking != NONE
        fields.require(not is_busy, "phase", "outcome")
        desert.end_game(reason)
    else:
        fields.require(phase is not Phase.OVER or outcome, "phase", "outcome")
        draws.carry_on(desert, pause=window)
        fields.require(desert.phase is phase, "phase", "looked")
    fields.require(outcome in (None, reason), "outcome", "position")
    fields.require(desert.at_window == window, "window", "position")


def _ending(desert: DesertState, claimed: str | None) -> str | None:
    """Thirst and burial leave no mark of their own, so they count only if the position says so."""
    if desert.can_take_off():
        return "escaped"
    if desert.is_swept_away():
        return "swept_away"
    is_parched = any(
        not (desert.water[seat] or desert.is_in_tunnel(seat) or desert.is_shielded(seat))
        for seat in range(desert.players)
    )
    if (claimed == "thirst" and is_parched) or (claimed == "buried" and not desert.sand_left):
        return claimed
    return None
