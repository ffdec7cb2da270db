"""Beside a real box, people enter the draws: what to ask them, and why a card can't be the one."""

from typing import Any

from rescapes.core.engine.state import State
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.queries import deck_awaited, play_and_tell
from rescapes.table import bot_seats, windows
from rescapes.table.errors import Refused, Trouble
from rescapes.table.model import Step, Table
from rescapes.table.schemas import Entry, Message, PastEntry

# The arguments of a draw's event that say whom or what it is for.
_SUBJECTS = ("seat", "cell")


def awaited(table: Table, state: State) -> State | None:
    """The draw that people may enter now, which may lie beyond a quiet window."""
    if not table.by_hand or table.is_over or table.progress.request:
        return None
    if state.is_chance:
        return state
    ahead = windows.draw_beyond(table, state)
    return None if ahead is None or bot_seats.deciding(table, state) else ahead


def entry(state: State) -> Entry:
    asked, possible = question(state, state.legal_moves()[0]), _possible(state)
    position, deck = state.position(), deck_awaited(state)
    refused = {
        card: Message.of(_refusal(position, asked, deck, card, possible[0]))
        for card in state.box.notation.cards_of(state.drawing)
        if card not in possible
    }
    return Entry(question=asked, deck=deck, possible=possible, refused=refused)


def check(state: State, move: int) -> None:
    """Refuses a draw with its reason, if it is from the right deck."""
    draws, deck = state.legal_moves(), deck_awaited(state)
    if move in draws:
        return
    _, drawn = state.box.notation.describe(move)
    if drawn["deck"] != deck:
        raise state.box.refusal(state, move)
    asked = question(state, draws[0])
    raise _refusal(state.position(), asked, deck, str(drawn["card"]), _possible(state)[0])


def question(state: State, draw: int) -> Message:
    """The event that a draw begins with says what it is for."""
    code, arguments = play_and_tell(state.copy(), [draw])[0]
    return Message(code=code, args={k: v for k, v in arguments.items() if k in _SUBJECTS})


def _possible(state: State) -> list[str]:
    return [str(state.box.notation.describe(move)[1]["card"]) for move in state.legal_moves()]


def _refusal(
    position: dict[str, Any], question: Message, deck: str, card: str, possible: str
) -> Refused:
    """Says where the card is, by the names that all the games' positions give their piles."""
    pile = position.get(f"{deck}_deck", [])
    if card in pile:
        return Refused(Trouble.CARD_LIES_DEEPER, card=card, deck=deck)
    depths = [n for n, layer in enumerate(pile) if isinstance(layer, list) and card in layer]
    if depths:
        is_deeper = depths[0] > next(n for n, layer in enumerate(pile) if possible in layer)
        cause = Trouble.CARD_LIES_DEEPER if is_deeper else Trouble.CARD_LIES_HIGHER
        return Refused(cause, card=card, deck=deck)
    is_for_a_seat = "seat" in question.args
    if is_for_a_seat:
        hands, roles = position.get("hands", {}), position.get("roles", [])
        holders = [seat for seat, hand in hands.items() if card in hand]
        holders += [SEATS.say(seat) for seat, role in enumerate(roles) if role == card]
        if holders:
            return Refused(Trouble.CARD_HELD, card=card, seats=holders)
    if card in position.get(f"{deck}_discard", []):
        return Refused(Trouble.CARD_DISCARDED, card=card)
    if card == position.get("stored"):
        return Refused(Trouble.CARD_STORED, card=card)
    if card in position.get(f"{deck}_removed", []):
        return Refused(Trouble.CARD_REMOVED, card=card, deck=deck)
    if "cell" in question.args:
        for cell, tile in position.get("tiles", {}).items():
            if tile == card:
                return Refused(Trouble.TILE_LAID, card=card, cell=cell)
    if is_for_a_seat and not position["turn"]:
        return Refused(Trouble.CARD_NOT_DEALT, card=card)
    return Refused(Trouble.CARD_GONE, card=card, deck=deck)


def so_far(table: Table, steps: list[Step]) -> list[PastEntry]:
    """What people have entered, draws and moves, each told by its first event."""
    found, turn = [], table.setting.start["turn"]
    for step in steps:
        if step.person is not None and step.events:
            found.append(PastEntry(step=step.number, turn=turn, event=step.events[0]))
        for event in step.events:
            if event.code == "turn_began":
                turn = int(str(event.args["turn"]))
    return found
