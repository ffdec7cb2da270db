"""What happens at a table when someone moves or undoes."""

from rescapes import games
from rescapes.core.engine.state import State
from rescapes.core.errors import IllegalMove, Problem
from rescapes.core.events import Event
from rescapes.core.primitives.moves import CONTINUE, DRAW, pack, seat_of, verb_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.play.game import Game
from rescapes.table import bot_seats, consent, entries, erased, lineups, real_board, windows
from rescapes.table.errors import Refused, Trouble
from rescapes.table.frames import FrameRecorder
from rescapes.table.model import Plan, Progress, Step, Table
from rescapes.table.schemas import Consent, Message, Result


def play(
    table: Table, person: int, texts: list[str], now: float, asks_bot: bool = False
) -> Step | None:
    """One move, or the steps of a shortcut. There is no step yet if others must agree first."""
    game = _resume(table)
    state = game.state
    moves = [state.parse(text) for text in texts]
    if state.is_chance and not table.by_hand:
        return _deal_on(table, game, moves, person)
    obliging = bot_seats.obliging(table, state) if asks_bot else []
    for move in moves:
        if not (seat_of(move) in obliging or _may_play(table, state, person, move)):
            raise Refused(Trouble.NOT_YOUR_SEAT, seat=SEATS.say(seat_of(move)))
    is_a_draw = len(moves) == 1 and verb_of(moves[0]) == DRAW
    if is_a_draw and (drawing := entries.awaited(table, state)) is not None:
        entries.check(drawing, moves[0])
        closing = [pack(CONTINUE, state.active)] if state.at_window else []
        return _advance(table, game, closing + moves, person)
    if len(moves) == 1:
        game.check(moves[0])
    elif not _is_shortcut(state, moves):
        raise IllegalMove(Problem.NOT_NOW)
    table.progress.paused = False
    if verb_of(moves[0]) == CONTINUE and not windows.let_go(table, state, person, now):
        return None
    return _propose(table, game, moves, person)


def _deal_on(table: Table, game: Game, moves: list[int], person: int) -> Step:
    """A record stopped just before a draw. People say when it comes, and the dealer what it is."""
    if moves != [pack(CONTINUE, game.state.active)]:
        raise IllegalMove(Problem.NOT_NOW)
    return _advance(table, game, [], person)


def play_for_bot(table: Table, move: int) -> Step | None:
    game = _resume(table)
    return _propose(table, game, [game.check(move)], None)


def pass_for_bots(table: Table) -> Step | None:
    """They have nothing to play out of turn, so they aren't asked again until the next move."""
    state = table.state()
    if not state.at_window and table.bot_at(state.awaited):
        raise IllegalMove(Problem.NO_MOVE_LEFT)
    table.progress.plan, table.progress.bots_passed = None, True
    return close_window(table) if state.at_window and not windows.waiting(table, state) else None


def answer(table: Table, person: int, reply: Consent) -> Step | None:
    game = _resume(table)
    agreed = consent.answer(table, person, reply)
    if agreed is None:
        return None
    return _advance(table, game, [game.state.parse(text) for text in agreed.steps], agreed.person)


def close_window(table: Table) -> Step:
    game = _resume(table)
    return _advance(table, game, [pack(CONTINUE, game.state.active)], None)


def end(table: Table) -> None:
    if not table.is_over:
        table.version += 1
        table.progress.ended = True
        table.progress.frames, table.progress.undo_by = [], None
        _stop_waiting(table)


def _resume(table: Table) -> Game:
    if table.progress.ended:
        raise Refused(Trouble.TABLE_ENDED)
    return table.resume()


def _is_shortcut(state: State, moves: list[int]) -> bool:
    """Any other run of moves might reach a draw, and choose its card."""
    return state.to_act is not None and any(
        shortcut.steps == moves for shortcut in games.ui(state).guide.shortcuts(state)
    )


def _may_play(table: Table, state: State, person: int, move: int) -> bool:
    """A window is the whole table's: anyone's `continue` says that they are done with it."""
    return (
        verb_of(move) == DRAW
        or table.person_at(seat_of(move)) == person
        or (state.at_window and move == pack(CONTINUE, state.active))
    )


def _propose(table: Table, game: Game, moves: list[int], person: int | None) -> Step | None:
    if consent.ask(table, game.state, moves, person):
        return None
    return _advance(table, game, moves, person)


def _advance(table: Table, game: Game, moves: list[int], person: int | None) -> Step:
    before = table.progress.position
    step = _make_step(table, game, moves, person)
    real_board.follow(table, before, person)
    return step


def _make_step(table: Table, game: Game, moves: list[int], person: int | None) -> Step:
    recorder = FrameRecorder(game.state, table.progress.position | table.reading.facts)
    plan, rest = table.progress.plan, None
    if plan is not None and person is None and plan.moves[:1] == [game.state.text(moves[0])]:
        rest = Plan(moves=plan.moves[1:])
        if plan.remark is not None:
            speaker = {"speaker": SEATS.say(seat_of(moves[0]))}
            recorder(Event(f"remark-{plan.remark.code}", plan.remark.args | speaker))
    if person is not None:
        erased.follow(table.progress, game.state, moves)
    for move in moves:
        game.apply(move, recorder)
    step = run_on(table, game, recorder, person)
    if len(step.moves) == len(moves):
        table.progress.plan = rest
    return step


