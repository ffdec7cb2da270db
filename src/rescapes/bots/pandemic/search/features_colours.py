"""The features of each colour: its disease, and its cure."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.bots.pandemic.search.cures import Quest
from rescapes.bots.pandemic.search.shared_features import (
    SETTING_FEATURES,
    SharedFeatures,
    excess,
    near,
    write_setting,
)
from rescapes.bots.pandemic.search.threats import SUMS
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.core.primitives.bits import count, has
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    COLOUR_COUNT,
    SAMPLES_A_CURE,
    SLIPPERY_SLOPE,
    cities_of,
)
from rescapes.games.pandemic.rules.odds import EVER, SOON, Odds

_CURE_FEATURES: Final = 38
_EXPANSION_FEATURES: Final = 9
COLOUR_FEATURES: Final = 17 + SUMS + _CURE_FEATURES + SETTING_FEATURES + _EXPANSION_FEATURES
# The heuristic's penalty for a cure that lacks so many cards. Finding it is the largest step.
_LACK: Final = vec[float]([0.8, 1.05, 1.25, 1.4, 1.48, 1.52, 1.55, 1.57, 1.58])


def write_colours(notes: SharedFeatures, world: World, odds: Odds, buffer: FeatureBuffer) -> None:
    for colour in range(i64(COLOUR_COUNT)):
        _write_disease(notes, world, odds, colour, buffer)
        if has(world.cured, colour):
            buffer.blank(_CURE_FEATURES)
        else:
            _write_cure(notes, world, odds, colour, buffer)
        write_setting(world, odds, buffer)
        if world.rules.is_expanded:
            _write_expansion(notes, world, colour, buffer)
        else:
            buffer.blank(_EXPANSION_FEATURES)


def _write_expansion(
    notes: SharedFeatures, world: World, colour: i64, buffer: FeatureBuffer
) -> None:
    cubes, is_cured = world.on_board(colour), has(world.cured, colour)
    is_strain = colour == world.strain
    samples = min(world.samples_of(colour), i64(SAMPLES_A_CURE)) * i64(not is_cured)
    buffer.flag(is_strain)
    buffer.flag(is_strain and is_cured)
    buffer.amount(cubes * i64(is_strain), 0.1)
    for effect in range(i64(SLIPPERY_SLOPE + 1)):
        buffer.flag(world.suffers(effect, colour) and not has(world.eradicated, colour))
    buffer.amount(samples, 0.4)
    notes.heuristic_value += 0.08 * float(samples % SAMPLES_A_CURE) - 0.015 * float(
        cubes * i64(is_strain)
    )


def _write_disease(
    notes: SharedFeatures, world: World, odds: Odds, colour: i64, buffer: FeatureBuffer
) -> None:
    own, supply = cities_of(colour), world.supply(colour)
    cubes, is_cured = world.on_board(colour), has(world.cured, colour)
    is_gone = has(world.eradicated, colour)
    notes.cubes += cubes
    notes.heavy |= world.cities_with(2, colour)
    if is_cured:
        notes.curable |= world.cities_with(1, colour)
    notes.least_supply = min(notes.least_supply, supply)
    buffer.put(1.0)
    buffer.flag(is_cured)
    buffer.flag(is_gone)
    buffer.amount(cubes, 0.1)
    buffer.put(excess(12, supply) * 0.15)
    buffer.put(excess(7, supply) * 0.25)
    buffer.put(excess(3, supply) * 0.4)
    infected = count(world.cities_with(1, colour))
    buffer.amount(infected, 0.2)
    buffer.amount(count(world.cities_with(2, colour)), 0.3)
    buffer.amount(count(world.cities_with(3, colour)), 0.5)
    buffer.amount(count(world.cities_with(1, colour) & ~own), 0.3)
    buffer.put(near(2 * infected) if is_cured else 0.0)
    buffer.put(near(cubes))
    if is_gone:
        buffer.blank(4)
        notes.heuristic_value += 0.25
    else:
        recurring = own & odds.drawn_before
        buffer.amount(count(recurring), 0.25)
        buffer.amount(count(recurring & ~notes.travel.near_stations(1)), 0.25)
        buffer.amount(count(world.cities_with(1, colour) & ~notes.travel.near_stations(2)), 0.3)
        buffer.put(odds.expected[colour] * 4.0 / float(supply + 2))
    sums = notes.threats.sums
    for cell in range(colour * SUMS, (colour + 1) * SUMS):
        buffer.put(sums[cell])
    notes.heuristic_value -= 0.035 * float(cubes) + 0.08 * excess(9, supply)


def _write_cure(
    notes: SharedFeatures, world: World, odds: Odds, colour: i64, buffer: FeatureBuffer
) -> None:
    cures, travel = notes.cures, notes.travel
    quest = cures.quest(world, travel, colour)
    keeper, missing = quest.keeper, quest.missing
    hand = world.hands[travel.seats[keeper]]
    left = count(world.player_deck.unseen & cities_of(colour))
    slack = left + quest.offered - missing
    if not missing:
        slack = 6
    is_in_time = quest.cure_turn < odds.turns_left
    notes.add_quest(quest, hand & cities_of(colour), slack, is_in_time)

    buffer.one_of(cures.fewest, 5)
    buffer.amount(missing, 0.3)
    buffer.amount(quest.cost, 0.025)
    buffer.amount(quest.offered, 0.3)
    buffer.amount(min(quest.researched, missing), 0.5)
    buffer.put(excess(missing, quest.offered) * 0.4)
    buffer.flag(missing <= quest.offered)
    buffer.amount(left, 0.12)
    buffer.put(excess(3, slack) * 0.3)
    buffer.flag(slack < 0)
    buffer.put(near(quest.first - 1) if quest.offered else 0.0)
    buffer.put(near(quest.second - 1) if missing > 1 and quest.offered > 1 else 0.0)
    buffer.put(near(quest.first - 1) if missing == 1 and quest.offered else 0.0)
    buffer.put(near(quest.meeting_turn))
    buffer.flag(quest.meeting_turn < world.players)
    buffer.put(near(quest.cure_turn))
    buffer.flag(quest.cure_turn < world.players)
    buffer.flag(is_in_time)
    buffer.put(0.0 if missing else near(quest.to_station))
    buffer.amount(quest.to_station, 0.2)
    buffer.amount(keeper, 0.3)
    buffer.put(excess(count(hand & ~cities_of(colour)), 2) * 0.3)
    buffer.put(near(quest.first + quest.second - 2) if missing == 2 else 0.0)
    buffer.flag(quest.meeting_turn >= odds.turns_left - 1 and missing > 0)
    buffer.put(near(odds.turns_left - 1 - quest.cure_turn) if is_in_time else 0.0)
    buffer.put(min(float(quest.cost) * 0.2 / float(odds.turns_left + 1), 2.0))
    _write_luck(notes, world, odds, colour, quest, buffer)

    lack = _LACK[cures.fewest] + 0.03 * float(quest.cost) + 0.25 * excess(2, slack)
    lack += float(quest.to_station) * (0.01 if missing else 0.07)
    lack -= 0.12 * near(quest.meeting_turn) + 0.02 * float(quest.offered)
    buffer.put(lack)
    notes.heuristic_value -= lack


def _write_luck(
    notes: SharedFeatures,
    world: World,
    odds: Odds,
    colour: i64,
    quest: Quest,
    buffer: FeatureBuffer,
) -> None:
    """The chance that someone draws a full set: alone, or with the cards that others hold."""
    never_soon = never = never_aided = never_aided_soon = 1.0
    for place in range(world.players):
        missing = notes.cures.missing[place]
        never_soon *= 1.0 - odds.drawing(SOON, place, colour, missing)
        never *= 1.0 - odds.drawing(EVER, place, colour, missing)
        if place == quest.keeper and quest.meeting_turn < odds.turns_left - 1:
            missing = max(missing - min(quest.offered, i64(2)), i64(0))
        never_aided *= 1.0 - odds.drawing(EVER, place, colour, missing)
        never_aided_soon *= 1.0 - odds.drawing(SOON, place, colour, missing)
    buffer.put(1.0 - never_soon)
    buffer.put(1.0 - never)
    buffer.put(1.0 - never_aided)
    buffer.put(1.0 - never_aided_soon)
    buffer.put(odds.drawing(SOON, quest.keeper, colour, max(quest.missing - 1, i64(0))))
    buffer.put(odds.drawing(EVER, quest.keeper, colour, max(quest.missing - 1, i64(0))))
    is_drawing = quest.keeper == world.players - 1 and odds.cards_due > 0
    buffer.flag(is_drawing and quest.missing == 1)
    notes.unaided *= 1.0 - 0.97 * never
    notes.aided *= 1.0 - 0.97 * never_aided
    notes.aided_soon *= 1.0 - 0.97 * never_aided_soon
