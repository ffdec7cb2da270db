"""Actions and observations for learning libraries."""

from math import ceil
from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.engine.encoding import Block, TeamEncoding, rank
from rescapes.core.engine.observation import View
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import bit, count, has
from rescapes.core.primitives.moves import first_of, seat_of, second_of, third_of, verb_of
from rescapes.games.desert.rules import notation
from rescapes.games.desert.rules.board import UNKNOWN, Desert, Phase
from rescapes.games.desert.rules.components import (
    BACKS,
    DUNE_BLASTER,
    EQUIPMENT,
    FACES,
    GIFTS_A_TURN,
    JET_PACK,
    NAVIGATOR_STEPS,
    PART_COUNT,
    SOLAR_SHIELD,
    STORM_CARDS,
    STORM_PICKS_UP,
    STORM_TRACKS,
    TERRASCOPE,
    THROTTLE_ACTIONS,
    TUNNEL,
)
from rescapes.games.desert.rules.grid import AROUND, CELL_COUNT, SIDE

_PHASES: Final = len(Phase)
_STORM_KINDS: Final = len(STORM_CARDS.names)
_STRONGEST_STORM: Final = max(max(track) for track in STORM_TRACKS.values())
# The eight cells around a pawn, in reading order, are followed by its own or by the other tunnels.
_OFFSETS: Final = vec[i64]([-SIDE - 1, -SIDE, -SIDE + 1, -1, 1, SIDE - 1, SIDE, SIDE + 1])
_AROUND: Final = 8
_WAYS: Final = _AROUND + count(FACES.run[TUNNEL]) - 1


@mypyc_attr(acyclic=True)
class DesertEncoding(TeamEncoding):
    def __init__(self, start: Desert) -> None:
        super().__init__(start, 0, EQUIPMENT, EQUIPMENT.all)
        players, rules = start.players, start.rules
        # The largest gift fits in two canteens.
        canteens = sorted(rules.canteens)
        self.largest_canteen: i64 = canteens[-1]
        self.block([notation.MOVE, notation.NAVIGATE], [2, players, _WAYS])
        self.block([notation.DIG], [_AROUND + 1])
        self.block([notation.EXCAVATE], [])
        self.block([notation.TAKE], [PART_COUNT])
        self.block([notation.SPARE], [])
        self.block([notation.LOOK], [])
        self.block([notation.REFILL], [])
        self.block([notation.BOTTOM], [_STORM_KINDS])
        self.block([notation.PLACE], [_STORM_KINDS])
        self.block([notation.GIVE_WATER], [players, players - 1, canteens[-2]])
        self.block([notation.GIVE], [players, players - 1, len(EQUIPMENT.names)])
        self.block([notation.BLAST], [self.most_holders(DUNE_BLASTER), _AROUND + 1])
        self.block([notation.FLY], [self.most_holders(JET_PACK), players, CELL_COUNT])
        self.block([notation.SHIELD], [self.most_holders(SOLAR_SHIELD)])
        self.block([notation.PEEK], [self.most_holders(TERRASCOPE), CELL_COUNT])
        self.block([notation.OPEN_RESERVE], [])
        self.block([notation.THROTTLE], [])

        # Each pass through the storm deck brings every Storm Picks Up.
        passes = ceil(len(start.track) / int(STORM_CARDS.number(rules.storm_cards, STORM_PICKS_UP)))
        storms = passes * count(rules.storm_cards)
        # Only the Meteorologist can draw fewer than two cards, and she never plays twice in a row.
        self.turns = storms + 2
        # The longest action is a look, with each card put back.
        actions = (self.turns * rules.actions + THROTTLE_ACTIONS) * (1 + _STRONGEST_STORM)
        ends_and_gifts = self.turns * (1 + players * GIFTS_A_TURN)
        # A window before each storm card, and each piece of equipment played.
        self.longest = actions + ends_and_gifts + storms + count(EQUIPMENT.all)

    def index(self, state: State, move: i64, block: Block) -> i64:
        desert = cast(Desert, state)
        verb, seat, first, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
        if verb == notation.MOVE:
            return self._step(desert, block, seat, first, second)
        if verb == notation.NAVIGATE:
            return self._step(desert, block, first, second, third_of(move))
        if verb == notation.DIG:
            return block.at(_way(desert, seat, first))
        if verb in (notation.GIVE, notation.GIVE_WATER):
            gift = second - i64(verb == notation.GIVE_WATER)
            return block.at(self.after(desert.awaited, seat), self.after(seat, first) - 1, gift)
        if not has(notation.PLAYING_A_CARD, verb):
            return block.at(first)
        holder = self.holder(desert, seat, notation.CARD_PLAYED[verb])
        if verb == notation.BLAST:
            return block.at(holder, _way(desert, seat, first))
        if verb != notation.FLY:
            return block.at(holder, first)
        if second == notation.ALONE:
            return block.at(holder, 0, first)
        return block.at(holder, self.after(seat, second - 1), first)

    def _step(self, desert: Desert, block: Block, pawn: i64, cell: i64, passenger: i64) -> i64:
        """Only the Climber takes a passenger, so naming one names both."""
        way = _way(desert, pawn, cell)
        if passenger == notation.ALONE:
            return block.at(0, self.after(desert.awaited, pawn), way)
        return block.at(1, self.after(desert.awaited, passenger - 1), way)

    def fill(self, state: State, view: View) -> None:
        desert = cast(Desert, state)
        most_actions = desert.rules.actions + THROTTLE_ACTIONS
        self.fill_team(desert, view, CELL_COUNT, most_actions)
        self._fill_seats(desert, view)
        _fill_turn(desert, view)
        _fill_tiles(desert, view)
        view.amount("tick", desert.tick, len(desert.track) + 1)
        view.deck("storm_deck", desert.storm_deck, desert.rules.storm_cards)
        view.deck("equipment_deck", desert.equipment_deck, EQUIPMENT.all)

    def _fill_seats(self, desert: Desert, view: View) -> None:
        view.part("water", 1, self.players, self.largest_canteen)
        for seat in range(self.players):
            view.add(0, view.place_of(seat), desert.water[seat])
        view.part("gifts", 1, self.players, GIFTS_A_TURN)
        for seat in range(self.players):
            view.add(0, view.place_of(seat), desert.gifts_by(seat))
        view.part("shields", 1, self.players)
        for seat in range(self.players):
            view.add(0, view.place_of(seat), i64(has(desert.shields, seat)))


