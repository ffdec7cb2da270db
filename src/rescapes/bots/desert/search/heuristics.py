"""Which of Forbidden Desert's moves are worth a look."""

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from rescapes.bots.desert.search import pruning
from rescapes.bots.desert.search.features import write_features
from rescapes.bots.desert.search.hidden_tiles import HiddenTiles, part_cells
from rescapes.bots.desert.search.shared_features import SharedFeatures
from rescapes.bots.desert.search.storm_odds import deck_hash
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.bots.search.heuristics import (
    EFFORT,
    LOCAL_WORK,
    POINTLESS,
    WORTH_A_LOOK,
    Heuristics,
    hash_combine,
)
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE, bit, count, has
from rescapes.core.primitives.moves import first_of, seat_of, second_of, verb_of
from rescapes.games.desert.rules import notation, unwinnable
from rescapes.games.desert.rules.board import Desert, Phase
from rescapes.games.desert.rules.components import (
    CLIMBER,
    EQUIPMENT,
    JET_PACK,
    NAVIGATOR,
    PART_COUNT,
)
from rescapes.games.desert.rules.grid import CELL_COUNT

_CARD_COST: Final = 0.03
_GIFT_TOLL: Final = 0.015
_PEEK_BONUS: Final = 1.0  # More than the network is ever likely to hold against it.
_ACTION_PROMISE: Final = 0.08


