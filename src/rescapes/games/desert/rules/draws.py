"""The course of a turn: what is drawn next, or whom the game waits for."""

from mypy_extensions import i64

from rescapes.core.primitives.bits import NONE, bit, has
from rescapes.games.desert.rules import legal_moves, look, notation
from rescapes.games.desert.rules.board import Desert, Phase
from rescapes.games.desert.rules.components import (
    EQUIPMENT_DECK,
    FACE_DECK,
    STORM_DECK,
)


def begin_turn(desert: Desert, seat: i64) -> None:
    """A Solar Shield lasts until its holder's next turn begins."""
    if has(desert.shields, seat):
        desert.shields &= ~bit(seat)
        desert.tell(notation.SHIELD_ENDED, seat)
    desert.phase = Phase.ACTIONS
    desert.actions = desert.rules.actions
    desert.gifts = 0
    desert.begin_turn(seat)


def end_actions(desert: Desert) -> None:
    """The number of storm cards is fixed now: a tick gained among them counts from next turn."""
    desert.end_phase(Phase.STORM, desert.storm_level() - desert.spared)


def carry_on(desert: Desert, pause: bool) -> None:
    """The win is immediate, on anyone's turn. With `pause`, a window precedes a storm card."""
    if desert.phase is Phase.OVER:
        return
    if desert.excavating != NONE or desert.peeking != NONE:
        desert.draw_from(FACE_DECK)
    elif desert.equipping:
        desert.draw_from(EQUIPMENT_DECK)
    elif desert.can_take_off():
        desert.end_game("escaped")
    elif desert.phase is Phase.ACTIONS:
        desert.wait_for(desert.active)
    elif desert.phase is not Phase.STORM:
        look.carry_on(desert)
    elif not desert.draws:
        begin_turn(desert, desert.seat_after(desert.active))
    elif pause and legal_moves.anyone_can_play(desert):
        desert.open_window()
    else:
        desert.draw_from(STORM_DECK)
