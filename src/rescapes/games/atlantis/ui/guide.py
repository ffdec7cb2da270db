"""How the game is played by touch."""

from collections.abc import Iterable, Sequence
from typing import cast

from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import first_of, seat_of, second_of, verb_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.queries import after
from rescapes.core.ui.guide import Guide, Picks, Prompt, Shortcut, named
from rescapes.games.atlantis.rules import legal_moves, notation, sinking, spinner, turn
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.components import (
    ANIMAL_SPUN,
    ANIMALS,
    BESIDE,
    CELLS,
    CORAL_AT,
    DIVE,
    DOLPHIN,
    RESULTS,
    STEPS_SPUN,
    TERRAINS,
)
from rescapes.games.atlantis.rules.pieces import DRY, cell_of, pawn_at, stance_of
from rescapes.games.atlantis.rules.state import AtlantisState
from rescapes.games.atlantis.ui import picks
from rescapes.games.atlantis.ui.journeys import journeys
from rescapes.games.atlantis.ui.picks import boat_pick, cell_pick, pawn_pick
from rescapes.games.atlantis.ui.scene import AtlantisFacts, Terrain

_FREE = (notation.PLACE, notation.SINK, notation.EVACUATE, notation.SEND)


class AtlantisGuide(Guide[AtlantisState]):
    def picks(self, state: AtlantisState, move: int) -> Picks:
        """A piece, then where it goes. After a sinking or a spin, a lone piece needs no touch."""
        first, second = first_of(move), second_of(move)
        match verb_of(move):
            case notation.PLACE | notation.SINK:
                return [[cell_pick(first)]]
            case notation.EVACUATE:
                pawn = pawn_pick(pawn_at(first, state.sinking, DRY))
                is_alone = len(_evacuees(state)) == 1
                return [[cell_pick(second)]] if is_alone else [[pawn], [cell_pick(second)]]
            case notation.SEND:
                animal = f"animal:{ANIMALS.say(ANIMAL_SPUN[state.spin])}:{CELLS.say(first)}"
                is_alone = len(set(spinner.animals_spun(state))) == 1
                return [[cell_pick(second)]] if is_alone else [[animal], [cell_pick(second)]]
            case notation.SAIL:
                return [[boat_pick(first)], [cell_pick(second)]]
        return [[pawn_pick(picks.pawn_before(move))], [picks.target_pick(move)]]

    def cost(self, state: AtlantisState, move: int) -> int:
        return int(verb_of(move) not in _FREE)

    def is_precious(self, state: AtlantisState, move: int) -> bool:
        """A place in a boat, which a second touch on the same pawn would otherwise give up."""
        return verb_of(move) == notation.OVERBOARD

    def is_fatal(self, state: AtlantisState, move: int) -> bool:
        """Whether the move loses one of the player's own pawns."""
        if state.is_chance:
            return False
        seat, following = seat_of(move), after(state, move)
        is_anyone_gone = len(following.pawns) < len(state.pawns)
        return is_anyone_gone and _lost(following, seat) > _lost(state, seat)

    def is_harmful(self, state: AtlantisState, move: int) -> bool:
        """An animal or a sinking that puts one's own pawns in the sea, when another need not."""
        if verb_of(move) not in (notation.SEND, notation.SINK) or not _ducks_own(state, move):
            return False
        return not all(_ducks_own(state, other) for other in state.legal_moves())

    def shortcuts(self, state: AtlantisState) -> list[Shortcut]:
        return list(journeys(state)) if state.points else []

    def meant(self, state: AtlantisState, picks: Sequence[str]) -> str | None:
        pieces = [p.split(":") for p in picks if not p.startswith(("cell:", "coral:"))]
        to = next(reversed(named(picks, "cell")), "")
        to_coral = bool(named(picks, "coral"))
        move = _piece_move(state, pieces[0], to, to_coral) if pieces else _cell_move(state, to)
        return move and f"{SEATS.say(state.active)} {move}"

    def prompt(self, state: AtlantisState) -> Prompt:
        seat = SEATS.say(state.active)
        match state.phase:
            case Phase.PLACING:
                return Prompt("place", {"seat": seat, "left": _to_place(state, state.active)})
            case Phase.SINKING:
                terrain = TERRAINS.say(state.lowest_terrain())
                return Prompt("sink", {"seat": seat, "terrain": terrain})
            case Phase.EVACUATION:
                code = "evacuate" if state.is_land(sinking.refuges(state)[0]) else "put_to_sea"
                cell, left = CELLS.say(state.sinking), state.dry(state.sinking)
                return Prompt(code, {"seat": seat, "cell": cell, "left": left})
            case Phase.ANIMAL:
                animal, steps = ANIMALS.say(ANIMAL_SPUN[state.spin]), STEPS_SPUN[state.spin]
                if steps == DIVE:
                    return Prompt("dive", {"seat": seat, "animal": animal})
                return Prompt("send", {"seat": seat, "animal": animal, "steps": steps})
        return Prompt("move", {"seat": seat, "points": state.points})

    def facts(self, state: AtlantisState) -> AtlantisFacts:
        seats = {SEATS.say(seat): seat for seat in range(state.players)}
        lairs = sorted(set(map(cell_of, state.animals)))
        has_land = len(state.hexes) > 0
        return {
            "spinner": [RESULTS.say(result) for result in state.rules.sectors],
            "scores": {name: state.score(seat) for name, seat in seats.items()},
            "lost": {name: _lost(state, seat) for name, seat in seats.items()},
            "to_place": {name: _to_place(state, seat) for name, seat in seats.items()},
            "suggested": None if state.turn else CELLS.say(_suggested(state)),
            "captains": {
                CELLS.say(boat): [name for name in seats if state.may_sail(seats[name], boat)]
                for boat in state.boats
            },
            "symbols_left": {name: sum(state.pool(n)) for name, n in TERRAINS.numbers.items()},
            "sinks_next": cast(Terrain, TERRAINS.say(state.lowest_terrain())) if has_land else None,
            "deadly": [
                CELLS.say(c) for c in lairs if state.predator(c) != NONE and not state.is_guarded(c)
            ],
            "guarded": [CELLS.say(c) for c in lairs if not spinner.may_stop(state, c)],
            "turns_to_stalemate": None if has_land else turn.turns_to_stalemate(state),
        }


