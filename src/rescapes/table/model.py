"""A table as it is stored. Changing these models needs a migration."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field

from rescapes import games
from rescapes.core.engine.state import State
from rescapes.core.errors import RescapesError
from rescapes.games import from_position
from rescapes.play.dealer import Dealer
from rescapes.play.game import Game
from rescapes.table.errors import Refused, Trouble
from rescapes.table.schemas import Asking, Challenge, Frame, Lineup, Message, Result

HUMAN = "human"
OPEN = "open"
FOUNDER = 0  # The person who made the table.


class Setting(BaseModel):
    """What was settled when the table was made."""

    game: str
    rules: int = 1  # A release that changes a ruling must migrate the tables begun under the old.
    options: dict[str, Any]
    start: dict[str, Any]
    # Too large for a JSON number. None where people enter the draws.
    seed: Annotated[str, Field(pattern=r"^[0-9]{1,39}$")] | None
    seed_chosen: bool
    practice: bool
    consent: bool = False
    dealt: bool = False  # Whether the options and the seed would deal the same game again.
    daily: date | None = None
    challenge: Challenge | None = None


class Person(BaseModel):
    number: int = FOUNDER
    token_hash: str
    hold: bool = False
    always_allow: bool = False
    formerly: list[int] = []  # Their numbers on the devices that they have left.
    could_undo_at: int | None = None  # The version at which a personal link took their undo away.


class Chair(BaseModel):
    kind: str
    name: str
    person: int | None  # None for a bot or an open seat.
    stand_in: str | None = None
    until_back: bool = False  # Whether that bot leaves as soon as the person returns.
    link_hash: str | None = None
    link_hosts: bool = False  # Whether the host's powers go with that link.


class People(BaseModel):
    persons: list[Person]
    chairs: list[Chair]
    host: int = FOUNDER
    host_link_hash: str | None = None  # Of the code that moves the host's powers alone.
    coach: bool = True
    next_table: str | None = None  # Where the same company may play again.
    guests: int = 0  # So far. A person's number is never used again.
    host_seen: float = 0  # When the host last acted or left, in seconds since 1970.
    votes: list[int] = []  # The persons who want bots to stand in while the host is away.
    receipts: list[str] = []  # Of the last requests that may be sent again.

    def current(self, number: int | None) -> int | None:
        """The number that a person goes by today, after any change of device."""
        return next((p.number for p in self.persons if number in p.formerly), number)


class Plan(BaseModel):
    """What the bots mean to play before the next draw."""

    moves: list[str]
    remark: Message | None = None  # Said with the first move.


class Step(BaseModel):
    """A move, with the draws and quiet windows that followed. The first step is the set-up."""

    number: int
    person: int | None
    moves: list[str]
    events: list[Message]


class ErasedStep(Step):
    is_wrong: bool  # A person said so.
    is_stuck: bool = False  # It didn't fit when it was last tried.


class Progress(BaseModel):
    """All that the next move needs, so that its cost doesn't grow with the game."""

    position: dict[str, Any]
    outcome: Result | None
    drawn: dict[str, int]
    steps: int
    log_length: int
    frames: list[Frame]
    undo_by: int | None  # The person who may undo.
    news_from: int = 0  # Where in the log a person's last move or entry begins.
    ended: bool = False
    asking: Asking | None = None
    answered: int | None = None  # The last request that was allowed, refused or withdrawn.
    refusals: list[tuple[str, int]] = []  # The verbs and seats that bots mustn't ask for this turn.
    plan: Plan | None = None
    for_bots: bool = False  # Whether the window was kept open for bots alone.
    bots_passed: bool = False  # Whether they have declined to play out of turn here.
    passed: list[int] = []  # The persons who have let the open window go.
    deadline: float | None = None  # When it closes without the others, in seconds since 1970.
    paused: bool = False  # Whether a record stopped in this quiet window, which waits for a person.
    bots_wait: bool = False  # For people to have read how to win.
    lineups: list[Lineup] = []
    erased: list[ErasedStep] = []  # By going back to a wrong entry. They may be played again.
    erased_at: int = 0  # The step that the first of them would be.
    instructions: list[Message] = []  # For a real board, since a person's last move or entry.
    instructions_number: int = 0  # Grows when that list is begun afresh.
    real_board: dict[str, Any] | None = None  # Its position, while it waits for a correction's end.

    @property
    def request(self) -> Asking | None:
        """One that still waits for an answer. `asking` also keeps a refused one, to show it."""
        return self.asking if self.asking and self.asking.asked else None


class Reading:
    """What follows from a position, worked out once."""

    def __init__(self, state: State) -> None:
        self.state = state

    @cached_property
    def facts(self) -> dict[str, Any]:
        return games.facts(self.state)


class Table(BaseModel):
    id: str
    revision: int  # Grows at every write, and settles races between writers.
    version: int  # Grows when the game changes.
    # SQLite keeps no time zone.
    updated: Annotated[datetime, AfterValidator(lambda t: t if t.tzinfo else t.replace(tzinfo=UTC))]
    setting: Setting
    people: People
    progress: Progress

    @cached_property
    def reading(self) -> Reading:
        with _or_damaged():
            state = from_position(self.progress.position)
        if (state.players, state.box.rules_version) != (
            len(self.people.chairs),
            self.setting.rules,
        ):
            raise Refused(Trouble.DAMAGED_TABLE)
        return Reading(state)

    def state(self) -> State:
        """Not to be changed."""
        return self.reading.state

    def set_state(self, state: State) -> None:
        self.progress.position = state.position()
        self.reading = Reading(state)

    def dealer(self) -> Dealer | None:
        return None if self.setting.seed is None else Dealer(int(self.setting.seed))

    def resume(self) -> Game:
        """The game from here on, without its history."""
        game = Game(self.state(), self.dealer())
        game.drawn.update(self.progress.drawn)
        return game

    def replay(self, steps: list[Step]) -> Game:
        names = [chair.name for chair in self.people.chairs]
        with _or_damaged():
            game = Game(from_position(self.setting.start), self.dealer(), names)
            for step in steps:
                for move in step.moves:
                    game.apply(game.check(move))
        if not steps:
            raise Refused(Trouble.DAMAGED_TABLE)
        return game

    def person(self, number: int) -> Person:
        for person in self.people.persons:
            if person.number == number:
                return person
        raise Refused(Trouble.NO_TOKEN)

    def person_at(self, seat: int) -> int | None:
        """Who plays the seat now."""
        chairs = self.people.chairs
        return chairs[seat].person if seat < len(chairs) and not chairs[seat].stand_in else None

    def bot_at(self, seat: int) -> str | None:
        chair = self.people.chairs[seat]
        return chair.stand_in if chair.kind in (HUMAN, OPEN) else chair.kind

    def seats_of(self, person: int) -> list[int]:
        return [seat for seat, chair in enumerate(self.people.chairs) if chair.person == person]

    @property
    def by_hand(self) -> bool:
        return self.setting.seed is None

    @property
    def is_over(self) -> bool:
        return self.progress.ended or self.progress.outcome is not None

    def visible_seed(self) -> str | None:
        """Whoever knew the seed could see the future."""
        return self.setting.seed if self.setting.seed_chosen or self.is_over else None


@contextmanager
def _or_damaged() -> Iterator[None]:
    try:
        yield
    except RescapesError:
        raise Refused(Trouble.DAMAGED_TABLE) from None
