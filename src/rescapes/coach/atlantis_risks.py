"""Each Atlantis pawn's chance to be within reach of an animal or a whirlpool, this turn.

Nobody moves any more. Any hex that may sink is as likely as another, and its pawns go to the first
place allowed. A pawn is within reach if the symbol harms it, or if the animal spun could.
"""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from rescapes.coach.risks import Harm, Risks
from rescapes.core.events import Event
from rescapes.core.primitives.moves import END, first_of, pack, second_of
from rescapes.core.queries import after, play_and_tell
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.pieces import cell_of

KINDS = ["swimmers", "crew", "ashore"]

_HARMED = {"swimmer_lost": "swimmers", "crew_lost": "crew", "capsized": "crew"}


def within_reach(board: Board, _turn: int) -> Risks:
    """Once the animal has been sent, it is the next turn that matters."""
    chances: Counter[Harm] = Counter()
    if board.outcome is None and board.turn:
        present = _groups(board)
        for events, chance in _futures(board, board.turn, [], 1.0):
            chances.update(dict.fromkeys(present.intersection(_harms(events)), chance))
    return Risks(chances)


def _groups(board: Board) -> set[Harm]:
    scene = board.position()
    return {
        (kind, f"cell:{cell}")
        for field, kinds in [("swimmers", ["swimmers"]), ("pawns", ["crew", "ashore"])]
        for cells in scene[field].values()
        for cell in cells
        for kind in kinds
    }


def _futures(
    board: Board, turn: int, past: list[Event], chance: float
) -> Iterator[tuple[list[Event], float]]:
    """Every way to the turn's end, with all that the animal could do there."""
    if board.outcome is not None or board.turn != turn:
        yield past, chance
    elif board.phase is Phase.MOVEMENT:
        yield from _futures(after(board, pack(END, board.active)), turn, past, chance)
    elif board.phase is Phase.ANIMAL:
        yield past + _attacks(board), chance
    else:
        for move, odds in _ways_on(board):
            following = cast(Board, board.copy())
            events = past + play_and_tell(following, [move])
            yield from _futures(following, turn, events, chance * odds)


def _ways_on(board: Board) -> list[tuple[int, float]]:
    if board.is_chance:
        return board.chances()
    moves = board.legal_moves()[: 1 if board.phase is Phase.EVACUATION else None]
    return [(move, 1 / len(moves)) for move in moves]


def _attacks(board: Board) -> list[Event]:
    """One arrival at each pawn's cell tells for all, as does one dolphin's leaving it."""
    cells, moves = set(map(cell_of, board.pawns)), board.legal_moves()
    events: list[Event] = []
    for end_of in (first_of, second_of):
        by_cell = dict(zip(map(end_of, moves), moves, strict=True))
        for cell in cells & by_cell.keys():
            board.copy().apply_and_report(by_cell[cell], events.append)
    return events


def _harms(events: list[Event]) -> Iterator[Harm]:
    """Pawns that the sinking drops into the sea are shown on the hex where they stand now."""
    dropped: dict[str, str] = {}
    for code, told in events:
        if code == "put_to_sea" or (code == "sank" and told["swimmers"]):
            dropped[str(told.get("to", told["cell"]))] = f"cell:{told['cell']}"
        elif code in _HARMED:
            yield _HARMED[code], f"cell:{told['cell']}"
            if code == "swimmer_lost" and told["cell"] in dropped:
                yield "ashore", dropped[str(told["cell"])]
