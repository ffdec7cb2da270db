"""What a bot says of its plan."""

from collections.abc import Sequence
from functools import reduce

from rescapes.bots.desert.finds import Finds, part_cells
from rescapes.bots.desert.leash import exposed
from rescapes.bots.mind import Remark
from rescapes.core.bits import NONE, bit, count, has, lowest
from rescapes.core.moves import first_of, seat_of, second_of, verb_of
from rescapes.core.questions import after
from rescapes.core.words import SEATS
from rescapes.games.desert import words
from rescapes.games.desert.components import (
    ALL_PARTS,
    EQUIPMENT,
    PARTS,
    STORM_CARDS,
    WATER_CARRIER,
)
from rescapes.games.desert.grid import CELLS
from rescapes.games.desert.state import DesertState


def remark(desert: DesertState, moves: Sequence[int]) -> Remark | None:
    end = reduce(after, moves, desert)
    if end.outcome is not None:
        return Remark("taking_off", {}) if end.outcome.winners else None
    finds, seat = Finds(), seat_of(moves[0])
    finds.read(end)
    own = [move for move in moves if seat_of(move) == seat]
    made = {verb_of(move): move for move in own}
    return (
        _find(end, finds, made)
        or _water(made)
        or _trip(desert, end, finds, seat, made)
        or _forecast(made)
        or _chore(desert, end, own, made)
    )


def _find(end: DesertState, finds: Finds, made: dict[int, int]) -> Remark | None:
    if words.TAKE in made:
        return Remark("taking", {"part": PARTS.say(first_of(made[words.TAKE]))})
    if words.PEEK in made:
        return Remark("peeking", {"cell": CELLS.say(end.peeking)})
    if words.EXCAVATE not in made or (cell := end.excavating) == NONE:
        return None
    if parts := end.parts_on(cell):
        return Remark("uncovering", {"part": PARTS.say(lowest(parts))})
    if has(finds.springs, cell):
        return Remark("hoping_for_a_well", {"cell": CELLS.say(cell)})
    if not has(finds.sought, cell):
        return Remark("hoping_for_equipment", {"cell": CELLS.say(cell)})
    unseen = [part for part in range(len(PARTS)) if count(finds.clues(part)) < 2]
    if not unseen:
        return Remark("hoping_for_the_pad", {"cell": CELLS.say(cell)})
    if len(unseen) == 1 and finds.clues(unseen[0]) & end.excavated:
        return Remark("hoping_for_a_last_clue", {"part": PARTS.say(unseen[0])})
    return Remark("hoping_for_a_clue", {"cell": CELLS.say(cell)})


def _water(made: dict[int, int]) -> Remark | None:
    if words.OPEN_RESERVE in made:
        return Remark("opening_the_reserve", {})
    if words.SHIELD in made:
        return Remark("shielding", {})
    if words.GIVE_WATER in made:
        return Remark("sharing_water", {"to": SEATS.say(first_of(made[words.GIVE_WATER]))})
    if words.REFILL in made:
        return Remark("refilling", {})
    return None


def _trip(
    desert: DesertState, end: DesertState, finds: Finds, seat: int, made: dict[int, int]
) -> Remark | None:
    cell = end.pawns[seat]
    has_moved = cell != desert.pawns[seat] and made.keys() & {words.MOVE, words.FLY}
    if has_moved and end.taken == ALL_PARTS and has(finds.pad, cell):
        return Remark("gathering", {"cell": CELLS.say(cell)})
    if words.NAVIGATE in made:
        pawn = first_of(made[words.NAVIGATE])
        return Remark("guiding", {"pawn": SEATS.say(pawn), "cell": CELLS.say(end.pawns[pawn])})
    if not has_moved:
        return None
    if has(part_cells(end), cell):
        return Remark("fetching", {"part": PARTS.say(lowest(end.parts_on(cell)))})
    if end.is_in_tunnel(seat):
        return Remark("sheltering", {"cell": CELLS.say(cell)})
    if has(finds.springs & ~end.excavated, cell):
        return Remark("meeting_at_the_oasis", {"cell": CELLS.say(cell)})
    carrier = end.seat_with(WATER_CARRIER)
    if has(exposed(end, 0), seat) and carrier not in (NONE, seat) and end.water[carrier]:
        return Remark("asking_for_water", {"to": SEATS.say(carrier)})
    if words.FLY in made:
        return Remark("flying", {"cell": CELLS.say(first_of(made[words.FLY]))})
    return None


def _forecast(made: dict[int, int]) -> Remark | None:
    if words.LOOK in made:
        return Remark("looking", {})
    if words.BOTTOM in made:
        return Remark("putting_off", {"card": STORM_CARDS.names.say(first_of(made[words.BOTTOM]))})
    if words.SPARE in made:
        return Remark("calming", {})
    return None


def _chore(
    desert: DesertState, end: DesertState, own: list[int], made: dict[int, int]
) -> Remark | None:
    dug = sum({bit(first_of(move)) for move in own if verb_of(move) in (words.DIG, words.BLAST)})
    if freed := dug & desert.blocked & ~end.blocked:
        return Remark("unblocking", {"cell": CELLS.say(lowest(freed))})
    if dug:
        return Remark("digging", {"count": end.sand_left})
    if gift := made.get(words.GIVE):
        card = EQUIPMENT.names.say(second_of(gift))
        return Remark("giving", {"to": SEATS.say(first_of(gift)), "card": card})
    return None
