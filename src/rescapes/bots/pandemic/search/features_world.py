"""The features of the world as a whole."""

import math
from typing import Final

from mypy_extensions import i64

from rescapes.bots.pandemic.search import threats
from rescapes.bots.pandemic.search.cures import events_held
from rescapes.bots.pandemic.search.features_expansion import EXPANSION_FEATURES, write_expansion
from rescapes.bots.pandemic.search.shared_features import (
    ROLE_COUNT,
    SharedFeatures,
    excess,
    near,
    outbreaks_so_far,
)
from rescapes.bots.pandemic.search.threats import SUMS
from rescapes.bots.pandemic.search.travel import cities_of_all
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.primitives.bits import NONE, bit, count, has
from rescapes.games.pandemic.rules.board import Phase, World
from rescapes.games.pandemic.rules.components import (
    AIRLIFT_CARD,
    ALL_CITIES,
    ALL_COLOURS,
    ALL_EVENTS,
    COLOUR_COUNT,
    FEWEST_EPIDEMICS,
    FORECAST_CARD,
    PLANNER,
    QUIET_NIGHT_CARD,
    rate_after,
)
from rescapes.games.pandemic.rules.odds import STEPS, Odds

WORLD_FEATURES: Final = 92 + SUMS + EXPANSION_FEATURES
_EVENTS: Final = 5


def write_world(
    notes: SharedFeatures, world: World, odds: Odds, of_colours: float, buffer: FeatureBuffer
) -> None:
    """`of_colours` is the heuristic value as the colours left it."""
    _write_clock(world, odds, buffer)
    _write_means(notes, world, odds, buffer)
    _write_prospects(notes, world, odds, buffer)
    unharmed = notes.heuristic_value
    _write_dangers(notes, world, odds, buffer)
    # With the heuristic value to lean on, the network needs far fewer games.
    buffer.put(of_colours - 2.5)
    buffer.put(notes.heuristic_value - unharmed + 1.5)
    buffer.put((notes.heuristic_value - 1.5) * 1.5)
    write_expansion(notes, world, odds, buffer)


def _write_clock(world: World, odds: Odds, buffer: FeatureBuffer) -> None:
    buffer.put(1.0)
    buffer.one_of(min(world.players - 2, i64(2)), 3)
    buffer.amount(world.rules.epidemics - FEWEST_EPIDEMICS, 0.5)
    buffer.amount(odds.turns_left, 0.06)
    buffer.put(excess(12, odds.turns_left) * 0.1)
    buffer.put(excess(6, odds.turns_left) * 0.2)
    buffer.one_of(odds.turns_left, 3)
    buffer.amount(world.rules.epidemics - odds.epidemics, 0.25)
    buffer.amount(rate_after(odds.epidemics) - 2, 0.5)
    buffer.put(odds.epidemic[0])
    buffer.put(odds.epidemic[1])
    buffer.put(odds.strikes[3])
    buffer.put(odds.strikes[STEPS - 1] * 0.5)
    buffer.put(odds.infections[0] * 0.3)
    buffer.put(odds.infections[1] * 0.2)
    buffer.put(odds.infections[STEPS - 1] * 0.05)
    buffer.flag(odds.cards_due > 0)
    buffer.amount(min(odds.discards, i64(16)), 0.1)
    buffer.put(odds.epidemic[1] * near(odds.discards))
    buffer.amount(count(odds.drawn_before), 0.07)
    buffer.put(near(odds.top))


