"""Works out every seat's outlook."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.bots.atlantis.search.distances import (
    CELL_COUNT,
    FAR,
    ONLY_BY_DIVING,
    SWIM,
    TO_LANDING,
    Distances,
    apart,
)
from rescapes.bots.atlantis.search.odds import odds_of_reaching, odds_of_showing, odds_of_spinning
from rescapes.bots.atlantis.search.outlook import ABOARD, AT_SEA, SEATS, Outlook
from rescapes.core.primitives.bits import NONE
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.components import (
    ANIMAL_COUNT,
    BESIDE,
    BOAT,
    CAPACITY,
    DOLPHIN,
    MONSTER,
    MOST_PAWNS,
    OCTOPUS,
    SHARK,
    TERRAIN_AT,
    WHIRLPOOL,
)
from rescapes.games.atlantis.rules.pieces import DRY, cell_of, kind_of, owner_of, stance_of

# A pawn's worth, by what the rest of its way costs.
_ALONE: Final = vec[float]([0.958**cost for cost in range(FAR + 1)])
_SAILING: Final = vec[float]([0.88 * 0.93**cost for cost in range(FAR + 1)])
_RIDING: Final = vec[float]([0.88 * 0.905**steps for steps in range(FAR + 1)])
_UNPLACED: Final = 0.42
# The part of a seat in a boat that is as good as had, by the points that boarding takes.
_IN_SIGHT: Final = 5
_BOARDING: Final = vec[float]([0.0, 0.5, 0.32, 0.2, 0.1])
_CAPSIZING: Final = 0.3  # The part of a crew's worth that an octopus takes.


@mypyc_attr(acyclic=True)
class Outlooks:
    def __init__(self) -> None:
        self.seats = [Outlook() for _ in range(SEATS)]
        self.animals = vec[i64]([0] * ANIMAL_COUNT)  # How many are in play.
        self._distances = Distances()
        self._worths = vec[float]([0.0] * (SEATS * MOST_PAWNS))  # As in `board.pawns`.
        # The sea cells with pawns, and by cell and seat the worth in the water and aboard.
        self._targets = vec[i64]([0] * (SEATS * MOST_PAWNS))
        self._target_count: i64 = 0
        self._exposed = vec[float]([0.0] * CELL_COUNT)
        self._wet = vec[float]([0.0] * (CELL_COUNT * SEATS))
        self._crew = vec[float]([0.0] * (CELL_COUNT * SEATS))
        self._offshore = vec[float]([0.0] * (CELL_COUNT * SEATS))  # By hex, the worth beside it.

    def work_out(self, board: Board) -> None:
        self._distances.update(board)
        for animal in range(ANIMAL_COUNT):
            self.animals[animal] = 0
        for piece in board.animals:
            self.animals[kind_of(piece)] += 1
        for seat in range(board.players):
            self.seats[seat].clear()
        for piece in board.saved:
            self.seats[kind_of(piece)].saved += 1
        for place in range(len(board.pawns)):
            self._worths[place] = self._weigh(board, board.pawns[place])
        for boat in board.boats:
            if board.has_room(boat):
                self._offer_berths(board, boat)
        if board.phase is Phase.SYMBOL:
            self._await_symbol(board)
        for place in range(self._target_count):
            self._threaten(board, self._targets[place])
        self._target_count = 0
        if len(board.hexes):
            self._undermine(board)
        for seat in range(board.players):
            self._sum_up(board, self.seats[seat])

    def _weigh(self, board: Board, pawn: i64) -> float:
        seat, cell, distances = owner_of(pawn), cell_of(pawn), self._distances
        outlook, steps = self.seats[seat], TO_LANDING[cell]
        worth = _ALONE[distances.alone[cell]]
        outlook.in_play += 1
        if board.is_land(cell):
            outlook.whereabouts[TERRAIN_AT[cell]] += 1
            outlook.points += float(steps + 1)
            outlook.furthest = max(outlook.furthest, steps)
            if distances.near(DOLPHIN, cell) == 1:
                outlook.near_dolphins += 1
                outlook.lift = max(outlook.lift, _RIDING[steps] - worth)
            outlook.worth += worth
            return worth
        if stance_of(pawn) == DRY:
            worth = self._worth_aboard(cell)
            outlook.whereabouts[ABOARD + min(steps, 4)] += 1
            outlook.points += 1.0 + float(steps) / float(board.dry_of(seat, cell))
            outlook.delay += min(distances.by_boat[cell] - steps, 4)
            if not board.may_sail(seat, cell):
                outlook.passengers += 1
            self._crew[cell * SEATS + seat] += worth
        else:
            if board.has(DOLPHIN, cell) and not self._wet[cell * SEATS + seat]:
                gain = max(_RIDING[steps] - worth, 0.0)
                outlook.riding += gain
                worth += gain
            if board.is_guarded(cell):
                outlook.guarded += 1
            elif distances.near(DOLPHIN, cell) == 1:
                outlook.near_dolphins += 1
                outlook.lift = max(outlook.lift, _RIDING[steps] - worth)
            outlook.furthest = max(outlook.furthest, steps)
            outlook.whereabouts[AT_SEA + min(steps, 4)] += 1
            outlook.points += float(steps + 1)
            outlook.delay += max(distances.alone[cell] // SWIM - steps - 1, 0)
            self._wet[cell * SEATS + seat] += worth
        if not self._exposed[cell]:
            self._targets[self._target_count] = cell
            self._target_count += 1
        self._exposed[cell] += worth
        outlook.worth += worth
        outlook.at_sea += worth
        return worth

    def _worth_aboard(self, boat: i64) -> float:
        """If the boat's way is barred, one can still go overboard."""
        return max(
            _SAILING[self._distances.by_boat[boat]], 0.9 * _ALONE[self._distances.alone[boat]]
        )

    def _offer_berths(self, board: Board, boat: i64) -> None:
        """Each seat counts on the free places for those of its pawns that would gain most."""
        aboard, room, pawns = self._worth_aboard(boat), CAPACITY - board.dry(boat), board.pawns
        first: i64 = 0
        for seat in range(board.players):
            outlook = self.seats[seat]
            best = second = third = 0.0
            for place in range(first, first + outlook.in_play):
                cell = cell_of(pawns[place])
                points = apart(boat, cell)
                if stance_of(pawns[place]) != DRY:
                    points += 1
                elif points < _IN_SIGHT and not board.is_land(cell):
                    continue
                if points < _IN_SIGHT:
                    gain = (aboard - self._worths[place]) * _BOARDING[points]
                    if gain > best:
                        best, second, third = gain, best, second
                    elif gain > second:
                        second, third = gain, second
                    elif gain > third:
                        third = gain
            first += outlook.in_play
            if room > 1:
                best += second
            if room > 2:
                best += third
            if best and not board.may_sail(seat, boat):
                best *= 0.5
            outlook.berths += best
            if room == CAPACITY:
                outlook.loose_berths += best

    def _await_symbol(self, board: Board) -> None:
        terrain = TERRAIN_AT[board.sinking]
        whirlpool = odds_of_showing(board, terrain, WHIRLPOOL)
        boat = odds_of_showing(board, terrain, BOAT)
        shark = odds_of_showing(board, terrain, SHARK)
        monster = odds_of_showing(board, terrain, MONSTER)
        for place in range(len(board.pawns)):
            pawn, worth = board.pawns[place], self._worths[place]
            outlook, cell = self.seats[owner_of(pawn)], cell_of(pawn)
            steps = apart(board.sinking, cell)
            if steps >= ONLY_BY_DIVING:
                continue
            if board.is_land(cell) or not steps:
                outlook.windfall += boat * 0.15 * _BOARDING[max(steps, 1)]
            if board.is_land(cell):
                continue
            if steps <= 1:
                outlook.mishap += whirlpool * worth
            hunters = monster
            if stance_of(pawn) != DRY:
                hunters += shark
            if steps:
                hunters *= 0.03 * float(ONLY_BY_DIVING - steps)
            outlook.mishap += hunters * worth

    def _threaten(self, board: Board, cell: i64) -> None:
        """SharedFeatures what each animal could take here, and forgets the cell."""
        is_guarded = board.has_swimmer(cell) and board.is_guarded(cell)
        for seat in range(board.players):
            wet, crew = self._wet[cell * SEATS + seat], self._crew[cell * SEATS + seat]
            if not wet and not crew:
                continue
            self._wet[cell * SEATS + seat] = self._crew[cell * SEATS + seat] = 0.0
            outlook = self.seats[seat]
            # Rivals think twice about a cell that they share.
            shared = (self._exposed[cell] - wet - crew) / (wet + crew)
            keen = max(1.0 - shared / float(board.players - 1), 0.15)
            for beside in BESIDE[cell]:
                if board.is_land(beside):
                    self._offshore[beside * SEATS + seat] += keen * (wet + crew)
            if not is_guarded:
                self._stalk(board, outlook, SHARK, cell, keen * wet)
                self._stalk(board, outlook, OCTOPUS, cell, keen * crew * _CAPSIZING)
                self._stalk(board, outlook, MONSTER, cell, keen * (wet + crew))
            elif board.predator(cell) != NONE:
                self._stalk(board, outlook, DOLPHIN, cell, keen * wet)
        self._exposed[cell] = 0.0

    def _stalk(self, board: Board, outlook: Outlook, animal: i64, cell: i64, loss: float) -> None:
        if loss and self.animals[animal]:
            steps = max(self._distances.near(animal, cell), 1)
            place = animal * ONLY_BY_DIVING + steps - 1
            outlook.prey[place] = max(outlook.prey[place], loss)
            outlook.stalked += loss * odds_of_reaching(board, animal, steps)

    def _undermine(self, board: Board) -> None:
        """What sinking a hex within the next round would cost each seat. Forgets the hexes."""
        last = kind_of(board.hexes[min(board.players, len(board.hexes)) - 1])
        terrain: i64 = NONE
        whirlpool, inland = 0.0, _ALONE[self._distances.inland]
        for piece in board.hexes:
            cell = cell_of(piece)
            if terrain < kind_of(piece) <= last:
                terrain = kind_of(piece)
                whirlpool = odds_of_showing(board, terrain, WHIRLPOOL)
            setback = _ALONE[self._distances.alone[cell]] - inland
            for seat in range(board.players):
                offshore = self._offshore[cell * SEATS + seat]
                self._offshore[cell * SEATS + seat] = 0.0
                if kind_of(piece) <= last and (offshore or board.dry(cell)):
                    outlook = self.seats[seat]
                    loss = whirlpool * offshore + setback * float(board.dry_of(seat, cell))
                    outlook.engulfed = max(outlook.engulfed, whirlpool * offshore)
                    outlook.undermined = max(outlook.undermined, loss)

    def _sum_up(self, board: Board, outlook: Outlook) -> None:
        """A spin strikes one cell only: the best within its reach."""
        for animal in range(ANIMAL_COUNT):
            worst = risk = 0.0
            for steps in range(ONLY_BY_DIVING):
                worst = max(worst, outlook.prey[animal * ONLY_BY_DIVING + steps])
                risk += odds_of_spinning(board, animal, steps + 1) * worst
            outlook.risks[animal] = risk
            outlook.risk += risk
        # Nobody is saved without taking risks, and worths allow for the usual ones.
        outlook.expected = (
            float(outlook.saved)
            + outlook.worth
            + outlook.berths
            + 0.3 * outlook.lift
            + outlook.windfall
            - 0.25 * outlook.riding
            - 0.3 * (outlook.undermined + outlook.engulfed)
            - outlook.mishap
            - 0.45 * outlook.risk
            - 0.05 * outlook.stalked
        )
        if board.phase is Phase.PLACING:
            outlook.expected += _UNPLACED * float(board.rules.pawns - outlook.in_play)
