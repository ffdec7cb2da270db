"""What a bot says of its plan."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from rescapes.bots.atlantis.search.distances import (
    FAR,
    ONLY_BY_DIVING,
    TO_LANDING,
    apart,
    nearest_landing,
)
from rescapes.bots.config import Remark
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import first_of, second_of, verb_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.queries import after
from rescapes.games.atlantis.rules import notation
from rescapes.games.atlantis.rules.components import (
    ANIMAL_SPUN,
    ANIMALS,
    BOAT,
    CELLS,
    CORAL_AT,
    CORALS,
    DOLPHIN,
    OCTOPUS,
    TERRAIN_AT,
    WHIRLPOOL,
)
from rescapes.games.atlantis.rules.pieces import DRY, cell_of, owner_of, stance_of
from rescapes.games.atlantis.rules.state import AtlantisState


def remark(board: AtlantisState, moves: Sequence[int]) -> Remark | None:
    if not moves:
        return None
    end = reduce(after, moves, board)
    if verb_of(moves[0]) == notation.SEND:
        return _on_sending(board, end, first_of(moves[0]), second_of(moves[0]))
    if verb_of(moves[0]) == notation.SINK:
        return _on_sinking(board, first_of(moves[0]))
    return _on_moving(board, end, moves)


def _on_moving(board: AtlantisState, end: AtlantisState, moves: Sequence[int]) -> Remark | None:
    seat = board.active
    made = {verb_of(move): move for move in moves}
    if notation.LAND in made:
        return Remark("coming_ashore", {"count": end.score(seat) - board.score(seat)})
    if notation.RIDE in made and _is_outward(made[notation.RIDE]):
        return Remark("riding", {"coral": _coral(made[notation.RIDE])})
    sailing = made.get(notation.SAIL)
    if sailing and end.dry_of(seat, second_of(sailing)) and _is_outward(sailing):
        return Remark("sailing", {"coral": _coral(sailing)})
    if _aboard(end, seat) > _aboard(board, seat):
        return Remark("boarding", {})
    for verb in (notation.SWIM, notation.JUMP):
        if verb in made and end.has(DOLPHIN, second_of(made[verb])):
            return Remark("meeting_a_dolphin", {})
        if verb in made and _is_outward(made[verb]) and end.has_swimmer(second_of(made[verb])):
            return Remark("swimming", {"coral": _coral(made[verb])})
    return None


def _on_sinking(board: AtlantisState, cell: int) -> Remark | None:
    pool = board.pool(TERRAIN_AT[cell])
    beside = [pawn for pawn in board.pawns if apart(cell, cell_of(pawn)) == 1]
    at_sea = [owner_of(pawn) for pawn in beside if not board.is_land(cell_of(pawn))]
    if pool[WHIRLPOOL] and at_sea and board.active not in at_sea:
        return Remark("hoping_for_a_whirlpool", {"seat": _most(at_sea)})
    evacuees = [owner_of(pawn) for pawn in board.pawns if cell_of(pawn) == cell]
    if evacuees and board.active not in evacuees:
        return Remark("dislodging", {"seat": _most(evacuees)})
    if pool[BOAT] and any(owner_of(pawn) == board.active for pawn in beside):
        return Remark("hoping_for_a_boat", {"cell": CELLS.say(cell)})
    return None


def _on_sending(board: AtlantisState, end: AtlantisState, cell: int, to: int) -> Remark | None:
    seat, animal = board.active, ANIMAL_SPUN[board.spin]
    name = ANIMALS.say(animal)
    lost = Counter(map(owner_of, board.pawns)) - Counter(map(owner_of, end.pawns))
    if victims := [owner for owner in lost.elements() if owner != seat]:
        if animal == DOLPHIN:
            return Remark("luring_the_dolphin", {"seat": _most(victims)})
        return Remark("attacking", {"seat": _most(victims), "animal": name})
    if lost:
        return None
    crew = [owner_of(p) for p in board.pawns if cell_of(p) == to and stance_of(p) == DRY]
    if animal == OCTOPUS and crew and seat not in crew:
        return Remark("capsizing", {"seat": _most(crew)})
    own = [cell_of(pawn) for pawn in end.pawns_of(seat) if not end.is_land(cell_of(pawn))]
    if animal == DOLPHIN:
        is_for_us = to in own and end.has_swimmer(to)
        return Remark("calling_a_dolphin", {}) if is_for_us else None
    rivals = [pawn for pawn in end.pawns if owner_of(pawn) != seat]
    if CORAL_AT[to] != NONE and any(nearest_landing(cell_of(pawn)) == to for pawn in rivals):
        return Remark("barring", {"animal": name, "coral": CORALS.say(CORAL_AT[to])})
    was, now = (min((apart(place, mine) for mine in own), default=FAR) for place in (cell, to))
    if was < min(now, ONLY_BY_DIVING):
        return Remark("driving_off", {"animal": name})
    return None


def _is_outward(move: int) -> bool:
    return TO_LANDING[second_of(move)] < TO_LANDING[first_of(move)]


def _coral(move: int) -> str:
    return CORALS.say(CORAL_AT[nearest_landing(second_of(move))])


def _aboard(board: AtlantisState, seat: int) -> int:
    return sum(board.dry_of(seat, boat) for boat in board.boats)


def _most(seats: list[int]) -> str:
    return SEATS.say(max(seats, key=seats.count))
