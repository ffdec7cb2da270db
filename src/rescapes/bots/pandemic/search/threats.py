"""What the cubes on the board may do, and who can get there first."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.pandemic.search.travel import FAR, Travel, around
from rescapes.core.primitives.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.pandemic.rules.board import World
from rescapes.games.pandemic.rules.components import (
    CITY_COUNT,
    COLOUR_COUNT,
    CUBES_A_CITY,
    LINKS,
    MEDIC,
    MOST_SEATS,
    PURPLE,
    SLIPPERY_SLOPE,
    cities_of,
    colour_of,
)
from rescapes.games.pandemic.rules.odds import STEPS, Odds

# What is summed over a colour's cities. The first three are the odds of infection within 1, 2, 4
# and 8 steps, of the cities with so many cubes.
ONES: Final = 0
TWOS: Final = 4
THREES: Final = 8
CHAINS_NOW: Final = 12  # The outbreaks that would follow the first.
CHAINS_SOON: Final = 13
SPILLS: Final = 14  # Outbreaks that would bring a neighbour to three cubes.
SHIELDED: Final = 15
UNATTENDED: Final = 16  # The outbreaks expected before anyone can come.
CUBES_NOW: Final = 17  # Placed by outbreaks.
CUBES_SOON: Final = 18
STRUCK_NOW: Final = 19  # An epidemic in a city that has cubes.
STRUCK_SOON: Final = 20
FATAL_NOW: Final = 21
FATAL_UNATTENDED: Final = 22
SUMS: Final = 23

# What a Forecast about to be ordered leaves of a full city's odds, step by step.
_AFTER_A_FORECAST: Final = vec[float]([0.1, 0.45, 0.85, 1.0, 1.0, 1.0, 1.0, 1.0])


def shielded(world: World, colour: i64) -> i64:
    cities = world.quarantined()
    if has(world.cured, colour) and (medic := world.seat_with(MEDIC)) != NONE:
        cities |= bit(world.pawns[medic])
    return cities


def chain_from(city: i64, full: i64) -> i64:
    """The cities that break out with this one, if those of `full` have three cubes."""
    chain = fresh = bit(city)
    while fresh:
        linked = LINKS[lowest(fresh)] & full & ~chain
        chain |= linked
        fresh = but_lowest(fresh) | linked
    return chain


@mypyc_attr(acyclic=True)
class Threats:
    def __init__(self) -> None:
        self.sums = vec[float]([0.0] * ((COLOUR_COUNT + 1) * SUMS))  # Last, all colours together.
        self.work = vec[float]([0.0] * CITY_COUNT)  # How much treating each infected city is worth.
        self.infected: i64 = 0
        self.full: i64 = 0  # Those that their own card would make break out.
        self.averted = vec[float]([0.0] * MOST_SEATS)  # The outbreaks that each place can prevent.
        self._outbreaks = vec[float]([0.0] * CITY_COUNT)  # In the chain of each full city.
        self._fatal: i64 = 0
        self._is_forecast = False

    def total(self, kind: i64) -> float:
        return self.sums[COLOUR_COUNT * SUMS + kind]

    def work_out(self, world: World, odds: Odds, travel: Travel) -> None:
        sums = self.sums
        for cell in range(i64(COLOUR_COUNT * SUMS)):
            sums[cell] = 0.0
        self.infected = self.full = self._fatal = 0
        self._is_forecast = world.forecaster != NONE
        for colour in range(i64(COLOUR_COUNT)):
            if world.cities_with(1, colour):
                self._weigh(world, odds, colour)
        if world.rules.mutation:
            self._weigh_purple(world)
        self._attend(world, odds, travel)
        for kind in range(i64(SUMS)):
            total = sums[kind] + sums[SUMS + kind] + sums[2 * SUMS + kind] + sums[3 * SUMS + kind]
            sums[COLOUR_COUNT * SUMS + kind] = total

    def _breaking(self, odds: Odds, city: i64, step: i64) -> float:
        if self._is_forecast:
            return odds.infection(city, step) * _AFTER_A_FORECAST[step]
        return odds.infection(city, step)

    def _weigh(self, world: World, odds: Odds, colour: i64) -> None:
        sums, first = self.sums, colour * SUMS
        cities, own = world.cities_with(1, colour), cities_of(colour)
        twos, threes = world.cities_with(2, colour), world.cities_with(3, colour)
        safe, supply = shielded(world, colour), world.supply(colour)
        scarcity = 0.02 * float(max(10 - supply, i64(0)))
        exposed = float(count(cities & own & odds.bottom & ~threes & ~safe))
        exposed /= float(max(count(odds.bottom), i64(1)))
        sums[first + STRUCK_NOW] = exposed * odds.strikes[0]
        sums[first + STRUCK_SOON] = exposed * odds.strikes[3]
        if world.outbreaks + 1 == world.rules.outbreaks:
            sums[first + FATAL_NOW] = exposed * odds.strikes[0]
        while cities:
            city = lowest(cities)
            cities = but_lowest(cities)
            work = 0.04 + scarcity
            if not has(own, city):
                work += 0.06 if has(twos, city) else 0.0
            elif has(threes, city):
                work += self._weigh_full(world, odds, city, safe, supply)
            else:
                kind = first + ONES
                late = odds.infection(city, STEPS - 1)
                if has(twos, city):
                    kind = first + TWOS
                    work += 0.06 + 0.3 * late
                else:
                    work += 0.08 * late
                if has(safe, city):
                    sums[first + SHIELDED] += work
                else:
                    sums[kind] += odds.infection(city, 0)
                sums[kind + 1] += odds.infection(city, 1)
                sums[kind + 2] += odds.infection(city, 3)
                sums[kind + 3] += late
            if has(self.infected, city):
                work += self.work[city]
            self.work[city] = work
            self.infected |= bit(city)

    def _weigh_purple(self, world: World) -> None:
        cities = world.cities_with(1, PURPLE)
        while cities:
            city = lowest(cities)
            cities = but_lowest(cities)
            work = 0.12 * float(world.cubes(city, PURPLE))
            if has(self.infected, city):
                work += self.work[city]
            self.work[city] = work
            self.infected |= bit(city)

    def _weigh_full(self, world: World, odds: Odds, city: i64, safe: i64, supply: i64) -> float:
        """Returns what treating it is worth."""
        colour = colour_of(city)
        sums, first = self.sums, colour * SUMS
        now, soon = self._breaking(odds, city, 0), self._breaking(odds, city, 3)
        sums[first + THREES + 2] += soon
        sums[first + THREES + 3] += self._breaking(odds, city, STEPS - 1)
        if has(safe, city):
            sums[first + SHIELDED] += 0.2 + soon
            return 0.2 + 0.5 * soon
        full = world.cities_with(CUBES_A_CITY, colour) & ~safe
        chain = chain_from(city, full)
        outbreaks = count(chain) * (1 + i64(world.suffers(SLIPPERY_SLOPE, colour)))
        cubes: i64 = 0
        spills: i64 = 0
        while chain:
            linked = LINKS[lowest(chain)] & ~full & ~safe
            chain = but_lowest(chain)
            cubes += count(linked)
            spills += count(linked & world.cities_with(2, colour))
        sums[first + THREES] += now
        sums[first + THREES + 1] += self._breaking(odds, city, 1)
        sums[first + CHAINS_NOW] += now * float(outbreaks - 1)
        sums[first + CHAINS_SOON] += soon * float(outbreaks - 1)
        sums[first + SPILLS] += soon * float(spills) * 0.5
        sums[first + CUBES_NOW] += now * float(cubes) * 0.2
        sums[first + CUBES_SOON] += soon * float(cubes) * 0.1
        if cubes > supply or world.outbreaks + outbreaks >= world.rules.outbreaks:
            sums[first + FATAL_NOW] += now
            self._fatal |= bit(city)
        self.full |= bit(city)
        self._outbreaks[city] = float(outbreaks)
        return 0.2 + soon * (0.5 + 0.3 * float(outbreaks))

    def _attend(self, world: World, odds: Odds, travel: Travel) -> None:
        """Each player in turn goes to the worst city in reach, and to a second if it is near."""
        waiting, late = self.full, world.players + 1
        for place in range(world.players):
            self.averted[place] = 0.0
            if not waiting:
                continue
            actions = min(world.actions_of(travel.seats[place]), i64(FAR))
            city = self._worst(odds, waiting & travel.reach(place, actions - 1), place, late)
            if city == NONE:
                continue
            waiting &= ~bit(city)
            self.averted[place] = self._leave(odds, city, place, late)
            drives = actions - 2 - travel.actions_to(place, bit(city))
            if drives > 0:
                city = self._worst(odds, waiting & around(city, drives), place, late)
                if city != NONE:
                    waiting &= ~bit(city)
                    self.averted[place] += self._leave(odds, city, place, late)
        while waiting:
            self._leave(odds, lowest(waiting), late, late)
            waiting = but_lowest(waiting)

    def _worst(self, odds: Odds, cities: i64, step: i64, late: i64) -> i64:
        worst: i64 = NONE
        most = -1.0
        while cities:
            city = lowest(cities)
            cities = but_lowest(cities)
            gain = self._breaking(odds, city, late) - self._breaking(odds, city, step)
            if gain * self._outbreaks[city] > most:
                worst, most = city, gain * self._outbreaks[city]
        return worst

    def _leave(self, odds: Odds, city: i64, step: i64, late: i64) -> float:
        """The city stays full until the end of a step. Returns what not waiting longer saves."""
        first, chance = colour_of(city) * SUMS, self._breaking(odds, city, step)
        self.sums[first + UNATTENDED] += chance * self._outbreaks[city]
        if has(self._fatal, city):
            self.sums[first + FATAL_UNATTENDED] += chance
        return (self._breaking(odds, city, late) - chance) * self._outbreaks[city]
