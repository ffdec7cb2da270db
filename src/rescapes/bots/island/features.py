"""What a strong player notices: the island as a whole, each treasure, and each player."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.island.floods import Floods, flood_draws, treasure_draws
from rescapes.bots.island.routes import CUT_OFF, Routes
from rescapes.bots.sheet import Sheet
from rescapes.core.bits import NONE, bit, but_lowest, count, has, lowest
from rescapes.games.island import reach
from rescapes.games.island.board import Island, Phase
from rescapes.games.island.components import (
    ACTIONS_A_TURN,
    ALL_TREASURES,
    CARDS,
    CARDS_TO_CAPTURE,
    ENGINEER,
    EXPLORER,
    FOOLS_LANDING,
    HAND_LIMIT,
    LIFT_CARD,
    MESSENGER,
    NAVIGATOR,
    PILOT,
    SANDBAGS_CARD,
    SHRINES,
    TILE_COUNT,
    TREASURE_COUNT,
    WATERS_RISE,
)

ISLAND_FEATURES: Final = 82
TREASURE_FEATURES: Final = 36
PLAYER_FEATURES: Final = 36
SEATS: Final = 4

_SET_WORTH: Final = vec[float]([0.0, 0.25, 0.65, 1.25, 2.1, 2.1])


def shrines_sought(island: Island) -> i64:
    tiles: i64 = 0
    for treasure in range(TREASURE_COUNT):
        if not has(island.captured, treasure):
            tiles |= SHRINES[treasure]
    return tiles & ~island.sunk


def vital(island: Island) -> i64:
    """The tiles whose sinking would lose the game."""
    tiles = bit(FOOLS_LANDING)
    for treasure in range(TREASURE_COUNT):
        if not has(island.captured, treasure) and SHRINES[treasure] & island.sunk:
            tiles |= SHRINES[treasure]
    return tiles & ~island.sunk


@mypyc_attr(acyclic=True)
class Features:
    def __init__(self, island: Island) -> None:
        self.floods = Floods()
        self.routes = Routes(island)
        self._order = vec[i64]([0] * SEATS)  # The seats, from the next to act.
        self._tended = vec[i64]([0] * SEATS)  # In that order, the tiles that each could shore up.
        self._cards = vec[i64]([0] * (SEATS * TREASURE_COUNT))  # In that order too.
        self._keeper = vec[i64]([0] * TREASURE_COUNT)  # The place of whoever should capture it.
        self._worth = vec[float]([0.0] * TILE_COUNT)  # Of saving a flooded tile.
        self._danger = vec[float]([0.0] * 5)  # Of a treasure sinking: see `_risks`.
        self._hunch = 0.0
        self._work: i64 = 0
        self._sets: i64 = 0
        self._nearly: i64 = 0

    def write(self, island: Island, is_next_turn: bool, sheet: Sheet) -> float:
        self._hunch = 0.0
        self._work = self._sets = self._nearly = 0
        for kind in range(5):
            self._danger[kind] = 0.0
        self._seat_players(island, is_next_turn)
        draws = treasure_draws(island, is_next_turn)
        for treasure in range(TREASURE_COUNT):
            if has(island.captured, treasure):
                self._hunch += 3.0
                sheet.blank(TREASURE_FEATURES)
            else:
                sheet.put(1.0)
                self._write_shrines(island, treasure, sheet)
                self._write_set(island, treasure, draws, sheet)
        self._write_turn(island, is_next_turn, sheet)
        self._write_tiles(island, sheet)
        self._write_escape(island, sheet)
        for place in range(island.players):
            self._write_player(island, place, sheet)
        sheet.blank((SEATS - island.players) * PLAYER_FEATURES)
        return self._hunch

    def _seat_players(self, island: Island, is_next_turn: bool) -> None:
        seat = island.active if is_next_turn else island.seat_after(island.active)
        for place in range(island.players):
            self._order[place] = seat
            self._tended[place] = self.routes.within(seat, island.pawns[seat], ACTIONS_A_TURN)
            for treasure in range(TREASURE_COUNT):
                cards = CARDS.number(island.hands[seat], treasure)
                self._cards[place * TREASURE_COUNT + treasure] = cards
            seat = island.seat_after(seat)

    def _untended(self, island: Island, tile: i64) -> float:
        """The tile's odds of sinking before anyone can come and shore it up."""
        for place in range(island.players):
            if has(self._tended[place], tile):
                return self.floods.sinking(island, tile, place)
        return self.floods.sinking(island, tile, 4)

    def _write_shrines(self, island: Island, treasure: i64, sheet: Sheet) -> None:
        shrines, floods = SHRINES[treasure], self.floods
        one, other = lowest(shrines), lowest(but_lowest(shrines))
        sheet.flag(shrines & island.sunk != 0)
        sheet.amount(count(shrines & island.flooded), 0.5)
        sheet.flag(shrines & ~island.flooded & ~island.sunk == 0)
        sheet.flag(shrines & self.routes.mainland == 0)
        for kind in range(4):
            turn = bit(kind) - 1 if kind < 3 else kind + 2  # 0, 1, 3 and 5.
            risk = floods.sinking(island, one, turn) * floods.sinking(island, other, turn)
            self._danger[kind] += risk
            sheet.put(2.0 * risk)
        first, second = self._untended(island, one), self._untended(island, other)
        self._danger[4] += first * second
        sheet.put(3.0 * first * second)
        sheet.put(first + second - float(count(shrines & island.sunk)))
        sheet.put(floods.sinking(island, one, 2) + floods.sinking(island, other, 2))
        sheet.put(0.5 * (self._drawn_soon(island, one) + self._drawn_soon(island, other)))

    def _drawn_soon(self, island: Island, tile: i64) -> float:
        return 1.0 if has(island.sunk, tile) else self.floods.once[2 * TILE_COUNT + tile]

    def _write_set(self, island: Island, treasure: i64, draws: i64, sheet: Sheet) -> None:
        """The cards are best gathered by whoever would take the fewest actions to capture."""
        keeper: i64 = 0
        least: i64 = 1000
        total: i64 = 0
        for place in range(island.players):
            total += self._cards[place * TREASURE_COUNT + treasure]
            if (work := self._work_for(island, treasure, place)) < least:
                keeper, least = place, work
        self._keeper[treasure] = keeper
        self._work += least
        seat, held = self._order[keeper], self._cards[keeper * TREASURE_COUNT + treasure]
        walk = self.routes.distance(seat, island.pawns[seat], SHRINES[treasure] & ~island.sunk)
        in_time: i64 = 0  # Cards that the players before the keeper could bring.
        at_hand: i64 = 0  # Cards that need no walk.
        for place in range(island.players):
            if place != keeper and (cards := self._cards[place * TREASURE_COUNT + treasure]):
                spare = ACTIONS_A_TURN - self._meeting(island, self._order[place], seat)
                if spare == ACTIONS_A_TURN:
                    at_hand += cards
                if place < keeper and spare > 0:
                    in_time += cards if cards < spare else spare
        deck = island.treasure_deck
        coming = CARDS.number(deck.top, treasure)
        is_complete, is_near = held >= CARDS_TO_CAPTURE, walk < ACTIONS_A_TURN
        self._sets += 1 if total >= CARDS_TO_CAPTURE else 0
        self._nearly += 1 if total + coming >= CARDS_TO_CAPTURE else 0
        sheet.one_of(held - 1 if held < CARDS_TO_CAPTURE else CARDS_TO_CAPTURE - 1, 4)
        sheet.amount(total, 0.25)
        sheet.flag(total >= CARDS_TO_CAPTURE)
        sheet.flag(total + coming >= CARDS_TO_CAPTURE)
        sheet.amount(coming, 0.3)
        odds = float(coming * draws) / float(count(deck.top))
        sheet.put(odds)
        sheet.put(odds if seat == island.active and held == CARDS_TO_CAPTURE - 1 else 0.0)
        sheet.amount(keeper, 0.33)
        sheet.flag(keeper == 0)
        sheet.amount(least, 0.08)
        sheet.amount(walk if walk < 5 else 5, 0.3)
        sheet.flag(walk == CUT_OFF)
        sheet.flag(is_near)
        sheet.flag(is_complete and is_near)
        sheet.flag(held + in_time >= CARDS_TO_CAPTURE)
        sheet.flag(held + in_time >= CARDS_TO_CAPTURE and is_near)
        sheet.amount(in_time, 0.4)
        sheet.amount(at_hand, 0.4)
        sheet.amount(count(island.hands[seat]) - held, 0.25)
        sheet.flag(island.roles[seat] == MESSENGER)
        self._hunch += _SET_WORTH[held] - 0.06 * float(least)
        if is_complete:
            self._hunch -= 0.12 * float(walk)

    def _work_for(self, island: Island, treasure: i64, keeper: i64) -> i64:
        """In actions, with five for each card that nobody holds yet."""
        seat = self._order[keeper]
        missing = CARDS_TO_CAPTURE - self._cards[keeper * TREASURE_COUNT + treasure]
        work = self.routes.distance(seat, island.pawns[seat], SHRINES[treasure] & ~island.sunk)
        if work > 4:
            work = 4
        for place in range(island.players):
            cards = self._cards[place * TREASURE_COUNT + treasure]
            if place != keeper and cards and missing > 0:
                given = cards if cards < missing else missing
                meeting = self._meeting(island, self._order[place], seat)
                work += 2 * given + (meeting if meeting < 3 else 3)
                missing -= given
        return work + 5 * missing if missing > 0 else work

    def _meeting(self, island: Island, giver: i64, taker: i64) -> i64:
        if island.roles[giver] == MESSENGER:
            return 0
        return self.routes.distance(giver, island.pawns[giver], bit(island.pawns[taker]))

    def _write_turn(self, island: Island, is_next_turn: bool, sheet: Sheet) -> None:
        deck, floods = island.treasure_deck, self.floods
        sheet.put(1.0)
        sheet.amount(treasure_draws(island, is_next_turn), 0.5)
        sheet.amount(flood_draws(island, is_next_turn), 0.3)
        sheet.flag(is_next_turn)
        sheet.one_of(island.players - 2, 3)
        for tick in range(2, 10):
            sheet.flag(island.water >= tick)
        rises = CARDS.number(deck.top, WATERS_RISE)
        sheet.amount(rises, 0.4)
        sheet.amount(count(deck.top), 0.07)
        sheet.amount(count(deck.discards), 0.07)
        sheet.put(floods.rise[0])
        sheet.put(floods.rise[1])
        sheet.put(floods.rise[3])
        sheet.put(floods.overflow[1])
        sheet.put(floods.overflow[3])
        sheet.put(floods.overflow[5])
        sheet.amount(count(island.flood_deck.discards), 0.12)
        sheet.amount(count(island.flood_deck.top), 0.1)
        for role in range(6):
            sheet.flag(island.seat_with(role) != NONE)

    def _write_tiles(self, island: Island, sheet: Sheet) -> None:
        floods, routes = self.floods, self.routes
        shrines, vitals = shrines_sought(island), vital(island)
        now = soon = later = untended = detours = hinges = worst = late_detours = 0.0
        tiles = island.flooded
        while tiles:
            tile = lowest(tiles)
            tiles = but_lowest(tiles)
            first, risk = floods.once[tile], self._untended(island, tile)
            eventually = floods.once[3 * TILE_COUNT + tile]
            now += first
            soon += floods.once[TILE_COUNT + tile]
            later += eventually
            untended += risk
            detours += risk * routes.detour[tile]
            hinges += risk * routes.hinge[tile]
            link = routes.detour[tile] + routes.hinge[tile]
            late_detours += eventually * link
            worst = first * link if first * link > worst else worst
            stake = 4.0 if has(vitals, tile) else 1.5 if has(shrines, tile) else 0.5
            self._worth[tile] = (stake + 0.5 * link) * floods.once[2 * TILE_COUNT + tile]
        sheet.amount(count(island.flooded), 0.2)
        sheet.amount(count(island.sunk), 0.12)
        sheet.amount(count(routes.mainland), 0.07)
        sheet.amount(count(island.flooded & routes.mainland), 0.2)
        sheet.amount(count(island.flooded & island.flood_deck.discards), 0.2)
        sheet.amount(count(island.flooded & vitals), 0.7)
        sheet.amount(count(vitals), 0.5)
        sheet.put(now)
        sheet.put(0.6 * soon)
        sheet.put(0.3 * later)
        sheet.put(0.7 * untended)
        sheet.put(detours)
        sheet.put(hinges)
        sheet.put(0.5 * late_detours)
        sheet.put(worst)
        self._hunch -= 0.2 * untended + 0.1 * later + 0.3 * (detours + hinges)
        self._hunch -= 0.06 * float(count(island.flooded))
        self._write_next_card(island, shrines, vitals, sheet)

    def _write_next_card(self, island: Island, shrines: i64, vitals: i64, sheet: Sheet) -> None:
        """Between two flood cards, Sandbags can wait for all but the very next."""
        if island.phase is not Phase.FLOOD:
            sheet.blank(3)
            return
        top = island.flood_deck.top
        each = 3.0 / float(count(top))
        sheet.amount(count(top & island.flooded & vitals), each)
        sheet.amount(count(top & island.flooded & shrines), each)
        sheet.amount(count(top & island.flooded & self.routes.links), each)
        self._hunch -= 3.0 * each * float(count(top & island.flooded & vitals))

    def _write_escape(self, island: Island, sheet: Sheet) -> None:
        floods, danger = self.floods, self._danger
        lifts: i64 = 0
        bags: i64 = 0
        walks: i64 = 0
        longest: i64 = 0
        stranded: i64 = 0
        away: i64 = 0
        for seat in range(island.players):
            lifts += CARDS.number(island.hands[seat], LIFT_CARD)
            bags += CARDS.number(island.hands[seat], SANDBAGS_CARD)
            walk = self.routes.distance(seat, island.pawns[seat], bit(FOOLS_LANDING))
            if walk == CUT_OFF:
                stranded |= bit(island.pawns[seat])
            else:
                walks += walk
                longest = walk if walk > longest else longest
            away |= bit(island.pawns[seat]) & ~bit(FOOLS_LANDING)
        sheet.flag(has(island.flooded, FOOLS_LANDING))
        sheet.put(floods.once[2 * TILE_COUNT + FOOLS_LANDING])
        for kind in range(4):
            turn = bit(kind) - 1 if kind < 3 else kind + 2
            risk = floods.sinking(island, FOOLS_LANDING, turn)
            danger[kind] += risk
            sheet.put(2.0 * risk)
            sheet.put(2.0 * danger[kind])
        danger[4] += self._untended(island, FOOLS_LANDING)
        sheet.put(3.0 * danger[4])
        sheet.put(0.0 if bags else 3.0 * danger[0])
        sheet.put(0.0 if bags else 3.0 * danger[4])
        for captured in range(TREASURE_COUNT):
            sheet.flag(count(island.captured) > captured)
        sheet.amount(self._work, 0.03)
        sheet.amount(self._sets, 0.5)
        sheet.amount(TREASURE_COUNT - count(island.captured) - self._nearly, 0.5)
        sheet.amount(lifts, 0.6)
        sheet.flag(lifts > 0)
        sheet.amount(bags, 0.7)
        sheet.amount(CARDS.number(island.treasure_deck.top, LIFT_CARD), 0.5)
        sheet.amount(CARDS.number(island.treasure_deck.top, SANDBAGS_CARD), 0.5)
        sheet.amount(walks, 0.15)
        sheet.amount(count(stranded), 0.7)
        sheet.flag(count(stranded) >= lifts and stranded != 0)
        is_leaving = island.captured == ALL_TREASURES
        sheet.amount(walks if is_leaving else 0, 0.25)
        sheet.amount(longest if is_leaving else 0, 0.4)
        sheet.amount(count(away) if is_leaving else 0, 0.5)
        sheet.amount(self._turns_to_gather(island) if is_leaving else 0, 0.3)
        self._hunch -= 4.0 * (danger[0] + danger[4]) * (0.4 if bags else 1.0) + 1.2 * danger[2]
        self._hunch += 0.55 * float(lifts) + 0.45 * float(bags) - 0.6 * float(count(stranded))
        if is_leaving:
            self._hunch += 2.5 - 0.3 * float(walks + 6 * count(stranded)) + (1.5 if lifts else 0.0)

    def _turns_to_gather(self, island: Island) -> i64:
        """Until everyone has walked to the landing."""
        turns: i64 = 0
        for place in range(island.players):
            seat = self._order[place]
            if walk := self.routes.distance(seat, island.pawns[seat], bit(FOOLS_LANDING)):
                arrival = place + 1 + (walk - 1) // ACTIONS_A_TURN * island.players
                turns = arrival if arrival > turns else turns
        return turns

    def _write_player(self, island: Island, place: i64, sheet: Sheet) -> None:
        seat, routes = self._order[place], self.routes
        tile, hand, role = island.pawns[seat], island.hands[seat], island.roles[seat]
        sheet.put(1.0)
        sheet.one_of(place, SEATS)
        sheet.flag(place == island.players - 1)
        sheet.one_of(role, 6)
        kept: i64 = 0  # Cards of the sets that this player is gathering.
        to_give: i64 = 0
        errand: i64 = CUT_OFF
        for treasure in range(TREASURE_COUNT):
            cards = self._cards[place * TREASURE_COUNT + treasure]
            if has(island.captured, treasure) or not cards:
                continue
            if self._keeper[treasure] == place:
                kept += cards
            else:
                to_give += cards
                meeting = self._meeting(island, seat, self._order[self._keeper[treasure]])
                errand = meeting if meeting < errand else errand
        specials = count(hand & (CARDS.run[LIFT_CARD] | CARDS.run[SANDBAGS_CARD]))
        useful = kept + to_give + specials
        sheet.amount(kept, 0.3)
        sheet.amount(to_give, 0.4)
        sheet.amount(specials, 0.6)
        sheet.amount(count(hand), 0.2)
        sheet.flag(useful >= HAND_LIMIT - 1)
        sheet.flag(useful >= HAND_LIMIT)
        sheet.flag(errand == 0)
        sheet.amount(errand if errand < 4 else 4, 0.3 if to_give else 0.0)
        walk = routes.distance(seat, tile, bit(FOOLS_LANDING))
        sheet.amount(walk if walk < 6 else 6, 0.25)
        sheet.flag(walk == CUT_OFF)
        sheet.flag(walk <= ACTIONS_A_TURN)
        sheet.amount(count(routes.within(seat, tile, 1)), 0.0 if role == PILOT else 0.25)
        sheet.amount(count(self._tended[place]), 0.06)
        sheet.amount(count(island.pawns_on(tile)) - 1, 0.6)
        self._write_footing(island, seat, place, sheet)
        self._write_shoring(island, seat, sheet)
        sheet.flag(role == NAVIGATOR and island.captured == ALL_TREASURES)

    def _write_footing(self, island: Island, seat: i64, place: i64, sheet: Sheet) -> None:
        tile = island.pawns[seat]
        sinks = self.floods.sinking(island, tile, place)
        drowns = sinks
        shores = reach.swims(island, seat)
        while shores and drowns > 0.001:
            drowns *= self.floods.sinking(island, lowest(shores), place)
            shores = but_lowest(shores)
        sheet.flag(has(island.flooded, tile))
        sheet.put(sinks)
        sheet.put(3.0 * drowns)
        self._hunch -= 3.0 * drowns

    def _write_shoring(self, island: Island, seat: i64, sheet: Sheet) -> None:
        tile, role = island.pawns[seat], island.roles[seat]
        near = reach.shorable(island, seat)
        further = self.routes.within(seat, tile, 2) & island.flooded & ~near
        sheet.amount(count(near), 0.4)
        at_hand, in_reach = self._worth_of(near), self._worth_of(further)
        sheet.put(0.5 * at_hand)
        sheet.put(0.3 * in_reach)
        sheet.put(0.4 * (at_hand + in_reach) if role in (ENGINEER, EXPLORER) else 0.0)
        sheet.flag(self.routes.within(seat, tile, 2) & island.flooded & vital(island) != 0)
        sheet.amount(count(self.routes.within(seat, tile, 2) & vital(island)), 0.5)

    def _worth_of(self, tiles: i64) -> float:
        worth = 0.0
        while tiles:
            worth += self._worth[lowest(tiles)]
            tiles = but_lowest(tiles)
        return worth
