"""The legal moves."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import bit, count, has, lowest
from rescapes.core.primitives.moves import CONTINUE, END, Moves, pack
from rescapes.games.island.rules import reach
from rescapes.games.island.rules.board import Island, Phase
from rescapes.games.island.rules.components import (
    ALL_TREASURES,
    CARDS,
    LIFT_CARD,
    MESSENGER,
    NAVIGATOR,
    PILOT,
    SANDBAGS_CARD,
    SHRINES,
    TREASURE_COUNT,
)
from rescapes.games.island.rules.notation import (
    CAPTURE,
    DISCARD,
    FLY,
    GIVE,
    LIFT,
    MOVE,
    NAVIGATE,
    SANDBAGS,
    SHORE_UP,
    SWIM,
    TAKE_OFF,
)


def list_moves(island: Island, moves: Moves) -> None:
    seat = island.awaited
    if island.phase is Phase.FLOOD and (stranded := reach.stranded(island)):
        _list_rescues(island, stranded, moves)
        return
    _list_special_cards(island, moves)
    if island.at_window:
        moves.add(pack(CONTINUE, seat))
    elif has(island.sunk, island.pawns[seat]):
        moves.add_each(pack(SWIM, seat), reach.swims(island, seat))
    elif count(island.hands[seat]) > island.rules.hand_limit:
        moves.add_each(pack(DISCARD, seat), CARDS.kinds(island.hands[seat]))
    else:
        _list_actions(island, seat, moves)
        moves.add(pack(END, seat))


def anyone_can_play(island: Island) -> bool:
    """Whether a window between two draws would offer anything."""
    held: i64 = 0
    for hand in island.hands:
        held |= hand
    return CARDS.holds(held, LIFT_CARD) or (
        CARDS.holds(held, SANDBAGS_CARD) and island.flooded != 0
    )


def _list_actions(island: Island, seat: i64, moves: Moves) -> None:
    if island.actions or island.second_shore_up:
        moves.add_each(pack(SHORE_UP, seat), reach.shorable(island, seat))
    if not island.actions:
        return
    role, tile, hand = island.roles[seat], island.pawns[seat], island.hands[seat]
    moves.add_each(pack(MOVE, seat), reach.destinations(island, seat))
    if role == PILOT and not island.flown:
        moves.add_each(pack(FLY, seat), reach.flights(island, seat))
    for other in range(island.players):
        if other == seat:
            continue
        if role == MESSENGER or island.pawns[other] == tile:
            moves.add_each(pack(GIVE, seat, other), CARDS.kinds(hand) & ALL_TREASURES, 1)
        if role == NAVIGATOR:
            moves.add_each(pack(NAVIGATE, seat, other), reach.navigations(island, other), 1)
    for treasure in range(TREASURE_COUNT):
        if (
            has(SHRINES[treasure], tile)
            and not has(island.captured, treasure)
            and CARDS.number(hand, treasure) >= island.rules.cards_to_capture
        ):
            moves.add(pack(CAPTURE, seat, treasure))


def _list_special_cards(island: Island, moves: Moves) -> None:
    for holder in range(island.players):
        if island.holds(holder, SANDBAGS_CARD):
            moves.add_each(pack(SANDBAGS, holder), island.flooded)
        if island.holds(holder, LIFT_CARD):
            _list_lifts(island, holder, 0, moves)
            if island.ready_to_take_off():
                moves.add(pack(TAKE_OFF, holder))


def _list_rescues(island: Island, stranded: i64, moves: Moves) -> None:
    for holder in range(island.players):
        if island.holds(holder, LIFT_CARD):
            _list_lifts(island, holder, stranded, moves)


def _list_lifts(island: Island, holder: i64, needed: i64, moves: Moves) -> None:
    """Any group of pawns that share a tile and includes those `needed`, to any other tile."""
    for group in range(1, bit(island.players)):
        leader = lowest(group)
        together = island.pawns_on(island.pawns[leader])
        if group & ~together == 0 and needed & ~group == 0:
            moves.add_each(pack(LIFT, holder, 0, group), reach.flights(island, leader))
