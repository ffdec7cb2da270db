"""Which of Forbidden Island's moves are worth a look."""

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from rescapes.bots.island.search.features import write_features
from rescapes.bots.island.search.shared_features import SharedFeatures, shrines_sought, vital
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
from rescapes.core.primitives.bits import NONE, bit, count, has, lowest
from rescapes.core.primitives.moves import first_of, seat_of, second_of, verb_of
from rescapes.games.island.rules import notation, reach, unwinnable
from rescapes.games.island.rules.board import Island, Phase
from rescapes.games.island.rules.components import (
    ALL_TREASURES,
    CARDS,
    FOOLS_LANDING,
    LIFT_CARD,
    SANDBAGS_CARD,
    SHRINES,
    TREASURE_COUNT,
)

_A_CAPTURE: Final = -0.2  # It never does harm, which the network can't be relied on to see.


@mypyc_attr(acyclic=True)
class IslandHeuristics(Heuristics):
    def __init__(self) -> None:
        self._root: Island | None = None  # Until the notes have been taken.
        self._notes: SharedFeatures | None = None
        self._turn: i64 = 0

    def begin_search(self, root: State) -> None:
        self._root = cast(Island, root)
        self._turn = root.turn

    def _focused(self) -> SharedFeatures:
        root = self._root
        if root is not None:
            root = cast(Island, root.copy())
            self._notes = self._notes or SharedFeatures(root)
            self._notes.floods.work_out(root, root.turn != self._turn)
            self._notes.routes.reset(root)
            self._root = None
        assert self._notes is not None
        return self._notes

    def may_stop(self, state: State) -> bool:
        island = cast(Island, state)
        return island.at_window or (
            island.phase is Phase.ACTIONS and island.over_the_limit() == NONE
        )

    def classify(self, state: State, move: i64) -> i64:
        island, verb = cast(Island, state), verb_of(move)
        if verb in (notation.SHORE_UP, notation.CAPTURE, notation.TAKE_OFF):
            return LOCAL_WORK
        if verb == notation.GIVE:
            treasure = second_of(move)
            has_enough = (
                CARDS.number(island.hands[first_of(move)], treasure)
                >= island.rules.cards_to_capture
            )
            return POINTLESS if has_enough or has(island.captured, treasure) else LOCAL_WORK
        if verb == notation.SANDBAGS:
            is_useful = self._needs_sandbags(island, seat_of(move), first_of(move))
        elif verb == notation.LIFT:
            is_useful = _needs_lift(island, seat_of(move), first_of(move), second_of(move))
        else:
            is_useful = True
        return WORTH_A_LOOK if is_useful else POINTLESS

    def _needs_sandbags(self, island: Island, holder: i64, tile: i64) -> bool:
        """They can always wait until the next card might sink the tile, or the hand is full."""
        if island.phase is not Phase.FLOOD:
            return island.over_the_limit() == holder
        if not (island.at_window and has(island.flood_deck.top, tile)):
            return False
        if has(vital(island) | shrines_sought(island), tile) or island.pawns_on(tile):
            return True
        return has(self._focused().routes.links, tile)

    def move_cost(self, state: State, move: i64) -> float:
        if verb_of(move) == notation.CAPTURE:
            return _A_CAPTURE
        return 0.03 if verb_of(move) in (notation.SANDBAGS, notation.LIFT) else EFFORT

    def hash(self, state: State) -> i64:
        island = cast(Island, state)
        turn = island.actions | island.captured << 4 | island.flooded << 8 | island.draws << 32
        turn |= i64(island.flown) << 36 | i64(island.second_shore_up) << 37
        digest = hash_combine(0, turn)
        for seat in range(island.players):
            digest = hash_combine(digest, island.hands[seat] << 5 | island.pawns[seat])
        return digest

    def diversity_key(self, state: State) -> i64:
        island = cast(Island, state)
        specials: i64 = 0
        for hand in island.hands:
            specials += count(hand & (CARDS.run[LIFT_CARD] | CARDS.run[SANDBAGS_CARD]))
        return island.pawns[island.active] | specials << 5 | island.captured << 9

    def describe(self, state: State, buffer: FeatureBuffer) -> float:
        island, root = cast(Island, state), self._root
        if root is not None and island.treasure_deck.top != root.treasure_deck.top:
            self._root = island  # Training also asks about what the draws leave.
        return write_features(self._focused(), island, state.turn != self._turn, buffer)

    def is_unwinnable(self, state: State, is_stopping: bool) -> bool:
        return unwinnable.obstacle(cast(Island, state), is_stopping) != NONE

    def may_win(self, root: State) -> bool:
        island = cast(Island, root)
        missing = ALL_TREASURES & ~island.captured
        if count(missing) > 1 or not island.holders(LIFT_CARD):
            return False
        hand = island.hands[island.active]
        return not missing or CARDS.number(hand, lowest(missing)) >= island.rules.cards_to_capture

    def progress(self, state: State, seat: i64) -> float:
        island = cast(Island, state)
        cards: i64 = 0
        for treasure in range(TREASURE_COUNT):
            most: i64 = 0
            for hand in island.hands:
                held = CARDS.number(hand, treasure)
                most = held if held > most else most
            cards += 7 if has(island.captured, treasure) else most
        return float(cards) / 30.0


def _needs_lift(island: Island, holder: i64, tile: i64, pawns: i64) -> bool:
    is_home = tile == FOOLS_LANDING
    if island.captured == ALL_TREASURES and is_home:
        return pawns == island.pawns_on(island.pawns[lowest(pawns)])
    if island.at_window:
        return False
    if island.phase is Phase.FLOOD:
        if not reach.stranded(island):
            return False
    elif island.awaited != holder and island.over_the_limit() != NONE:
        return False
    is_whole_group = pawns == island.pawns_on(island.pawns[lowest(pawns)])
    if count(pawns) > 1 and not is_whole_group:
        return False
    if is_home or island.pawns_on(tile):
        return True
    if has(pawns, island.active) and has(vital(island) & island.flooded, tile):
        return True
    for treasure in range(TREASURE_COUNT):
        if SHRINES[treasure] & bit(tile) and not has(island.captured, treasure):
            cards: i64 = 0
            for seat in range(island.players):
                if has(pawns, seat):
                    cards += CARDS.number(island.hands[seat], treasure)
            return cards >= island.rules.cards_to_capture - 1
    return False
