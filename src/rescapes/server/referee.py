"""What happens at a table when someone moves or undoes. Nothing here touches the database."""

from rescapes.core.errors import IllegalMove, Problem
from rescapes.core.moves import CONTINUE, DRAW, seat_of, verb_of
from rescapes.core.state import State
from rescapes.core.words import SEATS
from rescapes.play.game import Game
from rescapes.server import windows
from rescapes.server.errors import Refused, Trouble
from rescapes.server.film import Film
from rescapes.server.schemas import Message, Result
from rescapes.server.table import Step, Table


def play(table: Table, person: int, texts: list[str]) -> Step:
    """One move, or the steps of a shortcut."""
    game = table.resume()
    moves = [game.state.parse(text) for text in texts]
    if len(moves) > 1 and not _is_shortcut(game.state, moves):
        raise IllegalMove(Problem.NOT_NOW)
    film = Film(game.state)
    for move in moves:
        if not may_play(table, game.state, person, move):
            raise Refused(Trouble.NOT_YOUR_SEAT, seat=SEATS.say(seat_of(move)))
        game.apply(game.check(move), film)
    return run_on(table, game, film, person)


def _is_shortcut(state: State, moves: list[int]) -> bool:
    """Any other run of moves might reach a draw, and choose its card."""
    return state.to_act is not None and any(
        shortcut.steps == moves for shortcut in state.box.guide.shortcuts(state)
    )


def may_play(table: Table, state: State, person: int, move: int) -> bool:
    """A window in a bot's turn waits for people, so any of them with a move there can close it."""
    if verb_of(move) == DRAW or table.person_at(seat_of(move)) == person:
        return True
    return (
        verb_of(move) == CONTINUE
        and seat_of(move) == state.active
        and table.person_at(state.active) is None
        and person in windows.persons_with_a_move(table, state)
    )


def advance(table: Table, game: Game, move: int) -> Step:
    """Make a bot's move, then the draws and quiet windows that follow."""
    film = Film(game.state)
    game.apply(move, film)
    return run_on(table, game, film, None)


def run_on(table: Table, game: Game, film: Film, person: int | None) -> Step:
    state = game.state
    while True:
        if state.is_chance and game.dealer is not None:
            game.apply(game.dealer.deal(state, game.drawn), film)
        elif state.at_window and not windows.stays_open(table, state):
            game.close_window(film)
        else:
            break
    step = Step(
        number=table.progress.steps,
        person=person,
        moves=[state.text(move) for move in game.history],
        events=[Message(code=frame.code, args=frame.args) for frame in film.frames],
    )
    progress = table.progress
    progress.steps += 1
    progress.log_length += len(step.events)
    progress.frames = film.frames
    _settle(table, game)
    progress.undo_by = _undo_by(table, step, progress.undo_by)
    return step


def undo(table: Table, person: int, steps: list[Step]) -> None:
    """Take back the person's last move, with whatever bots have played since."""
    progress = table.progress
    if progress.undo_by != person:
        raise Refused(Trouble.NOTHING_TO_UNDO)
    kept = steps[: max(step.number for step in steps if step.person == person)]
    progress.steps = len(kept)
    progress.log_length = sum(len(step.events) for step in kept)
    progress.frames = []
    _settle(table, table.replay(kept))
    progress.undo_by = None
    for step in kept:
        progress.undo_by = _undo_by(table, step, progress.undo_by)


def _settle(table: Table, game: Game) -> None:
    table.version += 1
    progress = table.progress
    progress.position = game.state.position()
    progress.drawn = dict(game.drawn)
    outcome = game.outcome
    progress.outcome = outcome and Result(winners=list(outcome.winners), reason=outcome.reason)


def _undo_by(table: Table, step: Step, before: int | None) -> int | None:
    """Undo stops at a draw, a bot's move and the end, unless the table is for practice."""
    if table.setting.practice:
        return before if step.person is None else step.person
    has_draw = any(move.startswith("draw ") for move in step.moves)
    return None if has_draw or table.progress.outcome else step.person