@mypyc_attr(acyclic=True)
class DesertHeuristics(Heuristics):
    def __init__(self) -> None:
        self._notes = SharedFeatures()
        self._is_focused = False
        self._turn: i64 = 0
        self._first_actions: i64 = 0
        # Moves come in runs that differ only by their cell, which share one set of good cells.
        self._run: i64 = NONE
        self._cells: i64 = 0

    def begin_search(self, root: State) -> None:
        self._is_focused = False
        self._turn, self._first_actions = root.turn, cast(Desert, root).actions

    def _hidden_tiles(self, desert: Desert) -> HiddenTiles:
        if not self._is_focused:
            self._notes.begin_search(desert)
            self._is_focused = True
        return self._notes.hidden_tiles

    def may_stop(self, state: State) -> bool:
        return state.at_window or cast(Desert, state).phase is Phase.ACTIONS

    def prepare(self, state: State) -> None:
        self._run = NONE

    def classify(self, state: State, move: i64) -> i64:
        desert, verb, first = cast(Desert, state), verb_of(move), first_of(move)
        if verb in (notation.MOVE, notation.NAVIGATE):
            return WORTH_A_LOOK
        if verb in (notation.TAKE, notation.SPARE, notation.REFILL):
            return LOCAL_WORK
        if verb == notation.DIG:
            hidden_tiles = self._hidden_tiles(desert)
            jobs = (hidden_tiles.sought | hidden_tiles.springs) & ~desert.excavated | part_cells(
                desert
            )
            if first == desert.pawns[desert.active] and has(jobs | desert.blocked, first):
                return LOCAL_WORK
            return WORTH_A_LOOK
        if verb == notation.EXCAVATE:
            return self._sort_excavation(desert)
        if self._has_a_purpose(desert, move):
            return WORTH_A_LOOK
        return POINTLESS

    def _sort_excavation(self, desert: Desert) -> i64:
        hidden_tiles, here = self._hidden_tiles(desert), desert.pawns[desert.active]
        if has(hidden_tiles.mirage & ~part_cells(desert), here):
            return POINTLESS
        return LOCAL_WORK

    def _has_a_purpose(self, desert: Desert, move: i64) -> bool:
        verb, seat, first, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
        if verb in (notation.FLY, notation.PEEK):
            if move & ~0xFF00 != self._run:
                self._run = move & ~0xFF00
                if verb == notation.FLY:
                    self._cells = pruning.landings(desert, self._hidden_tiles(desert), seat, second)
                else:
                    has_acted = desert.actions != self._first_actions
                    self._cells = pruning.worth_a_peek(
                        desert, self._hidden_tiles(desert), has_acted
                    )
            return has(self._cells, first)
        if verb == notation.GIVE_WATER:
            return pruning.wants_water(desert, seat, first, second)
        if verb == notation.GIVE:
            return pruning.wants_card(desert, seat, first, second)
        if verb == notation.BLAST:
            return pruning.wants_blast(desert, self._hidden_tiles(desert), first)
        if verb == notation.SHIELD:
            return pruning.wants_shield(desert, seat)
        if verb == notation.OPEN_RESERVE:
            return pruning.wants_reserve(desert, seat)
        if verb == notation.BOTTOM:
            return pruning.wants_bottom(desert, first)
        if verb == notation.PLACE:
            return pruning.wants_place(desert, first)
        if verb == notation.LOOK:
            # What she learns is worth most before she does anything else.
            is_news = count(desert.storm_deck.top) > 1 or pruning.exposed(desert, 0) != 0
            return is_news and desert.actions >= self._first_actions
        return desert.actions == 0  # The Time Throttle loses nothing by waiting.

    def move_cost(self, state: State, move: i64) -> float:
        verb = verb_of(move)
        if verb == notation.PEEK:
            desert = cast(Desert, state)
            return -_PEEK_BONUS if pruning.must_peek(desert, self._hidden_tiles(desert)) else 0.0
        if verb == notation.GIVE or has(notation.PLAYING_A_CARD, verb):
            return _CARD_COST
        if verb == notation.GIVE_WATER:
            return _GIFT_TOLL
        return 0.0 if verb in (notation.BOTTOM, notation.PLACE) else EFFORT

    def potential(self, state: State) -> float:
        desert = cast(Desert, state)
        return _ACTION_PROMISE * (float(desert.actions) + 0.3 * float(desert.steps))

    def obvious_move(self, state: State) -> i64:
        """Water or shade for a pawn that the next card may kill."""
        if in_danger := count(pruning.parched(cast(Desert, state))):
            for move in state.legal_moves():
                if verb_of(move) in (notation.GIVE_WATER, notation.SHIELD, notation.OPEN_RESERVE):
                    following = cast(Desert, state.copy())
                    following.apply(move)
                    if count(pruning.parched(following)) < in_danger:
                        return move
        return NONE

    def hash(self, state: State) -> i64:
        """Actions are left out, so that a longer way to the same position is dropped.

        Not so for the Navigator, who may spend fewer actions on more moves.
        """
        desert = cast(Desert, state)
        turn = desert.excavated | desert.taken << 25 | desert.shields << 29 | desert.spared << 34
        turn |= (desert.drawing + 1) << 37 | (desert.peeking + 1) << 40
        if desert.roles[desert.active] == NAVIGATOR:
            turn |= desert.actions << 45
        digest = hash_combine(hash_combine(0, turn), deck_hash(desert.storm_deck))
        for seat in range(desert.players):
            digest = hash_combine(
                digest, desert.hands[seat] << 9 | desert.water[seat] << 5 | desert.pawns[seat]
            )
        near, far, sand = desert.sand_left, i64(0), desert.sand
        for cell in range(i64(12)):
            near = near << 3 | i64(sand[cell]) & 7
        for cell in range(i64(12), i64(CELL_COUNT)):
            far = far << 3 | i64(sand[cell]) & 7
        digest = hash_combine(hash_combine(digest, near), far)
        if desert.looked:
            digest = hash_combine(digest, desert.looked)
            for index in range(len(desert.placed)):
                digest = hash_combine(digest, i64(desert.placed[index]))
        return digest

    def diversity_key(self, state: State) -> i64:
        desert = cast(Desert, state)
        diversity_key = desert.pawns[desert.active] | count(desert.equipment_deck.discards) << 5
        if desert.guided != NONE:
            diversity_key |= (desert.guided + 1) << 9
        if desert.drawing != NONE:
            diversity_key |= bit(12)
        return diversity_key

    def describe(self, state: State, buffer: FeatureBuffer) -> float:
        desert = cast(Desert, state)
        self._hidden_tiles(desert)
        return write_features(self._notes, desert, state.turn != self._turn, buffer)

    def is_unwinnable(self, state: State, is_stopping: bool) -> bool:
        return unwinnable.obstacle(cast(Desert, state), is_stopping) != NONE

    def may_win(self, root: State) -> bool:
        desert = cast(Desert, root)
        hidden_tiles = self._hidden_tiles(desert)
        pad = hidden_tiles.pad & desert.seen
        if not pad:
            return False
        for part in range(i64(PART_COUNT)):
            if count(hidden_tiles.clues(part)) < 2:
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
        hidden_tiles = HiddenTiles()
        hidden_tiles.read(desert)
        return float(count(hidden_tiles.needed & desert.excavated) + 2 * count(desert.taken)) / 19.0
