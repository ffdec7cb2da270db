"""The features of each part of the flying machine."""

from typing import Final

from mypy_extensions import i64

from rescapes.bots.desert.search.hidden_tiles import sand_over
from rescapes.bots.desert.search.routes import FAR, SEATS, steps_between
from rescapes.bots.desert.search.shared_features import SharedFeatures
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.primitives.bits import NONE, bit, count, has, lowest
from rescapes.games.desert.rules.board import Desert
from rescapes.games.desert.rules.components import PART_COUNT
from rescapes.games.desert.rules.grid import CENTRE

PART_FEATURES: Final = 19


def write_parts(notes: SharedFeatures, desert: Desert, buffer: FeatureBuffer) -> None:
    notes.fetching = notes.parts_to_come = 0.0
    for part in range(i64(PART_COUNT)):
        if has(desert.taken, part):
            buffer.blank(PART_FEATURES)
        else:
            _write_part(notes, desert, part, buffer)


def _write_part(notes: SharedFeatures, desert: Desert, part: i64, buffer: FeatureBuffer) -> None:
    cell, clues = desert.parts[part], notes.hidden_tiles.clues(part)
    buffer.put(1.0)
    if cell == NONE:
        found, unseen = count(clues & ~notes.covered), 2 - count(clues)
        if found:
            notes.parts_to_come += notes.dune_odds * float(unseen)
        notes.fetching += 5.0
        buffer.put(1.0)
        buffer.put(float(found) + notes.dune_odds * float(unseen))
        buffer.amount(count(clues & notes.covered), 1.0)
        buffer.blank(PART_FEATURES - 7)
        _write_glimpsed(notes, desert, clues & notes.covered, buffer)
        return
    least, second, nearest, soonest = i64(FAR + 2), i64(FAR + 2), i64(0), i64(SEATS)
    for place in range(desert.players):
        cost = notes.fetch(desert, notes.order[place], bit(cell))
        if cost <= desert.rules.actions and place < soonest:
            soonest = place
        if cost < least:
            second, least, nearest = least, cost, place
        elif cost < second:
            second = cost
    work = 1 + desert.sand_on(cell) + count(notes.covered & bit(cell))
    notes.fetching += 0.5 * float(min(least, work + 4) + work)
    buffer.blank(3)
    buffer.flag(cell == desert.storm)
    buffer.flag(has(notes.covered, cell))
    buffer.amount(desert.sand_on(cell), 0.4)
    buffer.put(notes.storm_odds.exposure[cell])
    buffer.amount(least, 0.2)
    buffer.amount(second, 0.15)
    buffer.amount(nearest, 0.3)
    buffer.flag(soonest < SEATS)
    buffer.flag(soonest == 0)
    buffer.flag(notes.fetch(desert, desert.active, bit(cell)) <= notes.actions)
    buffer.flag(has(notes.hidden_tiles.sought & notes.covered, cell))
    buffer.amount(steps_between(cell, lowest(notes.hidden_tiles.pad or bit(CENTRE))), 0.2)
    buffer.blank(3)


def _write_glimpsed(
    notes: SharedFeatures, desert: Desert, clues: i64, buffer: FeatureBuffer
) -> None:
    """A clue that a Terrascope has shown must be dug up, however deep it gets."""
    if not clues:
        buffer.blank(3)
        return
    least: i64 = FAR
    for seat in range(desert.players):
        least = min(least, notes.routes.excavation(seat, clues))
    buffer.amount(sand_over(desert, clues), 0.4)
    buffer.amount(least, 0.2)
    buffer.put(notes.storm_odds.exposure[lowest(clues)])
