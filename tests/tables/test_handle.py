"""The table's two functions, with no host: the test holds the table and gives the time."""

import json

import pytest

from rescapes.table import absence, commands, jobs, schemas, windows
from rescapes.table.bot_catalogue import BotCatalogue
from rescapes.table.coach_schemas import SetCoach
from rescapes.table.commands import Command
from rescapes.table.create import open_table
from rescapes.table.errors import Refused
from rescapes.table.handling import handle
from rescapes.table.idempotency import Attempt
from rescapes.table.jobs import Audience, next_job
from rescapes.table.thinking import plan_for
from rescapes.table.tokens import Credential, hash_token
from tests.server.test_multiplayer import DANGER

NOW = 1e9


def holding(token):
    return Credential(token, hash_token(token))


HOST = holding("host")


def table_of(position, *seats):
    record = f"rescapes 1\ngame island\nposition {json.dumps(position)}"
    request = schemas.NewTable(record=record, seats=list(seats), seed=1)
    return open_table(request, BotCatalogue(), schemas.Key(id="t", token="host"), NOW)[0]


def join(table):
    return holding(
        handle(table, Command(commands.TakeSeat(1, schemas.TakeSeat())), NOW).answer.token
    )


def play(table, who, move):
    return handle(table, Command(schemas.NewMove(version=table.version, move=move), who), NOW)


def refusal(table, action, who, now=NOW):
    with pytest.raises(Refused) as caught:
        handle(table, Command(action, who), now)
    return caught.value.code


def test_the_token_is_checked_first_then_the_version_then_the_seat():
    table = table_of({}, "human", "open")
    guest, stale = join(table), schemas.NewMove(version=99, move="p1 end")
    assert refusal(table, stale, holding("stranger")) == "no_token"
    assert refusal(table, stale, guest) == "stale_version"
    assert refusal(table, stale.model_copy(update={"version": 1}), guest) == "not_your_seat"


@pytest.mark.parametrize(
    "action",
    [
        commands.End(),
        commands.LinkHosting(),
        SetCoach(coach=False),
        schemas.Undo(version=1, step=0),
    ],
)
def test_some_things_are_for_the_host_alone(action):
    table = table_of({}, "human", "open")
    assert refusal(table, action, join(table)) == "host_only"


def test_a_repeat_gets_its_answer_and_has_nothing_to_store():
    table = table_of({}, "human", "open")
    command = Command(commands.LinkSeat(0), HOST, Attempt("a key that is long enough"))
    first, again = handle(table, command, NOW), handle(table, command, NOW)
    assert (first.is_changed, again.is_changed, again.answer) == (True, False, first.answer)


def test_a_bot_waits_a_beat_thinks_once_and_then_follows_its_plan():
    table = table_of({}, "casual", "human")
    later = NOW + jobs.BOT_PAUSE
    assert next_job(table, NOW) == jobs.Wait(later)
    job = next_job(table, later)
    assert job.bots == {0: "casual"}
    plan = plan_for(job)
    (step,) = handle(table, Command(commands.BotsPlay(plan)), later).steps
    assert step.moves[0] == plan.moves[0]
    assert next_job(table, later).plan.moves == plan.moves[1:]


@pytest.fixture
def kept_waiting():
    """The host has let a window go, in which the guest has a card to play."""
    table = table_of(DANGER, "human", "open")
    guest = join(table)
    play(table, HOST, "p1 end")
    assert next_job(table, NOW + 10**6) is None
    play(table, HOST, "p1 continue")
    return table, guest


def test_a_window_closes_once_its_deadline_has_passed(kept_waiting):
    table, deadline = kept_waiting[0], NOW + windows.PATIENCE
    assert next_job(table, deadline - 1) == jobs.Wait(deadline)
    assert isinstance(next_job(table, deadline), commands.CloseWindow)
    assert isinstance(next_job(table, deadline, Audience(since=deadline)), jobs.Wait)


def test_somebody_who_holds_gets_more_time_only_while_they_are_there(kept_waiting):
    (table, guest), deadline = kept_waiting, NOW + windows.PATIENCE
    handle(table, Command(schemas.Hold(hold=True), guest), NOW)
    assert isinstance(next_job(table, deadline, Audience(True, [0])), commands.CloseWindow)
    handle(table, Command(next_job(table, deadline, Audience(True, [1]))), deadline)
    assert next_job(table, deadline) == jobs.Wait(deadline + windows.PATIENCE)


def test_a_bot_stands_in_for_the_host_only_after_the_grace_and_until_they_return():
    table = table_of({}, "human", "open")
    guest, vote = join(table), commands.VoteForStandIns([1])
    assert refusal(table, vote, guest, NOW + absence.GRACE - 1) == "host_just_left"
    handle(table, Command(vote, guest), NOW + absence.GRACE)
    assert table.bot_at(0) == absence.STAND_IN
    handle(table, Command(commands.Seen(0)), NOW + 2 * absence.GRACE)
    assert table.bot_at(0) is None
