"""A table as it is stored. Changing these models needs a migration."""

import hashlib
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel

from rescapes.core.errors import BadPosition
from rescapes.core.state import State
from rescapes.games import from_position
from rescapes.play.dealer import Dealer
from rescapes.play.game import Game
from rescapes.server.errors import Refused, Trouble
from rescapes.server.schemas import Frame, Message, Result

HUMAN = "human"


class Setting(BaseModel):
    """What was settled when the table was made."""

    game: str
    options: dict[str, Any]
    start: dict[str, Any]
    seed: str | None  # Too large for a JSON number. None where people enter the draws.
    seed_chosen: bool
    practice: bool


class Person(BaseModel):
    token_hash: str
    hold: bool = False


class Chair(BaseModel):
    kind: str
    name: str
    person: int | None  # None for a bot.


class People(BaseModel):
    persons: list[Person]  # The host comes first.
    chairs: list[Chair]


class Progress(BaseModel):
    """All that the next move needs, so that its cost doesn't grow with the game."""

    position: dict[str, Any]
    outcome: Result | None
    drawn: dict[str, int]
    steps: int
    log_length: int
    frames: list[Frame]
    undo_by: int | None  # The person who may undo.


class Step(BaseModel):
    """A move, with the draws and quiet windows that followed. The first step is the set-up."""

    number: int
    person: int | None
    moves: list[str]
    events: list[Message]


class Table(BaseModel):
    id: str
    revision: int  # Grows at every write, and settles races between writers.
    version: int  # Grows when the game changes.
    # SQLite keeps no time zone.
    updated: Annotated[datetime, AfterValidator(lambda t: t if t.tzinfo else t.replace(tzinfo=UTC))]
    setting: Setting
    people: People
    progress: Progress

    def state(self) -> State:
        try:
            return from_position(self.progress.position)
        except BadPosition:
            raise Refused(Trouble.DAMAGED_TABLE) from None

    def dealer(self) -> Dealer | None:
        return None if self.setting.seed is None else Dealer(int(self.setting.seed))

    def resume(self) -> Game:
        """The game from here on, without its history."""
        return Game(self.state(), self.dealer(), drawn=self.progress.drawn)

    def replay(self, steps: list[Step]) -> Game:
        names = [chair.name for chair in self.people.chairs]
        game = Game(from_position(self.setting.start), self.dealer(), names)
        for step in steps:
            for move in step.moves:
                game.apply(game.check(move))
        return game

    def person_with(self, token: str | None) -> int:
        digest = hash_token(token or "")
        for number, person in enumerate(self.people.persons):
            if person.token_hash == digest:
                return number
        raise Refused(Trouble.NO_TOKEN)

    def person_at(self, seat: int) -> int | None:
        chairs = self.people.chairs
        return chairs[seat].person if seat < len(chairs) else None

    def visible_seed(self) -> str | None:
        """Whoever knew the seed could see the future."""
        known = self.setting.seed_chosen or self.progress.outcome is not None
        return self.setting.seed if known else None


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