def run_on(
    table: Table, game: Game, recorder: FrameRecorder, person: int | None, stay: bool = False
) -> Step:
    """Makes the draws and closes the quiet windows that follow a move, unless it is to `stay`."""
    state, progress = game.state, table.progress
    progress.bots_passed = False
    while not stay:
        if state.is_chance and game.dealer is not None:
            game.apply(game.dealer.deal(state, game.drawn), recorder)
        elif state.is_chance and not state.turn and len(state.legal_moves()) == 1:
            # Nobody need name the last tile. In play, a card that is known must still be turned.
            game.apply(state.legal_moves()[0], recorder)
        elif _is_quiet_window(table, state) and not bot_seats.deciding(table, state):
            game.close_window(recorder)
        else:
            break
    step = Step(
        number=table.progress.steps,
        person=person,
        moves=[state.text(move) for move in game.history],
        events=[Message(code=frame.code, args=frame.args) for frame in recorder.frames],
    )
    lineups.note(table)
    _count(progress, step)
    progress.frames = recorder.frames
    _settle(table, game)
    progress.paused = stay and _is_quiet_window(table, state)
    progress.undo_by = _undo_by(table, step, progress.undo_by)
    return step


def _count(progress: Progress, step: Step) -> None:
    if step.person is not None and step.events:
        progress.news_from = progress.log_length
    progress.steps += 1
    progress.log_length += len(step.events)


def _is_quiet_window(table: Table, state: State) -> bool:
    """One that closes by itself."""
    is_quiet = state.at_window and windows.reason(table, state) is None
    return is_quiet and windows.draw_beyond(table, state) is None


def undo(table: Table, person: int, steps: list[Step]) -> None:
    """Take back the person's last move, with whatever bots have played since."""
    if table.progress.undo_by != person:
        raise Refused(Trouble.NOTHING_TO_UNDO)
    number = max((s.number for s in steps if table.people.current(s.person) == person), default=0)
    if table.progress.erased:
        erased.set_aside(table.progress, steps, number)
    _take_back(table, steps, number)


def undo_entry(table: Table, number: int, steps: list[Step]) -> None:
    """Take back a wrong entry, and set aside everything since."""
    if table.progress.ended:
        raise Refused(Trouble.TABLE_ENDED)
    if not table.by_hand or all(entry.step != number for entry in entries.so_far(table, steps)):
        raise Refused(Trouble.NO_SUCH_ENTRY)
    erased.set_aside(table.progress, steps, number)
    _take_back(table, steps, number)


def _take_back(table: Table, steps: list[Step], number: int) -> None:
    real_board.hold(table)
    _go_back(table, steps[:number])
    # A wrong card's correction goes on until the right one is entered.
    if not _has_draw(steps[number]):
        real_board.catch_up(table)


def drop_erased(table: Table, only_next: bool) -> None:
    """Skips the next entry that was set aside, or forgets them all."""
    left = erased.from_next_entry(table.progress.erased)[1:] if only_next else []
    erased.leave(table.progress, left, table.progress.steps)
    real_board.catch_up(table)


def keep_erased(table: Table, steps: list[Step]) -> list[Step]:
    """Plays again what was set aside, as far as it still fits."""
    progress, made = table.progress, []
    real_board.hold(table)
    if (standing := erased.standing(progress)) < len(steps):
        _go_back(table, steps[:standing])
    left, progress.erased = progress.erased, []
    while left and (moves := erased.moves_again(table.state(), left[0])) is not None:
        person = left.pop(0).person
        if moves:
            made.append(_make_step(table, _resume(table), moves, person))
    if left and left[0].person is not None:
        left[0].is_stuck = True
    # Bots whose move no longer fits think again.
    erased.leave(progress, erased.from_next_entry(left), progress.steps)
    progress.frames = []
    real_board.catch_up(table)
    return made


def _go_back(table: Table, kept: list[Step]) -> None:
    progress = table.progress
    progress.steps = progress.log_length = 0
    progress.news_from = sum(len(step.events) for step in kept[:1])
    for step in kept:
        _count(progress, step)
    progress.frames = []
    _settle(table, table.replay(kept))
    progress.undo_by = None
    for step in kept:
        progress.undo_by = _undo_by(table, step, progress.undo_by)


def _settle(table: Table, game: Game) -> None:
    table.version += 1
    progress = table.progress
    if game.state.turn != progress.position.get("turn"):
        progress.refusals = []
    _stop_waiting(table)
    table.set_state(game.state)
    progress.for_bots = _is_quiet_window(table, game.state)
    progress.drawn = dict(game.drawn)
    outcome = game.outcome
    progress.outcome = outcome and Result(winners=list(outcome.winners), reason=outcome.reason)


def _stop_waiting(table: Table) -> None:
    progress = table.progress
    progress.asking, progress.passed, progress.deadline = None, [], None
    progress.plan, progress.bots_passed, progress.paused = None, False, False
    progress.bots_wait = False


def _undo_by(table: Table, step: Step, before: int | None) -> int | None:
    """Undo stops at another person's move; and but for practice, at a draw, a bot and the end."""
    if table.setting.practice:
        return before if step.person is None else table.people.current(step.person)
    is_final = _has_draw(step) or table.progress.outcome
    return None if is_final else table.people.current(step.person)


def _has_draw(step: Step) -> bool:
    return any(move.startswith("draw ") for move in step.moves)
