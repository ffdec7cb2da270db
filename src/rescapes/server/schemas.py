"""What the routes take and give. The browser's types are generated from these."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from rescapes.play.record import MAX_NAME

Argument = str | int | list[str]
Version = Annotated[StrictInt, Field(ge=0, lt=2**31)]
Word = Annotated[str, Field(max_length=200)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(Request):
    game: Word | None = Field(None, description="May be left out when a record is given.")
    options: dict[str, Any] = {}
    seats: list[Word] | None = Field(
        None, max_length=8, description="`human` or a bot's name, for each seat."
    )
    names: list[Annotated[str, Field(max_length=MAX_NAME)]] = Field([], max_length=8)
    seed: StrictInt | None = None
    record: str | None = Field(None, description="A record's text, to start from where it ends.")
    by_hand: StrictBool = Field(False, description="People enter the draws, as moves.")
    practice: StrictBool = Field(False, description="Undo may go back past draws.")


class AtVersion(Request):
    version: Version


class NewMove(AtVersion):
    move: Word | Annotated[list[Word], Field(min_length=1, max_length=50)] = Field(
        description="A move, or a shortcut's steps, which one undo takes back together."
    )


class Hold(Request):
    hold: StrictBool = Field(description="Stop at every window where this token has a move.")


class ShelfRequest(Request):
    ids: list[Word] = Field(max_length=500)


class Key(BaseModel):
    id: str
    token: str


class Message(BaseModel):
    """Something to say, which the browser puts in the reader's language."""

    code: str
    args: dict[str, Argument]


class Error(Message):
    message: str = Field(description="The same in English.")


class Frame(Message):
    """An event, with the fields of the position and facts that changed since the last one."""

    changes: dict[str, Any]


class Offer(BaseModel):
    """A legal move, and how a person makes it."""

    text: str
    seat: int | None = Field(description="From 0. Null for a draw.")
    verb: str
    args: dict[str, Argument]
    picks: list[list[str]] = Field(
        description="Groups of things to touch. Groups go in order; within one, any order will do."
    )
    cost: int = Field(description="In actions.")
    warning: Literal["fatal", "precious"] | None


class Shortcut(Offer):
    """Another way to make one move, or several in a row, such as a walk to a far cell."""

    steps: list[str]


class Seat(BaseModel):
    kind: str = Field(description="`human` or a bot's name.")
    name: str = Field(description="Empty if none was given.")


class Result(BaseModel):
    winners: list[int]
    reason: str


class Summary(BaseModel):
    id: str
    game: str
    options: dict[str, Any]
    seats: list[Seat]
    turn: int
    outcome: Result | None
    practice: bool
    updated: datetime


class TableView(Summary):
    version: int
    position: dict[str, Any]
    facts: dict[str, Any] = Field(description="What follows from the position by the rules.")
    to_act: int | None
    prompt: Message = Field(description="Whose decision it is, and what is wanted.")
    moves: list[Offer]
    shortcuts: list[Shortcut]
    can_undo: bool
    seed: str | None = Field(description="Once the game is over, or if the host chose it.")
    frames: list[Frame] = Field(description="What led here from the version before.")
    log_length: int = Field(description="Events so far, these frames included.")


class Update(BaseModel):
    """What the WebSocket sends: the table on connecting, then at every new version."""

    type: Literal["table"] = "table"
    table: TableView


class GameInfo(BaseModel):
    name: str
    designer: str
    players: list[int]
    age: int
    minutes: int
    cooperative: bool
    roles: list[str]
    options: dict[str, list[str | bool]] = Field(description="Each one's values, default first.")
    components: dict[str, Any] = Field(description="What is printed on the board and the cards.")


class Catalogue(BaseModel):
    games: list[GameInfo]
    bots: list[str]
