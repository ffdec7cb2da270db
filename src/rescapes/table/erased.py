"""Going back to a wrong entry sets aside what followed, so that nobody has to enter it again."""

from itertools import dropwhile, takewhile

from rescapes.core.engine.state import State
from rescapes.core.primitives.moves import CONTINUE, DRAW, pack, verb_of
from rescapes.core.queries import after
from rescapes.table.entries import question
from rescapes.table.model import ErasedStep, Progress, Step, Table
from rescapes.table.schemas import Erased, Message


def set_aside(progress: Progress, steps: list[Step], wrong: int) -> None:
    undone = steps[wrong : max(standing(progress), wrong + 1)]
    erased = [ErasedStep(**vars(step), is_wrong=step.number == wrong) for step in undone]
    leave(progress, erased + progress.erased, wrong)


def standing(progress: Progress) -> int:
    """How many steps stay. Bots' new moves give way to those that the real board has seen."""
    are_bots_next = progress.erased and progress.erased[0].person is None
    return progress.erased_at if are_bots_next else progress.steps


def leave(progress: Progress, erased: list[ErasedStep], at: int) -> None:
    is_worth_keeping = not all(step.is_wrong or _only_waits(step) for step in erased)
    progress.erased, progress.erased_at = erased if is_worth_keeping else [], at


def from_next_entry(erased: list[ErasedStep]) -> list[ErasedStep]:
    return list(dropwhile(lambda step: step.person is None or _only_waits(step), erased))


def follow(progress: Progress, state: State, moves: list[int]) -> None:
    """A person is about to play these. They take the place of an erased entry of their kind."""
    if not progress.erased or verb_of(moves[-1]) == CONTINUE:
        return
    erased, replaced = from_next_entry(progress.erased), 0
    entered = [_entered(state, step) for step in erased]
    draws = [n for n, old in enumerate(entered) if old and verb_of(old[0]) == DRAW]
    if verb_of(moves[-1]) != DRAW:
        is_at_fault = any(step.is_wrong or step.is_stuck for step in erased[:1])
        replaced = 0 not in draws and (is_at_fault or entered[:1] == [moves])
    elif draws and _answers(after(state, moves[0]) if moves[1:] else state, erased[draws[0]]):
        replaced = draws[0] + 1
    for step in erased:
        step.is_stuck = False
    leave(progress, erased[replaced:], progress.steps + 1)


def moves_again(state: State, step: ErasedStep) -> list[int] | None:
    """None if the step no longer fits. Other cards open other windows, so those don't count."""
    entered, closing = _entered(state, step), []
    if step.is_wrong:
        return None
    if not entered:
        return [pack(CONTINUE, state.active)] if state.at_window else []
    while state.at_window and entered[0] not in state.legal_moves():
        closing.append(pack(CONTINUE, state.active))
        state = after(state, closing[-1])
    for move in entered:
        if move not in state.legal_moves() or (state.is_chance and not _answers(state, step)):
            return None
        state = after(state, move)
    return closing + entered


def shown(table: Table) -> Erased | None:
    erased = [step for step in table.progress.erased if not _only_waits(step)]
    if not erased or table.is_over:
        return None
    first = erased[0]
    told = first.events[0] if first.events else Message(code="move", args={})
    return Erased(
        wrong=told if first.is_wrong or first.is_stuck else None,
        count=sum(not step.is_wrong for step in erased),
    )


def _only_waits(step: Step) -> bool:
    return all(move.endswith(" continue") for move in step.moves)


def _entered(state: State, step: Step) -> list[int]:
    """Without the windows that closed, and the draws that the table made by itself."""
    moves = [move for move in map(state.parse, step.moves) if verb_of(move) != CONTINUE]
    return list(takewhile(lambda move: verb_of(move) != DRAW, moves)) or moves[:1]


def _answers(drawing: State, step: Step) -> bool:
    """Whether the step's card was drawn for the same purpose."""
    codes = {event.code for event in step.events}
    return any(question(drawing, draw).code in codes for draw in drawing.legal_moves())
