"""The features of the world as a whole."""

import math
from typing import Final

from mypy_extensions import i64

from rescapes.bots.pandemic import threats
from rescapes.bots.pandemic.cures import events_held
from rescapes.bots.pandemic.notes import ROLE_COUNT, Notes, excess, near
from rescapes.bots.pandemic.odds import STEPS, Odds
from rescapes.bots.pandemic.threats import SUMS
from rescapes.bots.pandemic.travel import cities_of_all
from rescapes.bots.sheet import Sheet
from rescapes.core.bits import NONE, bit, count, has
from rescapes.games.pandemic.board import Phase, World
from rescapes.games.pandemic.components import (
    AIRLIFT_CARD,
    ALL_CITIES,
    ALL_EVENTS,
    COLOUR_COUNT,
    FORECAST_CARD,
    INFECTION_TRACK,
    LAST_OUTBREAK,
    PLANNER,
    QUIET_NIGHT_CARD,
)

WORLD_FEATURES: Final = 92 + SUMS
_EVENTS: Final = 5


def write_world(notes: Notes, world: World, odds: Odds, of_colours: float, sheet: Sheet) -> None:
    """`of_colours` is the hunch as the colours left it."""
    _write_clock(world, odds, sheet)
    _write_means(notes, world, odds, sheet)
    _write_prospects(notes, world, odds, sheet)
    unharmed = notes.hunch
    _write_dangers(notes, world, odds, sheet)
    # With the hunch to lean on, the network needs far fewer games.
    sheet.put(of_colours - 2.5)
    sheet.put(notes.hunch - unharmed + 1.5)
    sheet.put((notes.hunch - 1.5) * 1.5)


def _write_clock(world: World, odds: Odds, sheet: Sheet) -> None:
    sheet.put(1.0)
    sheet.one_of(world.players - 2, 3)
    sheet.amount(world.difficulty, 0.5)
    sheet.amount(odds.turns_left, 0.06)
    sheet.put(excess(12, odds.turns_left) * 0.1)
    sheet.put(excess(6, odds.turns_left) * 0.2)
    sheet.one_of(odds.turns_left, 3)
    sheet.amount(world.epidemics_in_game() - odds.epidemics, 0.25)
    sheet.amount(INFECTION_TRACK[odds.epidemics] - 2, 0.5)
    sheet.put(odds.epidemic[0])
    sheet.put(odds.epidemic[1])
    sheet.put(odds.strikes[3])
    sheet.put(odds.strikes[STEPS - 1] * 0.5)
    sheet.put(odds.infections[0] * 0.3)
    sheet.put(odds.infections[1] * 0.2)
    sheet.put(odds.infections[STEPS - 1] * 0.05)
    sheet.flag(odds.cards_due > 0)
    sheet.amount(min(odds.discards, i64(16)), 0.1)
    sheet.put(odds.epidemic[1] * near(odds.discards))
    sheet.amount(count(odds.drawn_before), 0.07)
    sheet.put(near(odds.top))


def _write_means(notes: Notes, world: World, odds: Odds, sheet: Sheet) -> None:
    travel, events = notes.travel, events_held(world)
    for role in range(i64(ROLE_COUNT)):
        sheet.flag(world.seat_with(role) != NONE)
    for event in range(i64(_EVENTS)):
        sheet.flag(has(events, AIRLIFT_CARD + event))
    sheet.amount(count(world.player_deck.unseen & ALL_EVENTS), 0.25)
    is_storable = world.stored == NONE and world.seat_with(PLANNER) != NONE
    sheet.flag(is_storable and world.player_deck.discards & ALL_EVENTS != 0)
    sheet.flag(world.quiet_night)
    sheet.flag(world.forecaster != NONE)
    sheet.flag(world.forecaster != NONE and world.phase is not Phase.INFECT)
    sheet.amount(count(world.stations), 0.25)
    remoteness: i64 = 0
    recurring = odds.drawn_before & ~cities_of_all(world.eradicated)
    for drives in range(i64(1), i64(4)):
        remote = ALL_CITIES & ~travel.near_stations(drives)
        remoteness += count(remote)
        sheet.amount(count(remote), 0.04)
        sheet.amount(count(remote & recurring), 0.12)
    sheet.put(float(remoteness * odds.turns_left) * 0.0007)
    notes.hunch += 0.22 * float(count(events)) - 0.0004 * float(remoteness * odds.turns_left)


def _write_prospects(notes: Notes, world: World, odds: Odds, sheet: Sheet) -> None:
    sought, turns = COLOUR_COUNT - count(world.cured), float(odds.turns_left + 1)
    sheet.one_of(sought - 1, COLOUR_COUNT)
    sheet.amount(notes.missing, 0.12)
    sheet.amount(notes.cost, 0.01)
    sheet.amount(notes.ready, 0.5)
    sheet.amount(sought - notes.in_time, 0.4)
    sheet.flag(notes.in_time == sought)
    sheet.put(near(notes.last_cure))
    sheet.flag(notes.ready == sought and notes.in_time == sought)
    sheet.put(min(float(notes.missing + sought) / turns, 3.0))
    sheet.put(min(float(notes.cost) * 0.1 / turns, 3.0))
    sheet.put(notes.meetings * 0.5)
    sheet.put(excess(3, notes.least_slack) * 0.3)
    sheet.put(-0.2 * math.log(notes.unaided))
    sheet.put(-0.3 * math.log(notes.aided))
    sheet.put(-0.2 * math.log(notes.aided_soon))
    sheet.put(notes.unaided)
    sheet.put(notes.aided)
    sheet.put(notes.aided_soon)
    sheet.flag(notes.least_slack < 0)


def _write_dangers(notes: Notes, world: World, odds: Odds, sheet: Sheet) -> None:
    found, left = notes.threats, LAST_OUTBREAK - world.outbreaks
    for kind in range(i64(SUMS)):
        sheet.put(found.total(kind) * 0.5)
    now = found.total(threats.THREES) + found.total(threats.CHAINS_NOW)
    soon = found.total(threats.THREES + 2) + found.total(threats.CHAINS_SOON)
    unattended, fatal = found.total(threats.UNATTENDED), found.total(threats.FATAL_NOW)
    sheet.amount(world.outbreaks, 0.2)
    sheet.one_of(left - 1, 4)
    sheet.put(min(now / float(left), 2.0))
    sheet.put(min(soon / float(left), 2.0))
    sheet.put(min(unattended / float(left), 2.0))
    sheet.put(max(float(world.outbreaks) + unattended - 4.0, 0.0) * 0.4)
    sheet.put(-0.5 * math.log(1.0 - 0.98 * min(fatal, 1.0)))
    is_bare = not events_held(world) & (bit(QUIET_NIGHT_CARD) | bit(FORECAST_CARD))
    sheet.put(min(fatal, 1.0) * 2.0 if is_bare else 0.0)
    sheet.put(now if is_bare else 0.0)
    sheet.put(min(found.total(threats.FATAL_UNATTENDED), 1.0) if is_bare else 0.0)
    sheet.amount(notes.cubes, 0.04)
    sheet.put(excess(8, notes.least_supply) * 0.2)
    sheet.amount(count(found.full), 0.3)
    sheet.amount(count(world.eradicated), 0.5)
    notes.hunch -= 0.3 * float(world.outbreaks) + 0.3 * soon + 0.45 * unattended + 0.2 * now
    notes.hunch -= 0.06 * float(count(found.full)) + 3.0 * fatal
    notes.hunch -= 0.12 * found.total(threats.TWOS + 3) + 0.15 * found.total(threats.THREES + 3)
