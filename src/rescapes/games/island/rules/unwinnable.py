"""Proofs that the team can no longer escape. Every count errs in the team's favour."""

from typing import Final

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.core.primitives.counting import copies_in, fewest_drawn
from rescapes.games.island.rules.board import Island, Phase
from rescapes.games.island.rules.components import (
    ALL_TREASURES,
    CARDS,
    DIVER,
    EXPLORER,
    FOOLS_LANDING,
    LAST_TICK,
    LIFT_CARD,
    PILOT,
    SANDBAGS_CARD,
    SHRINES,
    TREASURE_COUNT,
    WATERS_RISE,
)
from rescapes.games.island.rules.draws import lost_with

TOO_FEW_LIFTS: Final = TREASURE_COUNT
TOO_LATE: Final = TREASURE_COUNT + 1
SINKING: Final = TREASURE_COUNT + 2


def obstacle(island: Island, is_stopping: bool) -> i64:
    """A treasure that has too few cards left, one of the numbers above, or `NONE`.

    With `is_stopping`, the actions left this turn are given up.
    """
    is_done = is_stopping or not (island.actions or island.second_shore_up)
    if is_done and lost_with(island, island.sunk | sure_to_sink(island)) is not None:
        return SINKING
    if island.water + copies_in(island.treasure_deck, WATERS_RISE) < LAST_TICK:
        return NONE
    # The waters win before the treasure deck is rebuilt, so its discard is gone for good.
    for treasure in range(i64(TREASURE_COUNT)):
        if (
            not has(island.captured, treasure)
            and cards_left(island, treasure) < island.rules.cards_to_capture
        ):
            return treasure
    if cards_left(island, LIFT_CARD) < lifts_needed(island):
        return TOO_FEW_LIFTS
    turns = _turns_to_come(island)
    actions = island.rules.actions * turns
    if not is_stopping:
        actions += island.actions
    if actions < _actions_needed(island, turns):
        return TOO_LATE
    return NONE


def cards_left(island: Island, card: i64) -> i64:
    """In hands or in the deck."""
    copies = copies_in(island.treasure_deck, card)
    for hand in island.hands:
        copies += CARDS.number(hand, card)
    return copies


def sure_to_sink(island: Island) -> i64:
    """The tiles that this turn's floods will take, once its actions are over."""
    if island.holders(SANDBAGS_CARD):
        return 0
    deck, due = island.treasure_deck, _draws_due(island)
    may_lift = island.holders(LIFT_CARD) != 0 or (due > 0 and copies_in(deck, LIFT_CARD) > 0)
    if island.captured == ALL_TREASURES and may_lift:
        return 0
    if due and (
        deck.size() < due
        or copies_in(deck, SANDBAGS_CARD)
        or (copies_in(deck, WATERS_RISE) and island.flood_deck.discards)
    ):
        return 0
    floods = island.draws if island.phase is Phase.FLOOD else island.flood_cards()
    sinking: i64 = 0
    tiles = island.flooded
    while tiles:
        if fewest_drawn(island.flood_deck, lowest(tiles), floods):
            sinking |= bit(lowest(tiles))
        tiles = but_lowest(tiles)
    return sinking


def lifts_needed(island: Island) -> i64:
    """One to take off, and one to leave each islet where a pawn stands or must go."""
    islets: i64 = 0
    counted = bit(FOOLS_LANDING)
    visited = counted
    goes_anywhere = False
    for seat in range(island.players):
        role = island.roles[seat]
        if role in (PILOT, DIVER):
            goes_anywhere = True
            continue
        tiles = _on_foot(island, bit(island.pawns[seat]), role == EXPLORER)
        visited |= tiles
        if not tiles & counted:
            islets += 1
            counted |= tiles
    if not goes_anywhere:
        has_explorer = island.seat_with(EXPLORER) != NONE
        for treasure in range(i64(TREASURE_COUNT)):
            tiles = _on_foot(island, SHRINES[treasure] & ~island.sunk, has_explorer)
            if not has(island.captured, treasure) and not tiles & visited:
                islets = max(islets, i64(1)) + 1  # Getting there takes a lift too.
                visited |= tiles
    return 1 + islets


def _on_foot(island: Island, start: i64, has_diagonals: bool) -> i64:
    neighbours = island.around if has_diagonals else island.beside
    reached, ahead = start, start
    while ahead:
        new = neighbours[lowest(ahead)] & ~island.sunk & ~reached
        reached |= new
        ahead = but_lowest(ahead) | new
    return reached


def _draws_due(island: Island) -> i64:
    if island.phase is Phase.ACTIONS:
        return island.rules.cards_drawn
    if island.phase is Phase.TREASURE:
        return island.draws
    return 0


def _turns_to_come(island: Island) -> i64:
    """After this one, if the Waters Rise that ends the game comes as late as it can."""
    deck = island.treasure_deck
    safe = deck.size() - copies_in(deck, WATERS_RISE) + LAST_TICK - 1 - island.water
    if safe < _draws_due(island):
        return 0
    return 1 + (safe - _draws_due(island)) // island.rules.cards_drawn


def _actions_needed(island: Island, turns: i64) -> i64:
    """Each capture, and each card that must change hands for it."""
    actions: i64 = 0
    for treasure in range(i64(TREASURE_COUNT)):
        if not has(island.captured, treasure):
            most: i64 = 0
            for hand in island.hands:
                most = max(most, CARDS.number(hand, treasure))
            if turns:
                most += copies_in(island.treasure_deck, treasure)
            actions += 1 + max(i64(0), island.rules.cards_to_capture - most)
    if turns:
        return actions
    # No flood will come, so nobody swims: leaving a tile takes an action or a lift.
    away: i64 = 0
    for tile in island.pawns:
        away |= bit(tile)
    spare_lifts = cards_left(island, LIFT_CARD) - 1
    return actions + max(i64(0), count(away & ~bit(FOOLS_LANDING)) - spare_lifts)