def _way(desert: Desert, pawn: i64, cell: i64) -> i64:
    here = desert.pawns[pawn]
    if has(AROUND[here], cell):
        for way in range(len(_OFFSETS)):
            if _OFFSETS[way] == cell - here:
                return way
    if cell == here:
        return _AROUND
    return _AROUND + rank(desert.tunnels & ~bit(here), cell)


def _fill_turn(desert: Desert, view: View) -> None:
    view.one_of("phase", desert.phase.value, _PHASES)
    view.amount("draws", desert.draws, _STRONGEST_STORM)
    view.amount("spared", desert.spared, _STRONGEST_STORM)
    view.seat("guided", desert.guided)
    view.amount("steps", desert.steps, NAVIGATOR_STEPS)
    view.cards("looked", desert.looked, desert.rules.storm_cards)
    view.part("placed", _STRONGEST_STORM - 1, _STORM_KINDS)
    for place in range(len(desert.placed)):
        view.add(place, i64(desert.placed[place]))
    view.one_of("excavating", desert.excavating, CELL_COUNT)
    view.one_of("peeking", desert.peeking, CELL_COUNT)


def _fill_tiles(desert: Desert, view: View) -> None:
    view.one_of("storm", desert.storm, CELL_COUNT)
    view.part("origins", 1, CELL_COUNT, CELL_COUNT - 1)
    for cell in range(i64(CELL_COUNT)):
        view.add(0, cell, i64(desert.tiles[cell]))
    view.part("backs", len(BACKS.first), CELL_COUNT)
    for cell in range(i64(CELL_COUNT)):
        if desert.back_on(cell) != UNKNOWN:
            view.add(desert.back_on(cell), cell)
    view.part("faces", len(FACES.first), CELL_COUNT)
    for cell in range(i64(CELL_COUNT)):
        if has(desert.seen, cell):
            view.add(desert.face_on(cell), cell)
    view.members("excavated", desert.excavated, CELL_COUNT)
    view.members("sandy", desert.sandy, CELL_COUNT)
    view.members("blocked", desert.blocked, CELL_COUNT)
    view.part("sand", 1, CELL_COUNT, desert.rules.sand_markers)
    for cell in range(i64(CELL_COUNT)):
        view.add(0, cell, desert.sand_on(cell))
    view.part("parts", PART_COUNT, CELL_COUNT)
    for part in range(len(desert.parts)):
        view.add(part, desert.parts[part])
    view.members("taken", desert.taken, PART_COUNT)
