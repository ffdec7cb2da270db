"""What a strong player notices: its own pawns, each rival's, and the table as a whole."""

import math
from typing import Final

from mypy_extensions import i64, mypyc_attr

from rescapes.bots.atlantis.search.evaluation import Outlooks
from rescapes.bots.atlantis.search.outlook import SEATS, WHEREABOUTS, Outlook
from rescapes.bots.search.feature_buffer import FeatureBuffer
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.components import ANIMAL_COUNT, MONSTER, SHARK, SYMBOL_COUNT

SEAT_FEATURES: Final = 49
TABLE_FEATURES: Final = 34
RIVALS: Final = SEATS - 1

_A_PAWN: Final = 0.9  # In log odds.


@mypyc_attr(acyclic=True)
class Features:
    def __init__(self) -> None:
        self.outlooks = Outlooks()

    def write(self, board: Board, seat: i64, buffer: FeatureBuffer) -> float:
        self.outlooks.work_out(board)
        seats = self.outlooks.seats
        own = seats[seat]
        leader = seats[board.seat_after(seat)]
        rivalry = 0.0
        for other in range(board.players):
            if other != seat:
                rivalry += math.exp(_A_PAWN * seats[other].expected)
                if seats[other].expected > leader.expected:
                    leader = seats[other]
        heuristic_value = _A_PAWN * own.expected - math.log(rivalry)
        _write_seat(own, leader, 0, board.players - 1, buffer)
        own_spin: i64 = 1 if board.active == seat else 0
        rival = seat
        for place in range(1, board.players):
            rival = board.seat_after(rival)
            _write_seat(seats[rival], own, place, own_spin + place - 1, buffer)
        buffer.blank((SEATS - board.players) * SEAT_FEATURES)
        self._write_table(board, seat, buffer)
        self._write_race(board, seat, heuristic_value, buffer)
        return heuristic_value

    def _write_table(self, board: Board, seat: i64, buffer: FeatureBuffer) -> None:
        buffer.put(1.0)
        buffer.flag(board.phase is Phase.PLACING)
        buffer.flag(board.phase is Phase.SYMBOL)
        buffer.flag(board.active == seat)  # Its own spin comes before the rivals'.
        buffer.one_of(board.players - 2, 3)
        buffer.flag(board.hurricane)
        buffer.flag(board.dolphins_protect)
        buffer.one_of(board.lowest_terrain(), 3)
        buffer.amount(len(board.hexes), 0.03)
        buffer.amount(len(board.hexes), 0.1 / float(board.players))
        for animal in range(ANIMAL_COUNT):
            buffer.amount(self.outlooks.animals[animal], 0.25)
            buffer.flag(self.outlooks.animals[animal] != 0)
        hunters: i64 = 0
        for first in range(0, len(board.hidden), SYMBOL_COUNT):
            hunters += board.hidden[first + SHARK] + board.hidden[first + MONSTER]
        buffer.amount(hunters, 0.1)
        buffer.amount(len(board.boats), 0.2)
        buffer.amount(board.quiet_turns, 0.05 / float(board.players))

    def _write_race(
        self, board: Board, seat: i64, heuristic_value: float, buffer: FeatureBuffer
    ) -> None:
        """A lead counts for more as the end nears, and the hurricane can bring that forward."""
        own = self.outlooks.seats[seat]
        best: i64 = 0
        ceiling: i64 = 0
        soonest = 99.0
        for other in range(board.players):
            rival = self.outlooks.seats[other]
            if other != seat:
                best = max(best, rival.saved)
                ceiling = max(ceiling, rival.saved + rival.in_play)
                if rival.saved or rival.in_play:
                    soonest = min(soonest, rival.points)
        doubt = math.sqrt(1.0 + float(len(board.pawns)) / float(board.players))
        buffer.put(0.4 * heuristic_value)
        buffer.put(heuristic_value / doubt)
        buffer.put(0.3 * doubt)
        buffer.put(_squashed(float(own.saved - ceiling)))
        buffer.put(_squashed(float(own.saved + own.in_play - best)))
        if board.hurricane and board.phase is not Phase.PLACING:
            buffer.put(4.0 / (4.0 + own.points))
            buffer.put(4.0 / (4.0 + soonest))
            buffer.put(_squashed(0.3 * (soonest - own.points)))
            buffer.put(float(own.saved - best) * 3.0 / (4.0 + min(soonest, own.points)))
        else:
            buffer.blank(4)


def _write_seat(
    outlook: Outlook, versus: Outlook, place: i64, spins: i64, buffer: FeatureBuffer
) -> None:
    """Its rivals have `spins` spins before the seat can move out of harm's way."""
    buffer.put(1.0)
    buffer.flag(place == 1)
    buffer.amount(place, 0.3)
    buffer.amount(outlook.saved, 0.2)
    buffer.amount(outlook.in_play, 0.15)
    buffer.flag(outlook.in_play == 0)
    buffer.put(0.25 * outlook.worth)
    buffer.put(0.4 * outlook.at_sea)
    buffer.put(0.025 * outlook.points)
    buffer.put(0.5 * (outlook.expected - versus.expected))
    buffer.amount(outlook.saved - versus.saved, 0.3)
    buffer.amount(outlook.in_play - versus.in_play, 0.3)
    buffer.put(_squashed(float(outlook.saved + outlook.in_play - versus.saved)))
    buffer.put(0.05 * (outlook.points - versus.points))
    for where in range(WHEREABOUTS):
        buffer.amount(outlook.whereabouts[where], 0.2)
    buffer.amount(outlook.passengers, 0.3)
    buffer.amount(outlook.guarded, 0.3)
    buffer.amount(outlook.near_dolphins, 0.15)
    buffer.amount(outlook.delay, 0.1)
    buffer.put(outlook.berths)
    for risk in outlook.risks:
        buffer.put(2.0 * risk)
    buffer.put(2.0 * outlook.risk)
    buffer.put(outlook.stalked)
    buffer.put(2.0 * outlook.windfall)
    buffer.put(2.0 * outlook.mishap)
    buffer.put(2.0 * outlook.loose_berths)
    buffer.put(2.0 * outlook.riding)
    buffer.put(3.0 * outlook.lift)
    buffer.amount(outlook.furthest, 0.15)
    buffer.put(2.0 * outlook.undermined)
    buffer.put(3.0 * outlook.engulfed)
    buffer.amount(spins, outlook.risk)
    buffer.amount(spins, outlook.undermined)
    buffer.amount(spins, 0.5 * outlook.berths)


def _squashed(lead: float) -> float:
    return lead / (2.0 + abs(lead))