def _write_means(notes: SharedFeatures, world: World, odds: Odds, buffer: FeatureBuffer) -> None:
    travel, events = notes.travel, events_held(world)
    for role in range(i64(ROLE_COUNT)):
        buffer.flag(world.seat_with(role) != NONE)
    for event in range(i64(_EVENTS)):
        buffer.flag(has(events, AIRLIFT_CARD + event))
    buffer.amount(
        count(world.player_deck.unseen & ALL_EVENTS) + world.player_deck.unknown_events, 0.25
    )
    is_storable = world.stored == NONE and world.seat_with(PLANNER) != NONE
    buffer.flag(is_storable and world.player_deck.discards & ALL_EVENTS != 0)
    buffer.flag(world.quiet_night)
    buffer.flag(world.forecaster != NONE)
    buffer.flag(world.forecaster != NONE and world.phase is not Phase.INFECT)
    buffer.amount(count(world.stations), 0.25)
    remoteness: i64 = 0
    recurring = odds.drawn_before & ~cities_of_all(world.eradicated)
    for drives in range(i64(1), i64(4)):
        remote = ALL_CITIES & ~travel.near_stations(drives)
        remoteness += count(remote)
        buffer.amount(count(remote), 0.04)
        buffer.amount(count(remote & recurring), 0.12)
    buffer.put(float(remoteness * odds.turns_left) * 0.0007)
    notes.heuristic_value += 0.22 * float(count(events)) - 0.0004 * float(
        remoteness * odds.turns_left
    )


def _write_prospects(
    notes: SharedFeatures, world: World, odds: Odds, buffer: FeatureBuffer
) -> None:
    sought, turns = COLOUR_COUNT - count(world.cured & ALL_COLOURS), float(odds.turns_left + 1)
    buffer.one_of(sought - 1, COLOUR_COUNT)
    buffer.amount(notes.missing, 0.12)
    buffer.amount(notes.cost, 0.01)
    buffer.amount(notes.ready, 0.5)
    buffer.amount(sought - notes.in_time, 0.4)
    buffer.flag(notes.in_time == sought)
    buffer.put(near(notes.last_cure))
    buffer.flag(notes.ready == sought and notes.in_time == sought)
    buffer.put(min(float(notes.missing + sought) / turns, 3.0))
    buffer.put(min(float(notes.cost) * 0.1 / turns, 3.0))
    buffer.put(notes.meetings * 0.5)
    buffer.put(excess(3, notes.least_slack) * 0.3)
    buffer.put(-0.2 * math.log(notes.unaided))
    buffer.put(-0.3 * math.log(notes.aided))
    buffer.put(-0.2 * math.log(notes.aided_soon))
    buffer.put(notes.unaided)
    buffer.put(notes.aided)
    buffer.put(notes.aided_soon)
    buffer.flag(notes.least_slack < 0)


def _write_dangers(notes: SharedFeatures, world: World, odds: Odds, buffer: FeatureBuffer) -> None:
    found, left = notes.threats, world.rules.outbreaks - world.outbreaks
    for kind in range(i64(SUMS)):
        buffer.put(found.total(kind) * 0.5)
    now = found.total(threats.THREES) + found.total(threats.CHAINS_NOW)
    soon = found.total(threats.THREES + 2) + found.total(threats.CHAINS_SOON)
    unattended, fatal = found.total(threats.UNATTENDED), found.total(threats.FATAL_NOW)
    buffer.amount(outbreaks_so_far(world), 0.2)
    buffer.one_of(left - 1, 4)
    buffer.put(min(now / float(left), 2.0))
    buffer.put(min(soon / float(left), 2.0))
    buffer.put(min(unattended / float(left), 2.0))
    buffer.put(max(float(outbreaks_so_far(world)) + unattended - 4.0, 0.0) * 0.4)
    buffer.put(-0.5 * math.log(1.0 - 0.98 * min(fatal, 1.0)))
    is_bare = not events_held(world) & (bit(QUIET_NIGHT_CARD) | bit(FORECAST_CARD))
    buffer.put(min(fatal, 1.0) * 2.0 if is_bare else 0.0)
    buffer.put(now if is_bare else 0.0)
    buffer.put(min(found.total(threats.FATAL_UNATTENDED), 1.0) if is_bare else 0.0)
    buffer.amount(notes.cubes, 0.04)
    buffer.put(excess(8, notes.least_supply) * 0.2)
    buffer.amount(count(found.full), 0.3)
    buffer.amount(count(world.eradicated), 0.5)
    notes.heuristic_value -= (
        0.3 * float(outbreaks_so_far(world)) + 0.3 * soon + 0.45 * unattended + 0.2 * now
    )
    notes.heuristic_value -= 0.06 * float(count(found.full)) + 3.0 * fatal
    notes.heuristic_value -= 0.12 * found.total(threats.TWOS + 3) + 0.15 * found.total(
        threats.THREES + 3
    )