def _to_place(board: Board, seat: int) -> int:
    return 0 if board.turn else board.rules.pawns - len(board.pawns_of(seat))


def _lost(board: Board, seat: int) -> int:
    return (
        board.rules.pawns - _to_place(board, seat) - len(board.pawns_of(seat)) - board.score(seat)
    )


def _ducks_own(state: AtlantisState, move: int) -> bool:
    seat, following = seat_of(move), after(state, move)
    # The player gives any room on land to their own pawns first.
    while following.phase is Phase.EVACUATION and following.dry_of(seat, following.sinking):
        own = (one for one in following.legal_moves() if first_of(one) == seat)
        following = after(following, next(own))
    return _swimmers(following, seat) > _swimmers(state, seat)


def _swimmers(board: Board, seat: int) -> int:
    return sum(stance_of(pawn) != DRY for pawn in board.pawns_of(seat))


def _evacuees(board: Board) -> list[int]:
    return [seat for seat in range(board.players) if board.dry_of(seat, board.sinking)]


def _distances(starts: Iterable[int]) -> dict[int, int]:
    steps = dict.fromkeys(starts, 0)
    frontier = list(steps)
    for cell in frontier:
        for beside in BESIDE[cell]:
            if beside not in steps:
                steps[beside] = steps[cell] + 1
                frontier.append(beside)
    return steps


_TO_CORAL = _distances(cell for cell, coral in enumerate(CORAL_AT) if coral != NONE)


def _suggested(board: Board) -> int:
    """Near a boat and out of the crowd, since full hexes block the way; then near coral."""
    to_boat = _distances(board.boats)
    free = [cell for cell in map(cell_of, board.hexes) if legal_moves.may_place(board, cell)]
    return min(free, key=lambda c: (to_boat.get(c, 0) + board.dry(c), _TO_CORAL[c], c))


def _cell_move(board: Board, to: str) -> str | None:
    """What touching a cell alone asks for."""
    if to not in CELLS.numbers:
        return None
    cell = CELLS.numbers[to]
    match board.phase:
        case Phase.PLACING:
            return f"place {to}"
        case Phase.EVACUATION:
            return f"evacuate {SEATS.say(_evacuees(board)[0])} {to}"
        case Phase.ANIMAL:
            animals = set(map(cell_of, spinner.animals_spun(board)))
            return f"send {CELLS.say(animals.pop()) if len(animals) == 1 else to} {to}"
        case Phase.MOVEMENT if not board.is_land(cell) or board.points:
            return f"move {to} {to}"
    return f"sink {to}"


def _piece_move(board: Board, piece: list[str], to: str, to_coral: bool) -> str | None:
    """What touching a piece asks for. With no destination, any will show what holds it back."""
    name = next((word for word in piece if word in CELLS.numbers), None)
    if name is None or (to and to not in CELLS.numbers):
        return None
    if board.phase in (Phase.PLACING, Phase.SINKING) and not to:
        return _cell_move(board, name)
    cell = CELLS.numbers[name]
    target = CELLS.numbers[to] if to else BESIDE[cell][0]
    route = f"{name} {CELLS.say(target)}"
    match piece:
        case ["boat", _]:
            return f"sail {route}"
        case ["animal", _, _]:
            return f"send {route}"
        case ["pawn", owner, _] if board.phase is Phase.EVACUATION and cell == board.sinking:
            return f"evacuate {owner} {CELLS.say(target)}"
        case ["pawn", _, _] if to_coral:
            return f"land {name} aboard"
        case ["pawn", _, _] if board.is_land(target) or board.has_boat(target):
            return f"move {route}"
        case ["pawn", _, _]:
            return f"{'jump' if board.is_land(cell) else 'sail'} {route}"
        case ["swimmer", _, _, *stance] if to_coral or target == cell:
            return " ".join(["land" if to_coral else "board", name, *stance])
        case ["swimmer", _, _, *stance] if board.has(DOLPHIN, cell) and not board.is_land(target):
            return " ".join(["ride", route, *stance])
        case ["swimmer", *_]:
            return f"{'climb' if board.is_land(target) else 'swim'} {route}"
    return None
