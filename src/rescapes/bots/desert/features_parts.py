"""The features of each part of the flying machine."""

from typing import Final

from mypy_extensions import i64

from rescapes.bots.desert.finds import sand_over
from rescapes.bots.desert.notes import Notes
from rescapes.bots.desert.routes import FAR, SEATS, steps_between
from rescapes.bots.sheet import Sheet
from rescapes.core.bits import NONE, bit, count, has, lowest
from rescapes.games.desert.board import Desert
from rescapes.games.desert.components import ACTIONS_A_TURN, PART_COUNT
from rescapes.games.desert.grid import CENTRE

PART_FEATURES: Final = 19


def write_parts(notes: Notes, desert: Desert, sheet: Sheet) -> None:
    notes.fetching = notes.parts_to_come = 0.0
    for part in range(i64(PART_COUNT)):
        if has(desert.taken, part):
            sheet.blank(PART_FEATURES)
        else:
            _write_part(notes, desert, part, sheet)


def _write_part(notes: Notes, desert: Desert, part: i64, sheet: Sheet) -> None:
    cell, clues = desert.parts[part], notes.finds.clues(part)
    sheet.put(1.0)
    if cell == NONE:
        found, unseen = count(clues & ~notes.covered), 2 - count(clues)
        if found:
            notes.parts_to_come += notes.dune_odds * float(unseen)
        notes.fetching += 5.0
        sheet.put(1.0)
        sheet.put(float(found) + notes.dune_odds * float(unseen))
        sheet.amount(count(clues & notes.covered), 1.0)
        sheet.blank(PART_FEATURES - 7)
        _write_glimpsed(notes, desert, clues & notes.covered, sheet)
        return
    least, second, nearest, soonest = i64(FAR + 2), i64(FAR + 2), i64(0), i64(SEATS)
    for place in range(desert.players):
        cost = notes.fetch(desert, notes.order[place], bit(cell))
        if cost <= ACTIONS_A_TURN and place < soonest:
            soonest = place
        if cost < least:
            second, least, nearest = least, cost, place
        elif cost < second:
            second = cost
    work = 1 + desert.sand_on(cell) + count(notes.covered & bit(cell))
    notes.fetching += 0.5 * float(min(least, work + 4) + work)
    sheet.blank(3)
    sheet.flag(cell == desert.storm)
    sheet.flag(has(notes.covered, cell))
    sheet.amount(desert.sand_on(cell), 0.4)
    sheet.put(notes.weather.exposure[cell])
    sheet.amount(least, 0.2)
    sheet.amount(second, 0.15)
    sheet.amount(nearest, 0.3)
    sheet.flag(soonest < SEATS)
    sheet.flag(soonest == 0)
    sheet.flag(notes.fetch(desert, desert.active, bit(cell)) <= notes.actions)
    sheet.flag(has(notes.finds.sought & notes.covered, cell))
    sheet.amount(steps_between(cell, lowest(notes.finds.pad or bit(CENTRE))), 0.2)
    sheet.blank(3)


def _write_glimpsed(notes: Notes, desert: Desert, clues: i64, sheet: Sheet) -> None:
    """A clue that a Terrascope has shown must be dug up, however deep it gets."""
    if not clues:
        sheet.blank(3)
        return
    least: i64 = FAR
    for seat in range(desert.players):
        least = min(least, notes.routes.excavation(seat, clues))
    sheet.amount(sand_over(desert, clues), 0.4)
    sheet.amount(least, 0.2)
    sheet.put(notes.weather.exposure[lowest(clues)])
