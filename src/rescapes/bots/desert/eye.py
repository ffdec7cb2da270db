"""Which of Forbidden Desert's moves are worth a look."""

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from rescapes.bots.desert import leash
from rescapes.bots.desert.features import write_features
from rescapes.bots.desert.finds import Finds, part_cells
from rescapes.bots.desert.notes import Notes
from rescapes.bots.desert.weather import deck_mark
from rescapes.bots.eye import EFFORT, LOCAL_WORK, POINTLESS, WORTH_A_LOOK, Eye, stir
from rescapes.bots.sheet import Sheet
from rescapes.core.bits import NONE, bit, count, has
from rescapes.core.moves import first_of, seat_of, second_of, verb_of
from rescapes.core.state import State
from rescapes.games.desert import unwinnable, words
from rescapes.games.desert.board import Desert, Phase
from rescapes.games.desert.components import CLIMBER, EQUIPMENT, JET_PACK, NAVIGATOR, PART_COUNT
from rescapes.games.desert.grid import CELL_COUNT

_CARD_TOLL: Final = 0.03
_GIFT_TOLL: Final = 0.015
_PEEK_BONUS: Final = 1.0  # More than the network is ever likely to hold against it.
_ACTION_PROMISE: Final = 0.08


@mypyc_attr(acyclic=True)
class DesertEye(Eye):
    def __init__(self) -> None:
        self._notes = Notes()
        self._is_focused = False
        self._turn: i64 = 0
        self._first_actions: i64 = 0
        # Moves come in runs that differ only by their cell, which share one set of good cells.
        self._run: i64 = NONE
        self._cells: i64 = 0

    def focus(self, root: State) -> None:
        self._is_focused = False
        self._turn, self._first_actions = root.turn, cast(Desert, root).actions

    def _finds(self, desert: Desert) -> Finds:
        if not self._is_focused:
            self._notes.focus(desert)
            self._is_focused = True
        return self._notes.finds

    def may_stop(self, state: State) -> bool:
        return state.at_window or cast(Desert, state).phase is Phase.ACTIONS

    def survey(self, state: State) -> None:
        self._run = NONE

    def sort(self, state: State, move: i64) -> i64:
        desert, verb, first = cast(Desert, state), verb_of(move), first_of(move)
        if verb in (words.MOVE, words.NAVIGATE):
            return WORTH_A_LOOK
        if verb in (words.TAKE, words.SPARE, words.REFILL):
            return LOCAL_WORK
        if verb == words.DIG:
            finds = self._finds(desert)
            jobs = (finds.sought | finds.springs) & ~desert.excavated | part_cells(desert)
            if first == desert.pawns[desert.active] and has(jobs | desert.blocked, first):
                return LOCAL_WORK
            return WORTH_A_LOOK
        if verb == words.EXCAVATE:
            return self._sort_excavation(desert)
        if self._has_a_purpose(desert, move):
            return WORTH_A_LOOK
        return POINTLESS

    def _sort_excavation(self, desert: Desert) -> i64:
        finds, here = self._finds(desert), desert.pawns[desert.active]
        if has(finds.mirage & ~part_cells(desert), here):
            return POINTLESS
        return LOCAL_WORK

    def _has_a_purpose(self, desert: Desert, move: i64) -> bool:
        verb, seat, first, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
        if verb in (words.FLY, words.PEEK):
            if move & ~0xFF00 != self._run:
                self._run = move & ~0xFF00
                if verb == words.FLY:
                    self._cells = leash.landings(desert, self._finds(desert), seat, second)
                else:
                    has_acted = desert.actions != self._first_actions
                    self._cells = leash.worth_a_peek(desert, self._finds(desert), has_acted)
            return has(self._cells, first)
        if verb == words.GIVE_WATER:
            return leash.wants_water(desert, seat, first, second)
        if verb == words.GIVE:
            return leash.wants_card(desert, seat, first, second)
        if verb == words.BLAST:
            return leash.wants_blast(desert, self._finds(desert), first)
        if verb == words.SHIELD:
            return leash.wants_shield(desert, seat)
        if verb == words.OPEN_RESERVE:
            return leash.wants_reserve(desert, seat)
        if verb == words.BOTTOM:
            return leash.wants_bottom(desert, first)
        if verb == words.PLACE:
            return leash.wants_place(desert, first)
        if verb == words.LOOK:
            # What she learns is worth most before she does anything else.
            is_news = count(desert.storm_deck.top) > 1 or leash.exposed(desert, 0) != 0
            return is_news and desert.actions >= self._first_actions
        return desert.actions == 0  # The Time Throttle loses nothing by waiting.

    def toll(self, state: State, move: i64) -> float:
        verb = verb_of(move)
        if verb == words.PEEK:
            desert = cast(Desert, state)
            return -_PEEK_BONUS if leash.must_peek(desert, self._finds(desert)) else 0.0
        if verb >= words.GIVE:
            return _CARD_TOLL
        if verb == words.GIVE_WATER:
            return _GIFT_TOLL
        return 0.0 if verb in (words.BOTTOM, words.PLACE) else EFFORT

    def promise(self, state: State) -> float:
        desert = cast(Desert, state)
        return _ACTION_PROMISE * (float(desert.actions) + 0.3 * float(desert.steps))

    def reflex(self, state: State) -> i64:
        """Water or shade for a pawn that the next card may kill."""
        if in_danger := count(leash.parched(cast(Desert, state))):
            for move in state.legal_moves():
                if verb_of(move) in (words.GIVE_WATER, words.SHIELD, words.OPEN_RESERVE):
                    following = cast(Desert, state.copy())
                    following.apply(move)
                    if count(leash.parched(following)) < in_danger:
                        return move
        return NONE

    def mark(self, state: State) -> i64:
        """Actions are left out, so that a longer way to the same position is dropped.

        Not so for the Navigator, who may spend fewer actions on more moves.
        """
        desert = cast(Desert, state)
        turn = desert.excavated | desert.taken << 25 | desert.shields << 29 | desert.spared << 34
        turn |= (desert.drawing + 1) << 37 | (desert.peeking + 1) << 40
        if desert.roles[desert.active] == NAVIGATOR:
            turn |= desert.actions << 45
        mark = stir(stir(0, turn), deck_mark(desert.storm_deck))
        for seat in range(desert.players):
            mark = stir(
                mark, desert.hands[seat] << 8 | desert.water[seat] << 5 | desert.pawns[seat]
            )
        near, far, sand = desert.sand_left, i64(0), desert.sand
        for cell in range(i64(12)):
            near = near << 3 | i64(sand[cell]) & 7
        for cell in range(i64(12), i64(CELL_COUNT)):
            far = far << 3 | i64(sand[cell]) & 7
        mark = stir(stir(mark, near), far)
        if desert.looked:
            mark = stir(mark, desert.looked)
            for index in range(len(desert.placed)):
                mark = stir(mark, i64(desert.placed[index]))
        return mark

    def family(self, state: State) -> i64:
        desert = cast(Desert, state)
        family = desert.pawns[desert.active] | count(desert.equipment_deck.discards) << 5
        if desert.guided != NONE:
            family |= (desert.guided + 1) << 9
        if desert.drawing != NONE:
            family |= bit(12)
        return family

    def describe(self, state: State, sheet: Sheet) -> float:
        desert = cast(Desert, state)
        self._finds(desert)
        return write_features(self._notes, desert, state.turn != self._turn, sheet)

    def is_unwinnable(self, state: State, is_stopping: bool) -> bool:
        return unwinnable.obstacle(cast(Desert, state), is_stopping) != NONE

    def may_win(self, root: State) -> bool:
        desert = cast(Desert, root)
        finds = self._finds(desert)
        pad = finds.pad & desert.seen
        if not pad:
            return False
        for part in range(i64(PART_COUNT)):
            if count(finds.clues(part)) < 2:
                return False
        away, seats = i64(0), i64(0)
        for seat in range(desert.players):
            seats += 2 * EQUIPMENT.number(desert.hands[seat], JET_PACK)
            if not has(pad, desert.pawns[seat]):
                away += 1
        role = desert.roles[desert.active]
        if desert.actions or not desert.at_window:
            seats += desert.players if role in (NAVIGATOR, CLIMBER) else i64(1)
        return away <= seats and PART_COUNT - count(desert.taken) <= desert.actions + 2

    def progress(self, state: State, seat: i64) -> float:
        desert = cast(Desert, state)
        finds = Finds()
        finds.read(desert)
        return float(count(finds.needed & desert.excavated) + 2 * count(desert.taken)) / 19.0
