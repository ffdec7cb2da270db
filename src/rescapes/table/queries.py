"""What can be read from a table, beyond its view."""

from datetime import date

from rescapes import games
from rescapes.coach import deals
from rescapes.core.engine.state import State
from rescapes.core.queries import play_and_tell
from rescapes.table import lineups
from rescapes.table.coach_schemas import Moment
from rescapes.table.errors import Refused, Trouble
from rescapes.table.model import Step, Table
from rescapes.table.schemas import Message, You
from rescapes.table.tokens import Credential


def log(history: list[Step]) -> list[Message]:
    return [event for step in history for event in step.events]


def you(table: Table, credential: Credential) -> You:
    person = table.person(credential.person(table.people))
    return You(person=person.number, hold=person.hold, always_allow=person.always_allow)


def moment(table: Table, history: list[Step], moves: int) -> Moment:
    """The table after so many moves, draws included."""
    game = table.replay(history)
    state = game.start
    told = list(map(Message.of, play_and_tell(state, game.history[:moves])))
    return Moment(
        position=state.position(),
        facts=games.facts(state),
        log=told,
        lineups=lineups.without_remarks(table, history),
    )


def require_coach(table: Table) -> None:
    if not (table.people.coach or table.is_over):
        raise Refused(Trouble.COACH_OFF)


def deal(table: Table) -> tuple[State, int]:
    """The state before the deal, and the seed, once the game is over."""
    seed = table.visible_seed()
    if seed is None or not (table.is_over and table.setting.dealt):
        raise Refused(Trouble.NO_DEAL)
    return table.state().box.new_state(table.setting.options), int(seed)


def deal_of_the_day(game: str, day: date) -> tuple[State, int]:
    if not games.box(game).cooperative:
        raise Refused(Trouble.NO_DEAL)
    return deals.of_the_day(game, day)
