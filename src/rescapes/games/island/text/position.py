"""Options and positions, as JSON-ready dicts."""

from rescapes.core.positions import team_fields
from rescapes.core.positions.turn_fields import phase_names, read_stage, read_turn
from rescapes.core.primitives.bits import NONE, count, each
from rescapes.core.text.fields import Fields
from rescapes.core.text.stock import Stock
from rescapes.games.island.rules import draws, reach, set_up
from rescapes.games.island.rules.board import Phase
from rescapes.games.island.rules.components import (
    CARDS,
    ENGINEER,
    FLOOD_DECK,
    LAST_TICK,
    PILOT,
    STARTS,
    TILE_CARDS,
    TILE_DECK,
    TILES,
    TREASURE_DECK,
    TREASURES,
    WATERS_RISE,
)
from rescapes.games.island.rules.state import IslandState
from rescapes.games.island.text.schema import IslandPosition

PHASES = phase_names(Phase)


def write_position(island: IslandState) -> IslandPosition:
    return {
        "phase": PHASES.say(island.phase),
        "actions": island.actions,
        "draws": island.draws,
        "flown": island.flown,
        "second_shore_up": island.second_shore_up,
        "tiles": dict(zip(island.layout.cells, map(TILES.say, island.tiles), strict=False)),
        "flooded": TILES.say_all(island.flooded),
        "sunk": TILES.say_all(island.sunk),
        "pawns": team_fields.write_pawns(island, TILES),
        "hands": team_fields.write_hands(island, CARDS),
        "captured": TREASURES.say_all(island.captured),
        "water": island.water,
        "flood_deck": island.flood_deck.say_layers(),
        "flood_discard": TILES.say_all(island.flood_deck.discards),
        "treasure_deck": island.treasure_deck.say_layers(),
        "treasure_discard": CARDS.say(island.treasure_deck.discards),
    }


def read_position(island: IslandState, fields: Fields) -> None:
    phase, outcome = read_stage(island, fields, Phase.ACTIONS)
    if phase < Phase.ACTIONS:
        _replay_set_up(island, fields)
        return
    team_fields.fill_roles(island)
    read_turn(island, fields)
    _read_island(island, fields)
    _read_cards(island, fields)
    _read_phase(island, fields, phase)
    _settle(island, fields, outcome)


def _replay_set_up(island: IslandState, fields: Fields) -> None:
    laid = [
        tiles.word(cell, TILES) for _, cell, tiles in fields.entries("tiles", island.layout.cells)
    ]
    dealt = team_fields.cards_dealt(island, fields, CARDS)
    team_fields.replay_draws(island, fields, "tiles", TILE_DECK, laid)
    team_fields.replay_draws(island, fields, "flooded", FLOOD_DECK, fields.words("flooded", TILES))
    team_fields.replay_draws(island, fields, "hands", TREASURE_DECK, dealt)
    fields.require_same(island.box.position(island), "phase")


def _read_island(island: IslandState, fields: Fields) -> None:
    """Tiles that are given no cell fill the free cells, in the box's order."""
    stock = Stock(TILE_CARDS, TILE_CARDS.all)
    laid = {}
    for place, cell, tiles in fields.entries("tiles", island.layout.cells):
        laid[place] = tiles.word(cell, TILES)
        stock.take(tiles, cell, laid[place])
    rest = iter(each(stock.left))
    cells = range(len(island.layout.cells))
    island.lay([laid[cell] if cell in laid else next(rest) for cell in cells])
    set_up.chart(island)

    island.flooded = fields.members("flooded", TILES)
    island.sunk = fields.members("sunk", TILES)
    fields.require(not island.flooded & island.sunk, "flooded", "sunk")
    island.captured = fields.members("captured", TREASURES)
    island.water = fields.number("water", island.water, LAST_TICK, island.water)
    island.place_pawns([STARTS[role] for role in island.roles])
    team_fields.read_pawns(island, fields, TILES)


def _read_cards(island: IslandState, fields: Fields) -> None:
    Stock(TILE_CARDS, island.standing()).fill(island.flood_deck, fields, "flood")
    stock = Stock(CARDS, island.rules.cards)
    team_fields.read_hands(island, fields, stock)
    stock.fill(island.treasure_deck, fields, "treasure")
    fields.require(not island.holders(WATERS_RISE), "hands", "waters_rise")
    extra = sum(max(0, count(hand) - island.rules.hand_limit) for hand in island.hands)
    fields.require(extra <= 1, "hands", "hand_limit")
    for deck in (island.flood_deck, island.treasure_deck):
        if not deck.top:
            deck.shuffle_discards_on_top()


def _read_phase(island: IslandState, fields: Fields, phase: Phase) -> None:
    island.phase = phase
    actions = island.rules.actions if phase is Phase.ACTIONS else 0
    island.actions = fields.number("actions", 0, actions, actions)
    cards = {Phase.TREASURE: island.rules.cards_drawn, Phase.FLOOD: island.flood_cards()}.get(
        phase, 0
    )
    island.draws = fields.number("draws", 0, cards, cards)

    has_acted, role = island.actions < actions, island.roles[island.active]
    island.flown = fields.flag("flown")
    fields.require(not island.flown or (has_acted and role == PILOT), "flown", "actions")
    island.second_shore_up = fields.flag("second_shore_up")
    can_shore_up = has_acted and role == ENGINEER and reach.shorable(island, island.active)
    fields.require(not island.second_shore_up or can_shore_up, "second_shore_up", "actions")

    sinking = {island.pawns[seat] for seat in each(island.swimmers())}
    fields.require(len(sinking) <= (1 if phase >= Phase.FLOOD else 0), "pawns", "sunk")
    fields.require(phase is not Phase.FLOOD or island.over_the_limit() == NONE, "hands", "phase")


def _settle(island: IslandState, fields: Fields, outcome: str | None) -> None:
    draws.end_if_lost(island)
    if outcome == "escaped" and island.outcome is None and island.ready_to_take_off():
        island.end_phase(Phase.OVER, 0)
        island.win(outcome)
    reason = island.outcome.reason if island.outcome else None
    fields.require(outcome in (None, reason), "outcome", "position")
    fields.require(reason or island.phase is not Phase.OVER, "phase", "outcome")
    window = fields.flag("window")
    draws.carry_on(island, pause=window)
    fields.require(island.at_window == window, "window", "hands")
