"""Beside a real box: the instructions that keep its board like the table's position.

People are taken to have obeyed all that was shown by the time they next move, enter or go back.
Until then the list only grows, since they may be halfway through it.
"""

from collections.abc import Iterable
from typing import Any

from rescapes import games
from rescapes.core.events import Event
from rescapes.table import erased
from rescapes.table.model import Table
from rescapes.table.schemas import Message


def begin(table: Table, is_new: bool) -> None:
    if table.by_hand:
        set_up = games.ui(table.state()).instructions.set_up(table.setting.start)
        _start_list(table, set_up if is_new else [Event("compare", {})])


def follow(table: Table, before: dict[str, Any], person: int | None) -> None:
    """A step has just led on from `before`."""
    if table.progress.real_board is not None:
        catch_up(table)
    elif table.by_hand:
        orders = _difference(table, before, is_correction=False)
        if person is None:
            table.progress.instructions += map(Message.of, orders)
        else:
            _start_list(table, orders)


def hold(table: Table) -> None:
    """A correction begins. The real board stays as it is, so that only the net change is made."""
    progress = table.progress
    if table.by_hand and progress.real_board is None:
        progress.real_board = progress.position
        _start_list(table, [])


def catch_up(table: Table) -> None:
    """Ends the correction, unless entries are still set aside."""
    progress = table.progress
    if progress.real_board is not None and erased.shown(table) is None:
        _start_list(table, _difference(table, progress.real_board, is_correction=True))
        progress.real_board = None


def _difference(table: Table, before: dict[str, Any], is_correction: bool) -> list[Event]:
    return games.ui(table.state()).instructions.between(
        before, table.progress.position, is_correction
    )


def _start_list(table: Table, orders: Iterable[Event]) -> None:
    table.progress.instructions = list(map(Message.of, orders))
    table.progress.instructions_number += 1
