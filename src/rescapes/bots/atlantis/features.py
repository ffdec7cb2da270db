"""What a strong player notices: its own pawns, each rival's, and the table as a whole."""

import math
from typing import Final

from mypy_extensions import i64, mypyc_attr

from rescapes.bots.atlantis.appraisal import Outlooks
from rescapes.bots.atlantis.outlook import SEATS, WHEREABOUTS, Outlook
from rescapes.bots.sheet import Sheet
from rescapes.games.atlantis.board import Board, Phase
from rescapes.games.atlantis.components import ANIMAL_COUNT, MONSTER, SHARK, SYMBOL_COUNT

SEAT_FEATURES: Final = 49
TABLE_FEATURES: Final = 34
RIVALS: Final = SEATS - 1

_A_PAWN: Final = 0.9  # In log odds.


@mypyc_attr(acyclic=True)
class Features:
    def __init__(self) -> None:
        self.outlooks = Outlooks()

    def write(self, board: Board, seat: i64, sheet: Sheet) -> float:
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
        hunch = _A_PAWN * own.expected - math.log(rivalry)
        _write_seat(own, leader, 0, board.players - 1, sheet)
        own_spin: i64 = 1 if board.active == seat else 0
        rival = seat
        for place in range(1, board.players):
            rival = board.seat_after(rival)
            _write_seat(seats[rival], own, place, own_spin + place - 1, sheet)
        sheet.blank((SEATS - board.players) * SEAT_FEATURES)
        self._write_table(board, seat, sheet)
        self._write_race(board, seat, hunch, sheet)
        return hunch

    def _write_table(self, board: Board, seat: i64, sheet: Sheet) -> None:
        sheet.put(1.0)
        sheet.flag(board.phase is Phase.PLACING)
        sheet.flag(board.phase is Phase.SYMBOL)
        sheet.flag(board.active == seat)  # Its own spin comes before the rivals'.
        sheet.one_of(board.players - 2, 3)
        sheet.flag(board.hurricane)
        sheet.flag(board.dolphins_protect)
        sheet.one_of(board.lowest_terrain(), 3)
        sheet.amount(len(board.hexes), 0.03)
        sheet.amount(len(board.hexes), 0.1 / float(board.players))
        for animal in range(ANIMAL_COUNT):
            sheet.amount(self.outlooks.animals[animal], 0.25)
            sheet.flag(self.outlooks.animals[animal] != 0)
        hunters: i64 = 0
        for first in range(0, len(board.hidden), SYMBOL_COUNT):
            hunters += board.hidden[first + SHARK] + board.hidden[first + MONSTER]
        sheet.amount(hunters, 0.1)
        sheet.amount(len(board.boats), 0.2)
        sheet.amount(board.quiet_turns, 0.05 / float(board.players))

    def _write_race(self, board: Board, seat: i64, hunch: float, sheet: Sheet) -> None:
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
        sheet.put(0.4 * hunch)
        sheet.put(hunch / doubt)
        sheet.put(0.3 * doubt)
        sheet.put(_squashed(float(own.saved - ceiling)))
        sheet.put(_squashed(float(own.saved + own.in_play - best)))
        if board.hurricane and board.phase is not Phase.PLACING:
            sheet.put(4.0 / (4.0 + own.points))
            sheet.put(4.0 / (4.0 + soonest))
            sheet.put(_squashed(0.3 * (soonest - own.points)))
            sheet.put(float(own.saved - best) * 3.0 / (4.0 + min(soonest, own.points)))
        else:
            sheet.blank(4)


def _write_seat(outlook: Outlook, versus: Outlook, place: i64, spins: i64, sheet: Sheet) -> None:
    """Its rivals have `spins` spins before the seat can move out of harm's way."""
    sheet.put(1.0)
    sheet.flag(place == 1)
    sheet.amount(place, 0.3)
    sheet.amount(outlook.saved, 0.2)
    sheet.amount(outlook.in_play, 0.15)
    sheet.flag(outlook.in_play == 0)
    sheet.put(0.25 * outlook.worth)
    sheet.put(0.4 * outlook.at_sea)
    sheet.put(0.025 * outlook.points)
    sheet.put(0.5 * (outlook.expected - versus.expected))
    sheet.amount(outlook.saved - versus.saved, 0.3)
    sheet.amount(outlook.in_play - versus.in_play, 0.3)
    sheet.put(_squashed(float(outlook.saved + outlook.in_play - versus.saved)))
    sheet.put(0.05 * (outlook.points - versus.points))
    for where in range(WHEREABOUTS):
        sheet.amount(outlook.whereabouts[where], 0.2)
    sheet.amount(outlook.passengers, 0.3)
    sheet.amount(outlook.guarded, 0.3)
    sheet.amount(outlook.near_dolphins, 0.15)
    sheet.amount(outlook.delay, 0.1)
    sheet.put(outlook.berths)
    for risk in outlook.risks:
        sheet.put(2.0 * risk)
    sheet.put(2.0 * outlook.risk)
    sheet.put(outlook.stalked)
    sheet.put(2.0 * outlook.windfall)
    sheet.put(2.0 * outlook.mishap)
    sheet.put(2.0 * outlook.loose_berths)
    sheet.put(2.0 * outlook.riding)
    sheet.put(3.0 * outlook.lift)
    sheet.amount(outlook.furthest, 0.15)
    sheet.put(2.0 * outlook.undermined)
    sheet.put(3.0 * outlook.engulfed)
    sheet.amount(spins, outlook.risk)
    sheet.amount(spins, outlook.undermined)
    sheet.amount(spins, 0.5 * outlook.berths)


def _squashed(lead: float) -> float:
    return lead / (2.0 + abs(lead))
