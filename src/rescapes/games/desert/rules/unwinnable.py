"""Proofs that the team can no longer escape. Every count errs in the team's favour."""

from typing import Final

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, count, has
from rescapes.core.primitives.counting import copies_in, fewest_drawn
from rescapes.games.desert.rules.board import Desert, Phase
from rescapes.games.desert.rules.components import (
    EQUIPMENT,
    JET_PACK,
    LAUNCH_PAD,
    METEOROLOGIST,
    NAVIGATOR,
    NAVIGATOR_STEPS,
    PART_COUNT,
    STORM_CARDS,
    STORM_PICKS_UP,
    SUN_BEATS_DOWN,
    TERRASCOPE,
    THROTTLE_ACTIONS,
    TIME_THROTTLE,
    WATER_CARRIER,
)

TOO_LATE: Final = 0
THIRST: Final = 1


def obstacle(desert: Desert, is_stopping: bool) -> i64:
    """`TOO_LATE`, `THIRST` or `NONE`. With `is_stopping`, this turn's actions are given up."""
    is_done = is_stopping or desert.phase is Phase.STORM
    if _is_helpless(desert, is_done):
        deck, due = desert.storm_deck, _draws_due(desert)
        if _runs_dry(desert, fewest_drawn(deck, SUN_BEATS_DOWN, due)):
            return THIRST
        if fewest_drawn(deck, STORM_PICKS_UP, due) > _ticks_left(desert):
            return TOO_LATE
    if _has_time(desert, is_done):
        return NONE
    return TOO_LATE


def _ticks_left(desert: Desert) -> i64:
    return len(desert.track) - desert.tick


def _draws_due(desert: Desert) -> i64:
    if desert.phase is Phase.STORM:
        return desert.draws
    return desert.storm_level() - desert.spared


def _is_helpless(desert: Desert, is_done: bool) -> bool:
    """Whether passing water around is all that the team can do before the next turn."""
    is_drawing = desert.excavating != NONE or desert.equipping
    if not is_done and (
        desert.actions or desert.steps or is_drawing or desert.phase is not Phase.ACTIONS
    ):
        return False
    held: i64 = 0
    for hand in desert.hands:
        held |= hand
    return held & ~EQUIPMENT.run[TERRASCOPE] == 0


def _runs_dry(desert: Desert, suns: i64) -> bool:
    """Pawns on a tile pool their water. The wind may bring the Water Carrier's tile beside it."""
    if not suns:
        return False
    carrier = desert.seat_with(WATER_CARRIER)
    for seat in range(desert.players):
        if desert.is_in_tunnel(seat) or desert.is_shielded(seat):
            continue
        drinkers = desert.pawns_on(desert.pawns[seat])
        givers = drinkers
        if carrier != NONE:
            givers |= desert.pawns_on(desert.pawns[carrier])
        water: i64 = 0
        for giver in range(desert.players):
            if has(givers, giver):
                water += desert.water[giver]
        if water < suns * count(drinkers):
            return True
    return False


def _has_time(desert: Desert, is_done: bool) -> bool:
    """Whether the work left fits, if the storm's last tick comes as late as it can."""
    deck = desert.storm_deck
    cards = deck.size() + count(desert.looked) + len(desert.placed)
    rises = copies_in(deck, STORM_PICKS_UP) + STORM_CARDS.number(desert.looked, STORM_PICKS_UP)
    for index in range(len(desert.placed)):
        if i64(desert.placed[index]) == STORM_PICKS_UP:
            rises += 1
    if rises <= _ticks_left(desert):
        return True  # The deck will be rebuilt, which leaves time for almost anything.
    safe = cards - rises + _ticks_left(desert) - _draws_due(desert)
    extra = THROTTLE_ACTIONS * _cards_left(desert, TIME_THROTTLE)
    needed, seat = _actions_needed(desert, is_done), desert.active
    actions: i64 = 0
    if not is_done:
        actions, extra = desert.actions + extra, 0
    # The Meteorologist is allowed to spend each action twice: on work, and on sparing a card.
    if desert.seat_with(METEOROLOGIST) != NONE:
        safe += THROTTLE_ACTIONS * _cards_left(desert, TIME_THROTTLE)
    if desert.roles[seat] == METEOROLOGIST and not is_done:
        safe += desert.actions
    while safe >= 0 and actions < needed:
        seat = desert.seat_after(seat)
        actions, extra = actions + desert.rules.actions + extra, 0
        safe -= desert.storm_level()
        if desert.roles[seat] == METEOROLOGIST:
            safe += desert.rules.actions
    return actions >= needed


def _cards_left(desert: Desert, card: i64) -> i64:
    copies = copies_in(desert.equipment_deck, card)
    for hand in desert.hands:
        copies += EQUIPMENT.number(hand, card)
    return copies


def _actions_needed(desert: Desert, is_done: bool) -> i64:
    """Each excavation and each part to take, and the steps to new tiles or to the launch pad."""
    pad = desert.cell_showing(LAUNCH_PAD)
    hidden = i64(pad == NONE)
    for part in range(i64(PART_COUNT)):
        if not has(desert.taken, part) and desert.parts[part] == NONE:
            in_row, in_column = desert.clues(part)
            hidden += i64(in_row == NONE) + i64(in_column == NONE)
    occupied: i64 = 0
    for cell in desert.pawns:
        occupied |= bit(cell)
    to_leave = count(occupied) - 1
    if pad != NONE:
        to_leave = count(occupied & ~bit(pad))
    steps = max(to_leave, hidden - count(occupied & ~desert.excavated))
    steps -= _cards_left(desert, JET_PACK)
    if not is_done:
        steps -= desert.steps
    if desert.seat_with(NAVIGATOR) != NONE and steps > 0:
        steps = (steps + NAVIGATOR_STEPS - 1) // NAVIGATOR_STEPS
    if hidden and desert.excavating != NONE:
        hidden -= 1
    return hidden + PART_COUNT - count(desert.taken) + max(i64(0), steps)
