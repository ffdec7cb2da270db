"""The one way to change a table: checks who asks and at what version, then does it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import assert_never

from rescapes.core.primitives.moves import CONTINUE, verb_of
from rescapes.table import absence, bot_seats, commands, erased, referee, schemas, seating, windows
from rescapes.table.coach_schemas import SetCoach, SortErased
from rescapes.table.commands import Command
from rescapes.table.errors import Refused, Trouble
from rescapes.table.model import Step, Table
from rescapes.table.tokens import hash_token

Made = Step | list[Step] | None


@dataclass(frozen=True)
class Effects:
    """What to store, and what to answer beside the table's view."""

    is_changed: bool = True
    steps: list[Step] = field(default_factory=list)  # They end the table's history.
    is_rewound: bool = False  # Whether stored steps must make way for those.
    answer: schemas.Key | schemas.Link | None = None


def handle(table: Table, command: Command, now: float, history: Sequence[Step] = ()) -> Effects:
    """Changes `table` in place. After a refusal, read it again rather than keep it."""
    action, people = command.action, table.people
    if isinstance(action, commands.Automatic):
        return Effects(steps=_listed(_do_automatic(table, action, now)))
    if isinstance(action, commands.Entering):
        return _enter(table, command, action, now)
    code = command.attempt.secret("code")
    is_link = isinstance(action, commands.LinkSeat | commands.LinkHosting)
    answer = schemas.Link(code=code) if is_link else None
    # Before the token is checked: the first attempt may have given up its last seat.
    if command.attempt.is_repeat(people):
        return Effects(is_changed=False, answer=answer)
    person = command.credential.person(people)
    if isinstance(action, schemas.AtVersion) and action.version != table.version:
        raise Refused(Trouble.STALE_VERSION, version=table.version)
    if _is_for_the_host(action):
        seating.require_host(people, person)
    if isinstance(action, schemas.Hold) and action.hold == table.person(person).hold:
        return Effects(is_changed=False)
    command.attempt.record(people)
    absence.see(table, person, now)
    made = _do(table, action, person, now, list(history), code)
    return Effects(steps=_listed(made), is_rewound=command.needs_history, answer=answer)


def _is_for_the_host(action: commands.ByAPerson) -> bool:
    if isinstance(action, schemas.Undo):
        return action.step is not None
    return isinstance(action, SortErased | SetCoach | commands.End | commands.LinkHosting)


def _do(
    table: Table,
    action: commands.ByAPerson,
    person: int,
    now: float,
    history: list[Step],
    code: str,
) -> Made:
    match action:
        case schemas.NewMove(move=move, ask=ask):
            return referee.play(table, person, [move] if isinstance(move, str) else move, now, ask)
        case schemas.Consent():
            return referee.answer(table, person, action)
        case schemas.Undo(step=step):
            if step is None:
                referee.undo(table, person, history)
            else:
                referee.undo_entry(table, step, history)
        case SortErased(choice=choice):
            if erased.shown(table) is None:
                raise Refused(Trouble.NO_SUCH_ENTRY)
            if choice == "keep":
                return referee.keep_erased(table, history)
            referee.drop_erased(table, only_next=choice == "skip")
        case schemas.Hold(hold=hold):
            table.person(person).hold = hold
        case schemas.Trust(always_allow=always_allow):
            table.person(person).always_allow = always_allow
        case SetCoach(coach=coach):
            table.people.coach = coach
        case commands.Begin():
            table.progress.bots_wait = False
        case commands.End():
            referee.end(table)
        case commands.LinkHosting():
            table.people.host_link_hash = hash_token(code)
        case commands.LinkSeat(seat):
            seating.link(table, person, seat, code)
        case commands.HandOver(seat, kind):
            seating.hand_over(table, person, seat, kind)
        case commands.VoteForStandIns(present):
            absence.vote(table, person, present, now)
        case commands.OfferNextTable(next_table):
            table.people.next_table = next_table
        case _:
            assert_never(action)
    return None


def _do_automatic(table: Table, action: commands.Automatic, now: float) -> Made:
    match action:
        case commands.Seen(person):
            absence.see(table, person, now)
        case commands.BotsPlay(plan):
            table.progress.plan = plan
            move = bot_seats.next_move(table)
            if move is None or verb_of(move) == CONTINUE:
                return referee.pass_for_bots(table)
            return referee.play_for_bot(table, move)
        case commands.CloseWindow():
            return referee.close_window(table)
        case commands.GiveMoreTime():
            table.progress.deadline = now + windows.PATIENCE
        case _:
            assert_never(action)
    return None


def _enter(table: Table, command: Command, action: commands.Entering, now: float) -> Effects:
    """Gives a seat or the host's powers to the token's person, or else to a new one."""
    people, credential, token = table.people, command.credential, command.attempt.secret("token")
    new_key = schemas.Key(id=table.id, token=token)
    own_key = schemas.Key(id=table.id, token=credential.token)
    # The answer is this person's only token, so it is given again long after the receipt has gone.
    if any(person.token_hash == hash_token(token) for person in people.persons):
        return Effects(is_changed=False, answer=new_key)
    if command.attempt.is_repeat(people):
        credential.person(people)  # The seat may have been freed since.
        return Effects(is_changed=False, answer=own_key)
    command.attempt.record(people)
    known = credential.find(people)
    taker = seating.welcome(people, token, now) if known is None else known
    absence.see(table, taker, now)
    if isinstance(action, commands.TakeSeat):
        seating.take(table, action.seat, action.request, taker)
    else:
        seating.take_hosting(table, action.code, taker)
    absence.see(table, taker, now)  # They may have become the host.
    return Effects(answer=new_key if known is None else own_key)


def _listed(made: Made) -> list[Step]:
    return [made] if isinstance(made, Step) else made or []
