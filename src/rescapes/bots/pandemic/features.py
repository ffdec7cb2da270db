"""What a strong player notices: each colour, each player, and the world as a whole."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.pandemic import threats
from rescapes.bots.pandemic.cures import NEVER, Cures, Quest, events_held
from rescapes.bots.pandemic.odds import EVER, SEATS, SOON, STEPS, Odds
from rescapes.bots.pandemic.threats import SUMS, Threats
from rescapes.bots.pandemic.travel import FAR, Travel, by_air, cities_of_all, drives_to
from rescapes.bots.sheet import Sheet
from rescapes.core.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.pandemic.board import Phase, World
from rescapes.games.pandemic.components import (
    AIRLIFT_CARD,
    ALL_CITIES,
    ALL_EVENTS,
    CARDS_TO_CURE,
    COLOUR_COUNT,
    CUBES_A_COLOUR,
    FORECAST_CARD,
    HAND_LIMIT,
    INFECTION_TRACK,
    LAST_OUTBREAK,
    LINKS,
    MEDIC,
    PLANNER,
    QUARANTINE_SPECIALIST,
    QUIET_NIGHT_CARD,
    SCIENTIST,
    cities_of,
)

_CURE_FEATURES: Final = 38
_SETTING: Final = 5
COLOUR_FEATURES: Final = 17 + SUMS + _CURE_FEATURES + _SETTING
WORLD_FEATURES: Final = 92 + SUMS
PLAYER_FEATURES: Final = 48 + _SETTING

_ROLES: Final = SCIENTIST + 1
_EVENTS: Final = 5
# The hunch's dislike of a cure that lacks so many cards. Finding it is the largest step.
_LACK: Final = vec[float]([0.8, 1.05, 1.25, 1.4, 1.48, 1.52])
_NEARNESS: Final = vec[float]([1.0 / (1.0 + 0.35 * far) for far in range(NEVER)] + [0.0])
_WORTH_AT: Final = vec[float]([0.2, 0.15, 0.11, 0.07, 0.03])


def _near(distance: i64) -> float:
    return _NEARNESS[min(distance, i64(NEVER))]


def _excess(number: i64, limit: i64) -> float:
    return float(max(number - limit, i64(0)))


def _setting(world: World, odds: Odds, sheet: Sheet) -> None:
    """An encoder sees only its own slot, whose meaning depends on the rest of the game."""
    sheet.amount(odds.turns_left - 10, 0.07)
    sheet.put(_near(odds.turns_left))
    sheet.amount(world.outbreaks - 3, 0.25)
    sheet.amount(world.players - 3, 0.5)
    sheet.amount(count(world.cured) - 1, 0.4)


@mypyc_attr(acyclic=True)
class Features:
    def __init__(self) -> None:
        self._travel = Travel()
        self._threats = Threats()
        self._cures = Cures()
        self._hunch = 0.0
        # By place.
        self._kept = vec[i64]([0] * SEATS)  # The cards of the cures that are that player's to find.
        self._fewest = vec[i64]([0] * SEATS)  # Missing from one of them.
        self._venues = vec[i64]([0] * SEATS)
        # Over the cures still to find.
        self._missing: i64 = 0
        self._cost: i64 = 0
        self._ready: i64 = 0
        self._in_time: i64 = 0
        self._last_cure: i64 = 0
        self._least_slack: i64 = 0
        self._meetings = 0.0
        self._unaided = 1.0
        self._aided = 1.0
        self._aided_soon = 1.0
        self._least_supply: i64 = 0
        self._cubes: i64 = 0
        self._heavy: i64 = 0  # The cities with two cubes of a colour, or three.
        self._curable: i64 = 0  # Those with a cured disease.

    def write(self, world: World, odds: Odds, first_seat: i64, sheet: Sheet) -> float:
        """Returns the hunch."""
        self._travel.work_out(world, first_seat)
        self._threats.work_out(world, odds, self._travel)
        self._hunch, self._meetings = 8.0, 0.0
        self._missing = self._cost = self._ready = self._in_time = self._last_cure = self._cubes = 0
        self._heavy = self._curable = 0
        self._least_slack = self._least_supply = CUBES_A_COLOUR
        self._unaided = self._aided = self._aided_soon = 1.0
        for place in range(world.players):
            self._kept[place] = self._venues[place] = 0
            self._fewest[place] = CARDS_TO_CURE
        for colour in range(i64(COLOUR_COUNT)):
            self._disease(world, odds, colour, sheet)
            if has(world.cured, colour):
                sheet.blank(_CURE_FEATURES)
            else:
                self._cure(world, odds, colour, sheet)
            _setting(world, odds, sheet)
        of_colours = self._hunch
        for place in range(world.players):
            self._hand(world, odds, place, sheet)
            self._whereabouts(world, odds, place, sheet)
            _setting(world, odds, sheet)
            self._flights(world, place, sheet)
        sheet.blank((SEATS - world.players) * PLAYER_FEATURES)
        self._clock(world, odds, sheet)
        self._means(world, odds, sheet)
        self._prospects(world, odds, sheet)
        unharmed = self._hunch
        self._dangers(world, odds, sheet)
        # With the hunch to lean on, the network needs far fewer games.
        sheet.put(of_colours - 2.5)
        sheet.put(self._hunch - unharmed + 1.5)
        sheet.put((self._hunch - 1.5) * 1.5)
        return self._hunch

    def _disease(self, world: World, odds: Odds, colour: i64, sheet: Sheet) -> None:
        own, supply = cities_of(colour), world.supply(colour)
        cubes, is_cured = CUBES_A_COLOUR - supply, has(world.cured, colour)
        is_gone = has(world.eradicated, colour)
        self._cubes += cubes
        self._heavy |= world.cities_with(2, colour)
        if is_cured:
            self._curable |= world.cities_with(1, colour)
        self._least_supply = min(self._least_supply, supply)
        sheet.put(1.0)
        sheet.flag(is_cured)
        sheet.flag(is_gone)
        sheet.amount(cubes, 0.1)
        sheet.put(_excess(12, supply) * 0.15)
        sheet.put(_excess(7, supply) * 0.25)
        sheet.put(_excess(3, supply) * 0.4)
        infected = count(world.cities_with(1, colour))
        sheet.amount(infected, 0.2)
        sheet.amount(count(world.cities_with(2, colour)), 0.3)
        sheet.amount(count(world.cities_with(3, colour)), 0.5)
        sheet.amount(count(world.cities_with(1, colour) & ~own), 0.3)
        sheet.put(_near(2 * infected) if is_cured else 0.0)
        sheet.put(_near(cubes))
        if is_gone:
            sheet.blank(4)
            self._hunch += 0.25
        else:
            recurring = own & odds.drawn_before
            sheet.amount(count(recurring), 0.25)
            sheet.amount(count(recurring & ~self._travel.near_stations(1)), 0.25)
            sheet.amount(count(world.cities_with(1, colour) & ~self._travel.near_stations(2)), 0.3)
            sheet.put(odds.expected[colour] * 4.0 / float(supply + 2))
        sums = self._threats.sums
        for cell in range(colour * SUMS, (colour + 1) * SUMS):
            sheet.put(sums[cell])
        self._hunch -= 0.035 * float(cubes) + 0.08 * _excess(9, supply)

    def _cure(self, world: World, odds: Odds, colour: i64, sheet: Sheet) -> None:
        cures, travel = self._cures, self._travel
        quest = cures.quest(world, travel, colour)
        keeper, missing = quest.keeper, quest.missing
        hand = world.hands[travel.seats[keeper]]
        left = count(world.player_deck.unseen & cities_of(colour))
        slack = left + quest.offered - missing
        if not missing:
            slack = 6
        is_in_time = quest.cure_turn < odds.turns_left
        self._note(quest, hand & cities_of(colour), slack, is_in_time)

        sheet.one_of(cures.fewest, CARDS_TO_CURE)
        sheet.amount(missing, 0.3)
        sheet.amount(quest.cost, 0.025)
        sheet.amount(quest.offered, 0.3)
        sheet.amount(min(quest.researched, missing), 0.5)
        sheet.put(_excess(missing, quest.offered) * 0.4)
        sheet.flag(missing <= quest.offered)
        sheet.amount(left, 0.12)
        sheet.put(_excess(3, slack) * 0.3)
        sheet.flag(slack < 0)
        sheet.put(_near(quest.first - 1) if quest.offered else 0.0)
        sheet.put(_near(quest.second - 1) if missing > 1 and quest.offered > 1 else 0.0)
        sheet.put(_near(quest.first - 1) if missing == 1 and quest.offered else 0.0)
        sheet.put(_near(quest.meeting_turn))
        sheet.flag(quest.meeting_turn < world.players)
        sheet.put(_near(quest.cure_turn))
        sheet.flag(quest.cure_turn < world.players)
        sheet.flag(is_in_time)
        sheet.put(0.0 if missing else _near(quest.to_station))
        sheet.amount(quest.to_station, 0.2)
        sheet.amount(keeper, 0.3)
        sheet.put(_excess(count(hand & ~cities_of(colour)), 2) * 0.3)
        sheet.put(_near(quest.first + quest.second - 2) if missing == 2 else 0.0)
        sheet.flag(quest.meeting_turn >= odds.turns_left - 1 and missing > 0)
        sheet.put(_near(odds.turns_left - 1 - quest.cure_turn) if is_in_time else 0.0)
        sheet.put(min(float(quest.cost) * 0.2 / float(odds.turns_left + 1), 2.0))
        self._luck(world, odds, colour, quest, sheet)

        lack = _LACK[cures.fewest] + 0.03 * float(quest.cost) + 0.25 * _excess(2, slack)
        lack += float(quest.to_station) * (0.01 if missing else 0.07)
        lack -= 0.12 * _near(quest.meeting_turn) + 0.02 * float(quest.offered)
        sheet.put(lack)
        self._hunch -= lack

    def _note(self, quest: Quest, cards: i64, slack: i64, is_in_time: bool) -> None:
        keeper = quest.keeper
        self._kept[keeper] |= cards
        self._fewest[keeper] = min(self._fewest[keeper], quest.missing)
        if quest.giver != NONE and quest.missing <= 2:
            self._venues[keeper] |= bit(quest.venue)
            self._venues[quest.giver] |= bit(quest.venue)
        self._missing += quest.missing
        self._cost += quest.cost
        self._least_slack = min(self._least_slack, slack)
        self._last_cure = max(self._last_cure, quest.cure_turn)
        self._meetings += _near(quest.meeting_turn)
        if not quest.missing:
            self._ready += 1
        if is_in_time:
            self._in_time += 1

    def _luck(self, world: World, odds: Odds, colour: i64, quest: Quest, sheet: Sheet) -> None:
        """The chance that someone draws a full set: alone, or with the cards that others hold."""
        never_soon = never = never_aided = never_aided_soon = 1.0
        for place in range(world.players):
            missing = self._cures.missing[place]
            never_soon *= 1.0 - odds.drawing(SOON, place, colour, missing)
            never *= 1.0 - odds.drawing(EVER, place, colour, missing)
            if place == quest.keeper and quest.meeting_turn < odds.turns_left - 1:
                missing = max(missing - min(quest.offered, i64(2)), i64(0))
            never_aided *= 1.0 - odds.drawing(EVER, place, colour, missing)
            never_aided_soon *= 1.0 - odds.drawing(SOON, place, colour, missing)
        sheet.put(1.0 - never_soon)
        sheet.put(1.0 - never)
        sheet.put(1.0 - never_aided)
        sheet.put(1.0 - never_aided_soon)
        sheet.put(odds.drawing(SOON, quest.keeper, colour, max(quest.missing - 1, i64(0))))
        sheet.put(odds.drawing(EVER, quest.keeper, colour, max(quest.missing - 1, i64(0))))
        is_drawing = quest.keeper == world.players - 1 and odds.cards_due > 0
        sheet.flag(is_drawing and quest.missing == 1)
        self._unaided *= 1.0 - 0.97 * never
        self._aided *= 1.0 - 0.97 * never_aided
        self._aided_soon *= 1.0 - 0.97 * never_aided_soon

    def _clock(self, world: World, odds: Odds, sheet: Sheet) -> None:
        sheet.put(1.0)
        sheet.one_of(world.players - 2, 3)
        sheet.amount(world.difficulty, 0.5)
        sheet.amount(odds.turns_left, 0.06)
        sheet.put(_excess(12, odds.turns_left) * 0.1)
        sheet.put(_excess(6, odds.turns_left) * 0.2)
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
        sheet.put(odds.epidemic[1] * _near(odds.discards))
        sheet.amount(count(odds.drawn_before), 0.07)
        sheet.put(_near(odds.top))

    def _dangers(self, world: World, odds: Odds, sheet: Sheet) -> None:
        found, left = self._threats, LAST_OUTBREAK - world.outbreaks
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
        sheet.amount(self._cubes, 0.04)
        sheet.put(_excess(8, self._least_supply) * 0.2)
        sheet.amount(count(found.full), 0.3)
        sheet.amount(count(world.eradicated), 0.5)
        self._hunch -= 0.3 * float(world.outbreaks) + 0.3 * soon + 0.45 * unattended + 0.2 * now
        self._hunch -= 0.06 * float(count(found.full)) + 3.0 * fatal
        self._hunch -= 0.12 * found.total(threats.TWOS + 3) + 0.15 * found.total(threats.THREES + 3)

    def _means(self, world: World, odds: Odds, sheet: Sheet) -> None:
        travel, events = self._travel, events_held(world)
        for role in range(i64(_ROLES)):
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
        self._hunch += 0.22 * float(count(events)) - 0.0004 * float(remoteness * odds.turns_left)

    def _prospects(self, world: World, odds: Odds, sheet: Sheet) -> None:
        sought, turns = COLOUR_COUNT - count(world.cured), float(odds.turns_left + 1)
        sheet.one_of(sought - 1, COLOUR_COUNT)
        sheet.amount(self._missing, 0.12)
        sheet.amount(self._cost, 0.01)
        sheet.amount(self._ready, 0.5)
        sheet.amount(sought - self._in_time, 0.4)
        sheet.flag(self._in_time == sought)
        sheet.put(_near(self._last_cure))
        sheet.flag(self._ready == sought and self._in_time == sought)
        sheet.put(min(float(self._missing + sought) / turns, 3.0))
        sheet.put(min(float(self._cost) * 0.1 / turns, 3.0))
        sheet.put(self._meetings * 0.5)
        sheet.put(_excess(3, self._least_slack) * 0.3)
        sheet.put(-0.2 * math.log(self._unaided))
        sheet.put(-0.3 * math.log(self._aided))
        sheet.put(-0.2 * math.log(self._aided_soon))
        sheet.put(self._unaided)
        sheet.put(self._aided)
        sheet.put(self._aided_soon)
        sheet.flag(self._least_slack < 0)

    def _hand(self, world: World, odds: Odds, place: i64, sheet: Sheet) -> None:
        seat = self._travel.seats[place]
        hand, kept = world.hands[seat], count(self._kept[place])
        spare = count(hand & cities_of_all(world.cured))
        size = count(hand)
        if place == world.players - 1:
            size += odds.cards_due
        sheet.put(1.0)
        sheet.one_of(world.roles[seat], _ROLES)
        sheet.one_of(place, SEATS)
        sheet.amount(count(hand), 0.2)
        sheet.put(_excess(size, HAND_LIMIT) * 0.5)
        sheet.put(_excess(size - spare, HAND_LIMIT - 1) * 0.4)
        sheet.amount(kept, 0.25)
        sheet.put(_excess(kept, CARDS_TO_CURE) * 0.5)
        sheet.amount(spare, 0.4)
        sheet.amount(count(hand & ALL_CITIES) - kept - spare, 0.3)
        sheet.amount(count(world.events_of(seat)), 0.5)
        sheet.one_of(self._fewest[place], 3)
        sheet.flag(has(hand & ~self._kept[place], world.pawns[seat]))
        sheet.flag(place >= odds.turns_left)
        self._hunch += 0.03 * float(count(hand & ALL_CITIES))

    def _whereabouts(self, world: World, odds: Odds, place: i64, sheet: Sheet) -> None:
        travel, found = self._travel, self._threats
        seat = travel.seats[place]
        city, role = world.pawns[seat], world.roles[seat]
        nearer: i64 = 0
        worth = 0.0
        for actions in range(i64(5)):
            cities = travel.reach(place, actions) & found.infected & ~nearer
            nearer |= cities
            work = 0.0
            while cities:
                work += found.work[lowest(cities)]
                cities = but_lowest(cities)
            sheet.put(work)
            worth += work * _WORTH_AT[actions]
        mates: i64 = 0
        for other in range(world.players):
            if other != seat:
                mates |= bit(world.pawns[other])
        cured, heavy = self._curable, self._heavy
        to_station = travel.actions_to(place, world.stations)
        sheet.put(worth * 3.0)
        sheet.put(worth * 3.0 if role == MEDIC else 0.0)
        sheet.put(found.averted[place])
        sheet.put(self._nearness(place, found.full))
        sheet.put(self._nearness(place, heavy))
        sheet.put(self._nearness(place, mates))
        sheet.put(self._nearness(place, self._venues[place]))
        sheet.put(_near(to_station))
        sheet.put(0.0 if self._fewest[place] > 1 else _near(to_station))
        sheet.amount(count(travel.reach(place, 2) & cured), 0.3)
        sheet.amount(count(travel.reach(place, 2) & heavy), 0.4)
        sheet.amount(count(travel.reach(place, 3)), 0.04)
        sheet.amount(count(travel.reach(place, 2) & odds.drawn_before), 0.2)
        now = soon = 0.0
        if role == QUARANTINE_SPECIALIST:
            cities = (bit(city) | LINKS[city]) & ~cities_of_all(world.eradicated)
            while cities:
                now += odds.infection(lowest(cities), 0)
                soon += odds.infection(lowest(cities), place)
                cities = but_lowest(cities)
        sheet.put(now)
        sheet.put(soon)
        self._hunch += worth * (0.5 if role == MEDIC else 0.3) + 0.06 * soon

    def _flights(self, world: World, place: i64, sheet: Sheet) -> None:
        """What a loose card would bring within reach."""
        travel, found = self._travel, self._threats
        city, cards = world.pawns[travel.seats[place]], travel.fares[place]
        best = 0.0
        cities = found.full & ~travel.reach(place, 2)
        while cities:
            target = lowest(cities)
            cities = but_lowest(cities)
            best = max(best, found.work[target] * _near(2 * by_air(city, bit(target), cards) - 2))
        sheet.put(best * 2.0)
        sheet.flag(has(cards, city))
        sheet.put(_near(2 * drives_to(city, cards)) if cards else 0.0)

    def _nearness(self, place: i64, cities: i64) -> float:
        actions = self._travel.actions_to(place, cities)
        return 0.0 if actions == FAR else _near(actions)
