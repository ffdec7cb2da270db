"""What a strong player notices: each part, each adventurer, and the desert as a whole.

A line that stops at a draw in mid-turn is described as if the turn ended there, along with the
actions left and what the draw may bring. So the two kinds of position differ by little.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.desert.finds import Finds, part_cells, sand_over
from rescapes.bots.desert.routes import FAR, SEATS, Routes, steps_between
from rescapes.bots.desert.schedule import Schedule
from rescapes.bots.desert.weather import Weather, draws_left
from rescapes.bots.sheet import Sheet
from rescapes.core.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.desert.board import Desert, Phase
from rescapes.games.desert.components import (
    ACTIONS_A_TURN,
    ALL_PARTS,
    ARCHEOLOGIST,
    DUNE_BLASTER,
    EQUIPMENT,
    JET_PACK,
    NAVIGATOR,
    PART_COUNT,
    SOLAR_SHIELD,
    WATER_CARRIER,
    WATER_FOUND,
    WATER_RESERVE,
)
from rescapes.games.desert.grid import BESIDE, CENTRE
from rescapes.games.desert.reach import sand_nearby

PART_FEATURES: Final = 19
PLAYER_FEATURES: Final = 62
DESERT_FEATURES: Final = 132

_SCHEDULE_FEATURES: Final = 14
_FEW_TO_FIND: Final = 3  # Clues and launch pad.
_KINDS: Final = 6  # Of equipment, and of roles.
# For the hunch, in log odds.
_ACTION: Final = 0.1
_CARD_WORTH: Final = vec[float]([0.25, 0.35, 0.35, 0.04, 0.45, 0.17])
_THIRST: Final = vec[float]([1.3, 0.65, 0.28, 0.1, 0.03, 0.0, 0.0, 0.0])  # By water left.
_NEARNESS: Final = vec[float]([1.0, 0.8, 0.63, 0.48, 0.34, 0.22, 0.14, 0.08, 0.04, 0.02, 0.0])


@mypyc_attr(acyclic=True)
class Features:
    def __init__(self) -> None:
        self.finds = Finds()
        self.weather = Weather()
        self.routes = Routes()
        self._order = vec[i64]([0] * SEATS)  # The seats, from the next to begin a turn.
        self._schedule = Schedule(self.routes, self._order)
        self._hunch = 0.0
        self._actions: i64 = 0  # Left after the draw that is awaited in mid-turn.
        self._draws: i64 = 0
        self._level: i64 = 0
        self._turning: i64 = 0  # The cell being excavated, as a set.
        self._covered: i64 = 0  # The cells that nobody has begun to excavate.
        self._parts: i64 = 0
        self._well_odds = 0.0  # For the cell being excavated,
        self._dune_odds = 0.0  # and its odds of being any one of the dunes unseen.
        self._excavations = 0.0  # Expected before all that is needed is found.
        self._digging = 0.0  # The sand expected on those tiles.
        self._fetching = 0.0  # The actions that the parts will take.
        self._parts_to_come = 0.0
        self._gathering: i64 = 0  # The walks to the launch pad.
        self._longest_walk: i64 = 0
        self._last_arrival: i64 = 0  # In turns.
        self._on_pad: i64 = 0
        self._ending = 0.0  # From 0 to 1, as the time comes to gather.
        self._work = 0.0  # In actions.
        self._cards_to_go: i64 = 0  # The storm cards that so much work will cost.
        self._thirst = vec[float]([0.0] * 4)  # The worst odds of any pawn, by horizon.
        self._approach: i64 = 0  # The pawns' distances to their nearest jobs.
        self._in_reach: i64 = 0  # What some pawn could excavate in its next turn.
        self._trudging: i64 = 0  # The walks to the launch pad that no Jet Pack can spare.
        self._last_on_foot: i64 = 0  # In turns.
        self._best_drink: i64 = 0  # The most water that one oasis would give to those on it.

    def focus(self, desert: Desert) -> None:
        self.finds.read(desert)
        self.weather.forget()

    def write(self, desert: Desert, is_opening: bool, sheet: Sheet) -> float:
        """A turn's opening is described as the end of the turn before, with no card to come."""
        self.weather.read(desert)
        self.routes.read(desert)
        self._read_turn(desert, is_opening)
        self._read_excavations(desert)
        self._fetching = self._parts_to_come = 0.0
        for part in range(i64(PART_COUNT)):
            if has(desert.taken, part):
                sheet.blank(PART_FEATURES)
            else:
                self._write_part(desert, part, sheet)
        self._read_work(desert)
        for place in range(desert.players):
            self._write_adventurer(desert, place, sheet)
            self._write_thirst(desert, place, sheet)
            self._write_errands(desert, self._order[place], sheet)
            self._write_means(desert, place, sheet)
        sheet.blank((SEATS - desert.players) * PLAYER_FEATURES)
        self._write_turn(desert, sheet)
        self._write_storm(desert, sheet)
        self._write_sand(desert, sheet)
        self._write_supplies(desert, sheet)
        self._write_work(desert, sheet)
        sheet.put(0.25 * self._hunch + 2.0)
        self._write_leftovers(desert, sheet)
        self._write_prospects(desert, sheet)
        self._write_landmarks(desert, sheet)
        self._write_schedule(desert, sheet)
        return self._hunch

    def _read_turn(self, desert: Desert, is_opening: bool) -> None:
        seat, self._draws, self._level = desert.active, i64(0), desert.storm_level()
        if not is_opening:
            seat, self._draws = desert.seat_after(seat), draws_left(desert)
        for place in range(desert.players):
            self._order[place] = seat
            seat = desert.seat_after(seat)
        self._actions = self._turning = self._approach = self._in_reach = 0
        self._trudging = self._last_on_foot = self._best_drink = 0
        self._well_odds = self._dune_odds = 0.0
        for horizon in range(i64(4)):
            self._thirst[horizon] = 0.0
        if desert.drawing != NONE:
            self._actions = desert.actions
        if desert.excavating != NONE:
            self._turning = bit(desert.excavating)
            self._well_odds = self.finds.well_odds(desert.excavating)
            if self._turning & self.finds.dunes:
                self._dune_odds = 1.0 / float(count(self.finds.dunes))
        self._covered = ~(desert.excavated | self._turning)
        self._parts = part_cells(desert)
        self._hunch = _ACTION * float(self._actions) - 0.13 * float(self._draws)

    def _read_excavations(self, desert: Desert) -> None:
        """The last of k cards among n comes at k (n + 1) / (k + 1), on average."""
        finds = self.finds
        dunes, known = finds.dunes & self._covered, finds.needed & self._covered
        self._excavations = float(count(known))
        self._digging = float(sand_over(desert, known))
        if dunes and finds.hidden:
            size, hidden = float(count(dunes)), float(finds.hidden)
            found = self._dune_odds * hidden
            share = (1.0 - found) * hidden / (hidden + 1.0) + found * (hidden - 1.0) / hidden
            self._excavations += share * (size + 1.0)
            self._digging += share * (size + 1.0) / size * float(sand_over(desert, dunes))

    def _write_part(self, desert: Desert, part: i64, sheet: Sheet) -> None:
        cell, clues = desert.parts[part], self.finds.clues(part)
        sheet.put(1.0)
        if cell == NONE:
            found, unseen = count(clues & ~self._covered), 2 - count(clues)
            if found:
                self._parts_to_come += self._dune_odds * float(unseen)
            self._fetching += 5.0
            sheet.put(1.0)
            sheet.put(float(found) + self._dune_odds * float(unseen))
            sheet.amount(count(clues & self._covered), 1.0)
            sheet.blank(PART_FEATURES - 7)
            self._write_glimpsed(desert, clues & self._covered, sheet)
            return
        least, second, nearest, soonest = i64(FAR + 2), i64(FAR + 2), i64(0), i64(SEATS)
        for place in range(desert.players):
            cost = self._fetch(desert, self._order[place], bit(cell))
            if cost <= ACTIONS_A_TURN and place < soonest:
                soonest = place
            if cost < least:
                second, least, nearest = least, cost, place
            elif cost < second:
                second = cost
        work = 1 + desert.sand_on(cell) + count(self._covered & bit(cell))
        self._fetching += 0.5 * float(min(least, work + 4) + work)
        sheet.blank(3)
        sheet.flag(cell == desert.storm)
        sheet.flag(has(self._covered, cell))
        sheet.amount(desert.sand_on(cell), 0.4)
        sheet.put(self.weather.exposure[cell])
        sheet.amount(least, 0.2)
        sheet.amount(second, 0.15)
        sheet.amount(nearest, 0.3)
        sheet.flag(soonest < SEATS)
        sheet.flag(soonest == 0)
        sheet.flag(self._fetch(desert, desert.active, bit(cell)) <= self._actions)
        sheet.flag(has(self.finds.sought & self._covered, cell))
        sheet.amount(steps_between(cell, lowest(self.finds.pad or bit(CENTRE))), 0.2)
        sheet.blank(3)

    def _write_glimpsed(self, desert: Desert, clues: i64, sheet: Sheet) -> None:
        """A clue that a Terrascope has shown must be dug up, however deep it gets."""
        if not clues:
            sheet.blank(3)
            return
        least: i64 = FAR
        for seat in range(desert.players):
            least = min(least, self.routes.excavation(seat, clues))
        sheet.amount(sand_over(desert, clues), 0.4)
        sheet.amount(least, 0.2)
        sheet.put(self.weather.exposure[lowest(clues)])

    def _fetch(self, desert: Desert, seat: i64, cells: i64) -> i64:
        return self.routes.fetch(desert, seat, cells, self._covered)

    def _read_work(self, desert: Desert) -> None:
        pad = self.finds.pad
        self._gathering = self._longest_walk = self._last_arrival = self._on_pad = 0
        for place in range(desert.players):
            walk: i64 = 3
            if pad:
                walk = self.routes.walk(self._order[place], pad)
            self._gathering += walk
            self._longest_walk = max(self._longest_walk, walk)
            if walk:
                arrival = place + 1 + desert.players * ((walk - 1) >> 2)
                self._last_arrival = max(self._last_arrival, arrival)
            else:
                self._on_pad += 1
        before = 2.2 * self._excavations + 0.7 * self._digging + self._fetching
        self._ending = 1.0 / (1.0 + before * before * 0.02)
        spread = float(self._gathering - 3 * desert.players + sand_over(desert, pad))
        self._work = before + 3.0 * float(desert.players) + self._ending * spread
        self._hunch -= 0.12 * self._work + 0.5 * float(PART_COUNT - count(desert.taken))
        turns = max(0.3 * (self._work - float(self._actions)), 0.0)
        self._cards_to_go = self._draws + i64(turns * (float(self._level) + 0.04 * turns))

    def _write_adventurer(self, desert: Desert, place: i64, sheet: Sheet) -> None:
        seat = self._order[place]
        cell, hand = desert.pawns[seat], desert.hands[seat]
        sand, exposure = desert.sand_on(cell), self.weather.exposure[cell]
        sheet.put(1.0)
        sheet.one_of(desert.roles[seat], _KINDS)
        sheet.flag(place == 0)
        sheet.amount(place, 0.3)
        sheet.put(0.4 * float(self._actions) if seat == desert.active else 0.0)
        sheet.flag(desert.is_buried(seat))
        sheet.amount(sand, 0.4)
        sheet.put(exposure)
        sheet.put(exposure if sand else 0.0)
        sheet.put(_NEARNESS[steps_between(cell, desert.storm)])
        sheet.amount(steps_between(cell, CENTRE), 0.3)
        sheet.flag(hand & EQUIPMENT.run[DUNE_BLASTER] != 0)
        sheet.flag(hand & EQUIPMENT.run[JET_PACK] != 0)
        sheet.flag(hand & EQUIPMENT.run[SOLAR_SHIELD] != 0)
        sheet.flag(hand & EQUIPMENT.run[WATER_RESERVE] != 0)

    def _write_thirst(self, desert: Desert, place: i64, sheet: Sheet) -> None:
        """Pawns on one tile can share water and cards between two storm cards."""
        seat, suns = self._order[place], self.weather.suns
        cell, own = desert.pawns[seat], desert.water[seat]
        company, pooled, cards, shaded = i64(0), i64(0), i64(0), i64(0)
        for turns in range(desert.players):
            other = self._order[turns]
            if desert.pawns[other] == cell:
                company += 1
                pooled += desert.water[other]
                cards |= desert.hands[other]
                if has(desert.shields, other):
                    shaded = self._draws + turns * self._level
        wait, in_tunnel = self._draws + place * self._level, desert.is_in_tunnel(seat)
        if in_tunnel:
            shaded = max(shaded, wait)
        water = pooled // company
        if cards & EQUIPMENT.run[WATER_RESERVE]:
            water += WATER_FOUND
        well = self._well_odds if has(self._turning, cell) else 0.0
        at_once = 0.0
        if not (own or shaded) and self._draws:
            at_once = (1.0 - well) * suns.odds(1, 1)
        soon = self._thirst_odds(water, well, wait - shaded)
        unaided = self._thirst_odds(own, well, wait - shaded)
        if cards & EQUIPMENT.run[SOLAR_SHIELD]:
            soon = at_once
        later = self._thirst_odds(water, well, wait + desert.players * self._level - shaded)
        ever = self._thirst_odds(own, well, self._cards_to_go - shaded)
        filled = own + min(desert.room(seat), i64(WATER_FOUND))
        need = _THIRST[own] + well * (_THIRST[filled] - _THIRST[own])
        worst = self._thirst
        worst[0], worst[1] = max(worst[0], at_once), max(worst[1], soon)
        worst[2], worst[3] = max(worst[2], later), max(worst[3], ever)
        sheet.put(0.3 * (float(own) + well * float(filled - own)))
        sheet.put(0.0 if own else 1.0 - well)
        sheet.put(need)
        sheet.amount(water, 0.3)
        sheet.amount(company - 1, 0.5)
        sheet.flag(in_tunnel)
        sheet.amount(shaded, 0.1)
        sheet.put(suns.wait(own + 1) * 0.04)
        sheet.put(4.0 * at_once)
        sheet.put(3.0 * soon)
        sheet.put(2.0 * unaided)
        sheet.put(1.5 * later)
        sheet.put(ever)
        sheet.put(0.0 if shaded >= wait else suns.odds(1, wait - shaded))
        self._hunch -= need + 5.0 * at_once + 3.0 * soon + 0.6 * later
        if shaded:
            self._hunch += (0.1 + 0.5 * need) * suns.odds(1, shaded)
        self._write_relief(desert, seat, need, soon, later, sheet)

    def _thirst_odds(self, water: i64, well: float, cards: i64) -> float:
        if cards <= 0:
            return 0.0
        odds = self.weather.suns.odds(water + 1, cards)
        if well:
            odds += well * (self.weather.suns.odds(water + WATER_FOUND + 1, cards) - odds)
        return odds

    def _write_relief(
        self, desert: Desert, seat: i64, need: float, soon: float, later: float, sheet: Sheet
    ) -> None:
        """How far it is to shade, to a well, and to someone with water to spare."""
        routes, springs = self.routes, self.finds.springs & self._covered
        mates, givers = i64(0), i64(0)
        for other in range(desert.players):
            if other != seat:
                cell = desert.pawns[other]
                mates |= bit(cell)
                if desert.water[other] > desert.water[seat] + 1:
                    givers |= bit(cell)
                    if desert.roles[other] == WATER_CARRIER:
                        givers |= BESIDE[cell]
        tunnel, giver = routes.walk(seat, desert.tunnels), routes.walk(seat, givers)
        spring = min(routes.excavation(seat, springs) + 1, i64(FAR))
        refill: i64 = FAR
        if desert.roles[seat] == WATER_CARRIER:
            refill = routes.walk(seat, self.finds.wells & ~self._covered)
        water = min(spring, min(giver, refill))
        relief = min(tunnel, water)
        sheet.put(_NEARNESS[tunnel])
        sheet.put(_NEARNESS[spring])
        sheet.put(_NEARNESS[giver])
        sheet.put(_NEARNESS[refill])
        sheet.put(_NEARNESS[routes.walk(seat, mates)])
        sheet.put(need * (1.0 - _NEARNESS[water]))
        sheet.put(2.0 * later if relief > ACTIONS_A_TURN else 0.0)
        sheet.put(3.0 * soon if seat == desert.active and relief <= self._actions else 0.0)
        sheet.flag(has(springs, desert.pawns[seat]))
        self._hunch += need * (0.25 * _NEARNESS[water] + 0.1 * _NEARNESS[tunnel])

    def _write_errands(self, desert: Desert, seat: i64, sheet: Sheet) -> None:
        routes, sought, pad = self.routes, self.finds.sought & self._covered, self.finds.pad
        dune, part = routes.excavation(seat, sought), i64(FAR)
        if self._parts:
            part = min(self._fetch(desert, seat, self._parts) - 1, part)
        home, in_reach = routes.walk(seat, pad), routes.cleared(seat, ACTIONS_A_TURN - 1) & sought
        self._in_reach |= in_reach
        if sought or self._parts:
            self._approach += min(dune, part)
            self._hunch -= 0.035 * float(min(dune, part))
        sheet.put(_NEARNESS[dune])
        sheet.flag(in_reach != 0)
        sheet.amount(count(in_reach), 0.25)
        sheet.amount(count(routes.cleared(seat, 1) & sought), 0.5)
        sheet.amount(count(routes.within(seat, 2) & sought), 0.25)
        sheet.amount(count(routes.within(seat, 3)), 0.08)
        sheet.put(_NEARNESS[part])
        sheet.flag(part < ACTIONS_A_TURN)
        sheet.put(_NEARNESS[routes.excavation(seat, self.finds.gears & self._covered)])
        sheet.put(_NEARNESS[home])
        sheet.put(0.25 * self._ending * float(home) if pad else 0.0)
        sheet.put(self._ending if home == 0 else 0.0)
        sheet.put(self._ending if home <= ACTIONS_A_TURN else 0.0)
        sheet.put(self._ending)
        sheet.put(self._work * 0.015)

    def _write_means(self, desert: Desert, place: i64, sheet: Sheet) -> None:
        """The sand at hand, and what the pawn's company has to offer."""
        seat = self._order[place]
        cell, role = desert.pawns[seat], desert.roles[seat]
        at_hand = sand_over(desert, sand_nearby(desert, seat))
        company, cards, drink = i64(0), i64(0), i64(0)
        for other in range(desert.players):
            if desert.pawns[other] == cell:
                company += 1
                drink += min(desert.room(other), i64(WATER_FOUND))
                if desert.hands[other]:
                    cards += EQUIPMENT.number(desert.hands[other], JET_PACK)
        if has(self.finds.springs & self._covered, cell):
            self._best_drink = max(self._best_drink, drink)
        walk: i64 = 0
        if self.finds.pad and 2 * cards < company:
            walk = self.routes.walk(seat, self.finds.pad)
        if walk:
            self._trudging += walk
            arrival = place + 1 + desert.players * ((walk - 1) >> 2)
            self._last_on_foot = max(self._last_on_foot, arrival)
        sheet.amount(min(at_hand, i64(8 if role == ARCHEOLOGIST else 4)), 0.25)
        sheet.put(6.0 / (6.0 + float(desert.sand_left)))
        sheet.put(0.25 * self._ending * float(walk))
        sheet.flag(cards != 0)

    def _write_turn(self, desert: Desert, sheet: Sheet) -> None:
        finds, routes, seat = self.finds, self.routes, desert.active
        actions, sought = self._actions, finds.sought & self._covered
        is_looking, is_peeking = desert.phase is Phase.LOOK, desert.peeking != NONE
        sheet.put(1.0)
        sheet.one_of(desert.players - 2, 4)
        sheet.one_of(min(actions, i64(4)) - 1, 4)
        sheet.amount(actions, 0.4)
        sheet.amount(self._draws, 0.3)
        sheet.flag(self._draws == 0)
        sheet.flag(self._turning != 0)
        sheet.put(self._well_odds)
        sheet.put(self._dune_odds * float(finds.hidden))
        sheet.put(2.0 * self._dune_odds * float(finds.hidden_tunnels))
        sheet.put(2.0 * self._parts_to_come)
        sheet.flag(is_looking)
        sheet.put(self.weather.suns.odds(1, self._level) if is_looking else 0.0)
        sheet.put(self.weather.rises.odds(1, self._level) if is_looking else 0.0)
        sheet.flag(is_peeking and has(finds.oases, desert.peeking))
        sheet.flag(is_peeking and has(finds.dunes, desert.peeking))
        if actions:
            sheet.flag(routes.excavation(seat, sought) < actions)
            sheet.amount(count(routes.within(seat, actions - 1) & sought), 0.3)
            sheet.flag(routes.walk(seat, desert.tunnels) <= actions)
            sheet.put(self._ending if routes.walk(seat, finds.pad) <= actions else 0.0)
        else:
            sheet.blank(4)
        if is_looking:
            self._hunch += 0.03 * float(self._level)
        if is_peeking:
            self._hunch += 0.1

    def _write_storm(self, desert: Desert, sheet: Sheet) -> None:
        weather, track, tick = self.weather, desert.track, desert.tick
        rises, ticks = weather.rises, len(track) + 1 - tick
        calm: i64 = 1  # Ticks before the level changes.
        while calm < ticks and track[tick - 1 + calm] == self._level:
            calm += 1
        turns = weather.turns - float(self._draws) / float(self._level)
        whole_round = self._draws + desert.players * self._level
        sheet.amount(self._level, 0.25)
        sheet.amount(ticks, 0.12)
        sheet.amount(calm, 0.3)
        sheet.put(0.07 * turns)
        sheet.put(3.0 / (3.0 + max(turns, 0.0)))
        sheet.put(min(self._work / (4.0 * max(turns, 0.0) + float(self._actions) + 2.0), 2.5))
        sheet.put(rises.odds(calm, whole_round))
        sheet.put(2.0 * rises.odds(ticks, self._draws))
        sheet.put(rises.odds(ticks, whole_round))
        sheet.put(rises.odds(ticks, self._cards_to_go))
        sheet.put(rises.odds(ticks, self._draws + (self._last_arrival - 1) * self._level))
        sheet.put(rises.odds(1, self._draws))
        sheet.put(rises.wait(3) * 0.03)
        sheet.put(weather.suns.odds(1, self._draws))
        sheet.put(weather.suns.odds(2, whole_round))
        sheet.put(weather.suns.wait(2) * 0.06)
        sheet.put(weather.suns.wait(4) * 0.04)
        sheet.amount(weather.size, 0.03)
        sheet.amount(weather.known, 0.25)
        sheet.amount(steps_between(desert.storm, CENTRE), 0.3)
        self._hunch += 0.15 * turns

    def _write_sand(self, desert: Desert, sheet: Sheet) -> None:
        falling = self.weather.sand[self._draws]
        left = float(desert.sand_left + self._actions) - falling
        scarcity = 6.0 / (6.0 + max(left, -3.0))
        sheet.put(0.04 * left)
        sheet.put(2.0 * scarcity)
        sheet.put(max(1.0 - 0.25 * left, 0.0))
        sheet.put(max(1.0 - 0.08 * left, 0.0))
        sheet.put(min(float(self._cards_to_go) * 0.3 / (max(left, 0.0) + 4.0), 3.0))
        sheet.put(0.25 * falling)
        sheet.amount(count(desert.blocked), 0.12)
        sheet.amount(count(desert.sandy), 0.07)
        sheet.amount(count(desert.tunnels & desert.blocked), 0.5)
        self._hunch += 0.02 * left - 3.0 * scarcity - 0.015 * float(count(desert.blocked))

    def _write_supplies(self, desert: Desert, sheet: Sheet) -> None:
        finds = self.finds
        for card in range(i64(_KINDS)):
            held: i64 = 0
            for hand in desert.hands:
                if hand & EQUIPMENT.run[card]:
                    held += EQUIPMENT.number(hand, card)
            sheet.amount(held, 0.6)
            self._hunch += _CARD_WORTH[card] * float(held)
        coming = self._dune_odds * float(count(finds.dunes) - finds.hidden)
        if desert.equipping or self._turning & finds.gears:
            coming = 1.0
        wells = float(count(finds.wells & self._covered) + finds.hidden_wells)
        if self._turning & finds.oases:
            wells -= self._well_odds
        water, least = i64(0), i64(FAR)
        for own in desert.water:
            water += own
            least = min(least, own)
        has_carrier = desert.seat_with(WATER_CARRIER) != NONE
        sheet.put(coming)
        sheet.amount(count(desert.equipment_deck.top), 0.1)
        sheet.amount(count(finds.gears & self._covered), 0.5)
        sheet.put(0.0 if has_carrier else 0.6 * wells)
        sheet.put(0.6 * wells)
        sheet.flag(finds.oases & self._covered != 0)
        sheet.flag(has_carrier)
        sheet.flag(has_carrier and finds.wells & ~self._covered != 0)
        sheet.amount(count(desert.tunnels), 0.4)
        sheet.put(0.3 * float(water) / float(desert.players))
        sheet.amount(least, 0.4)
        for horizon in range(i64(4)):
            sheet.put((3.0 - 0.6 * float(horizon)) * self._thirst[horizon])
        self._hunch += 0.25 * coming + (0.1 if has_carrier else 0.5) * wells

    def _write_work(self, desert: Desert, sheet: Sheet) -> None:
        pad, ending = self.finds.pad, self._ending
        is_built = desert.taken == ALL_PARTS
        sheet.put(0.025 * self._work)
        sheet.put(0.1 * self._excavations)
        sheet.put(0.1 * self._digging)
        sheet.put(0.1 * self._fetching)
        sheet.put(0.2 * float(self.finds.hidden) * (1.0 - self._dune_odds))
        sheet.amount(count(desert.taken), 0.4)
        sheet.flag(is_built)
        sheet.put(ending)
        sheet.amount(count(self._in_reach), 0.2)
        sheet.put(0.25 * float(self._approach) / float(desert.players))
        sheet.flag(pad != 0)
        sheet.flag(pad & ~self._covered != 0)
        sheet.put(0.4 * ending * float(sand_over(desert, pad)))
        sheet.put(0.12 * ending * float(self._gathering))
        sheet.put(0.25 * ending * float(self._longest_walk))
        sheet.put(0.25 * ending * float(self._last_arrival))
        sheet.put(0.4 * ending * float(desert.players - self._on_pad))
        sheet.flag(is_built and self._last_arrival <= 1)

    def _write_leftovers(self, desert: Desert, sheet: Sheet) -> None:
        """A tile left behind, alone or in the storm's path, will cost more than its share."""
        sought = self.finds.sought & self._covered
        near, middling, far = i64(0), i64(0), i64(0)
        for seat in range(desert.players):
            near |= self.routes.cleared(seat, 2)
            middling |= self.routes.cleared(seat, 4)
            far |= self.routes.cleared(seat, 6)
        cells, alone, exposure = sought, i64(0), 0.0
        while cells:
            cell = lowest(cells)
            exposure += self.weather.exposure[cell]
            if not BESIDE[cell] & sought:
                alone += 1
            cells = but_lowest(cells)
        sheet.amount(count(sought & ~near), 0.12)
        sheet.amount(count(sought & ~middling), 0.2)
        sheet.amount(count(sought & ~far), 0.3)
        sheet.amount(alone, 0.4)
        sheet.put(0.5 * exposure)
        sheet.amount(count(sought & desert.blocked), 0.3)

    def _write_prospects(self, desert: Desert, sheet: Sheet) -> None:
        """Whether the blasters, the water and the sand will see the team home."""
        ending, blasters, water = self._ending, i64(0), i64(0)
        for seat in range(desert.players):
            blasters += count(desert.hands[seat] & EQUIPMENT.run[DUNE_BLASTER])
            water += desert.water[seat]
        cells, deepest = desert.blocked, i64(1)
        while cells:
            deepest = max(deepest, desert.sand_on(lowest(cells)))
            cells = but_lowest(cells)
        cards, level = float(self._cards_to_go), float(self._level)
        has_navigator = desert.seat_with(NAVIGATOR) != NONE
        sheet.amount(deepest, 0.2)
        sheet.amount(deepest * blasters, 0.15)
        sheet.put(0.12 * ending * float(self._trudging))
        sheet.put(0.0 if has_navigator else 0.12 * ending * float(self._trudging))
        sheet.put(0.25 * ending * float(self._last_on_foot))
        sheet.amount(self._best_drink, 0.25)
        sheet.put(0.02 * cards)
        sheet.put(0.3 * max(0.13 * cards - float(water) / float(desert.players), 0.0))
        sheet.put(0.03 * max(cards - float(desert.sand_left), 0.0))
        sheet.put(0.3 * min(self._work / (4.0 * self.weather.turns + 2.0), 2.5) * level)

    def _write_landmarks(self, desert: Desert, sheet: Sheet) -> None:
        """Work beside a tunnel can be done from the shade."""
        finds, tunnels = self.finds, desert.tunnels & ~desert.blocked
        shade = tunnels
        while tunnels:
            shade |= BESIDE[lowest(tunnels)]
            tunnels = but_lowest(tunnels)
        sheet.amount(count(finds.sought & self._covered & ~shade), 0.15)
        sheet.amount(count(self._parts & ~shade), 0.5)
        sheet.put(self._ending if finds.pad & shade else 0.0)
        sheet.amount(sand_over(desert, finds.pad), 0.3)
        sheet.amount(sand_over(desert, finds.springs & self._covered), 0.2)
        sheet.amount(sand_over(desert, desert.tunnels), 0.25)
        sheet.amount(sand_over(desert, finds.sought & self._covered & desert.blocked), 0.12)

    def _write_schedule(self, desert: Desert, sheet: Sheet) -> None:
        """Near the end, what counts is the last pawn's last turn, and lasting until then."""
        finds, schedule, weather = self.finds, self._schedule, self.weather
        if finds.hidden > _FEW_TO_FIND:
            sheet.blank(_SCHEDULE_FEATURES)
            return
        schedule.read(desert, lowest(finds.pad or bit(CENTRE)), self._covered, self._actions)
        searching = 2.2 * self._excavations + 0.7 * self._digging
        for part in range(i64(PART_COUNT)):
            if desert.parts[part] == NONE and not has(desert.taken, part):
                searching += 5.0
        if finds.pad & self._covered:
            searching -= 2.2 + 0.7 * float(sand_over(desert, finds.pad))
        sure = 1.0 / (1.0 + 0.2 * searching)
        turns = float(schedule.turns) + 0.3 * searching
        cards = float(self._draws) + max(turns - 1.0, 0.0) * float(self._level)
        thirst = 0.0
        for seat in range(desert.players):
            thirst = max(thirst, weather.suns.odds(desert.water[seat] + 1, i64(cards)))
        margin = (float(desert.sand_left) - cards) / (4.0 + 0.3 * cards)
        sheet.put(1.0)
        sheet.put(sure)
        sheet.put(0.12 * turns)
        sheet.put(3.0 / (2.0 + turns))
        sheet.put(sure if schedule.turns <= 1 else 0.0)
        sheet.put(sure if schedule.turns <= desert.players else 0.0)
        sheet.put(0.12 * sure * float(schedule.actions))
        sheet.put(0.25 * sure * float(schedule.shortfall(desert.players)))
        sheet.put(0.25 * sure * float(schedule.shortfall(max(schedule.turns - 1, i64(0)))))
        sheet.put(min(max(margin, -2.0), 2.0))
        sheet.put(sure * min(max(margin, -1.0), 1.0))
        sheet.put(thirst)
        sheet.put(weather.rises.odds(len(desert.track) + 1 - desert.tick, i64(cards)))
        sheet.put(0.05 * sure * cards)
