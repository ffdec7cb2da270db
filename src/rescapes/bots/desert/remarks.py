"""What a bot says of its plan."""

from collections.abc import Sequence
from functools import reduce

from rescapes.bots.config import Remark
from rescapes.bots.desert.search.hidden_tiles import HiddenTiles, part_cells
from rescapes.bots.desert.search.pruning import exposed
from rescapes.core.primitives.bits import NONE, bit, count, has, lowest
from rescapes.core.primitives.moves import first_of, seat_of, second_of, verb_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.queries import after
from rescapes.games.desert.rules import notation
from rescapes.games.desert.rules.components import (
    ALL_PARTS,
    EQUIPMENT,
    PARTS,
    STORM_CARDS,
    WATER_CARRIER,
)
from rescapes.games.desert.rules.grid import CELLS
from rescapes.games.desert.rules.state import DesertState


def remark(desert: DesertState, moves: Sequence[int]) -> Remark | None:
    end = reduce(after, moves, desert)
    if end.outcome is not None:
        return Remark("taking_off", {}) if end.outcome.winners else None
    hidden_tiles, seat = HiddenTiles(), seat_of(moves[0])
    hidden_tiles.read(end)
    own = [move for move in moves if seat_of(move) == seat]
    made = {verb_of(move): move for move in own}
    return (
        _find(end, hidden_tiles, made)
        or _water(made)
        or _trip(desert, end, hidden_tiles, seat, made)
        or _forecast(made)
        or _chore(desert, end, own, made)
    )


def _find(end: DesertState, hidden_tiles: HiddenTiles, made: dict[int, int]) -> Remark | None:
    if notation.TAKE in made:
        return Remark("taking", {"part": PARTS.say(first_of(made[notation.TAKE]))})
    if notation.PEEK in made:
        return Remark("peeking", {"cell": CELLS.say(end.peeking)})
    if notation.EXCAVATE not in made or (cell := end.excavating) == NONE:
        return None
    if parts := end.parts_on(cell):
        return Remark("uncovering", {"part": PARTS.say(lowest(parts))})
    if has(hidden_tiles.springs, cell):
        return Remark("hoping_for_a_well", {"cell": CELLS.say(cell)})
    if not has(hidden_tiles.sought, cell):
        return Remark("hoping_for_equipment", {"cell": CELLS.say(cell)})
    unseen = [part for part in range(len(PARTS)) if count(hidden_tiles.clues(part)) < 2]
    if not unseen:
        return Remark("hoping_for_the_pad", {"cell": CELLS.say(cell)})
    if len(unseen) == 1 and hidden_tiles.clues(unseen[0]) & end.excavated:
        return Remark("hoping_for_a_last_clue", {"part": PARTS.say(unseen[0])})
    return Remark("hoping_for_a_clue", {"cell": CELLS.say(cell)})


def _water(made: dict[int, int]) -> Remark | None:
    if notation.OPEN_RESERVE in made:
        return Remark("opening_the_reserve", {})
    if notation.SHIELD in made:
        return Remark("shielding", {})
    if notation.GIVE_WATER in made:
        return Remark("sharing_water", {"to": SEATS.say(first_of(made[notation.GIVE_WATER]))})
    if notation.REFILL in made:
        return Remark("refilling", {})
    return None


def _trip(
    desert: DesertState,
    end: DesertState,
    hidden_tiles: HiddenTiles,
    seat: int,
    made: dict[int, int],
) -> Remark | None:
    cell = end.pawns[seat]
    has_moved = cell != desert.pawns[seat] and made.keys() & {notation.MOVE, notation.FLY}
    if has_moved and end.taken == ALL_PARTS and has(hidden_tiles.pad, cell):
        return Remark("gathering", {"cell": CELLS.say(cell)})
    if notation.NAVIGATE in made:
        pawn = first_of(made[notation.NAVIGATE])
        return Remark("guiding", {"pawn": SEATS.say(pawn), "cell": CELLS.say(end.pawns[pawn])})
    if not has_moved:
        return None
    if has(part_cells(end), cell):
        return Remark("fetching", {"part": PARTS.say(lowest(end.parts_on(cell)))})
    if end.is_in_tunnel(seat):
        return Remark("sheltering", {"cell": CELLS.say(cell)})
    if has(hidden_tiles.springs & ~end.excavated, cell):
        return Remark("meeting_at_the_oasis", {"cell": CELLS.say(cell)})
    carrier = end.seat_with(WATER_CARRIER)
    if has(exposed(end, 0), seat) and carrier not in (NONE, seat) and end.water[carrier]:
        return Remark("asking_for_water", {"to": SEATS.say(carrier)})
    if notation.FLY in made:
        return Remark("flying", {"cell": CELLS.say(first_of(made[notation.FLY]))})
    return None


def _forecast(made: dict[int, int]) -> Remark | None:
    if notation.LOOK in made:
        return Remark("looking", {})
    if notation.BOTTOM in made:
        return Remark(
            "putting_off", {"card": STORM_CARDS.names.say(first_of(made[notation.BOTTOM]))}
        )
    if notation.SPARE in made:
        return Remark("calming", {})
    return None


def _chore(
    desert: DesertState, end: DesertState, own: list[int], made: dict[int, int]
) -> Remark | None:
    dug = sum(
        {bit(first_of(move)) for move in own if verb_of(move) in (notation.DIG, notation.BLAST)}
    )
    if freed := dug & desert.blocked & ~end.blocked:
        return Remark("unblocking", {"cell": CELLS.say(lowest(freed))})
    if dug:
        return Remark("digging", {"count": end.sand_left})
    if gift := made.get(notation.GIVE):
        card = EQUIPMENT.names.say(second_of(gift))
        return Remark("giving", {"to": SEATS.say(first_of(gift)), "card": card})
    return None
