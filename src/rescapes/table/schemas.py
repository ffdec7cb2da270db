"""What the routes take and give. The browser's types are generated from these."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Annotated, Any, Literal, Protocol

import msgspec
from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from rescapes.core.errors import Argument, RescapesError
from rescapes.core.limits import MAX_NAME
from rescapes.table.limits import MAX_CHAT_LINE

_ONE_LINE = "^[^\x00-\x1f\x7f-\x9f\u2028\u2029]+$"

Warn = Literal["unwinnable", "fatal", "harmful", "precious", "wasteful"] | None
Version = Annotated[StrictInt, Field(ge=0, lt=2**31)]
Word = Annotated[str, Field(max_length=200)]
Name = Annotated[str, Field(max_length=MAX_NAME)]


def to_json(value: object) -> str:
    """Several times faster than Pydantic's. Models are written field by field."""
    return msgspec.json.encode(value, enc_hook=vars).decode()


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Score(Request):
    """How somebody fared on a deal, by their own account."""

    name: Name = ""
    won: StrictBool
    turns: Version
    points: Version | None = Field(None, description="In a game between rivals.")


class Challenge(Request):
    score: Score | None = Field(None, description="The challenger's.")


class NewTable(Request):
    game: Word | None = Field(None, description="May be left out when a record is given.")
    options: dict[str, Any] = {}
    seats: list[Word] | None = Field(
        None, max_length=8, description="For each seat: `human`, `open` for a guest, or a bot."
    )
    names: list[Name] = Field([], max_length=8)
    seed: StrictInt | Annotated[str, Field(pattern=r"^[0-9]{1,39}$")] | None = Field(
        None, description="In digits, if it is too large for a JSON number."
    )
    record: str | None = Field(None, description="A record's text, to start from where it ends.")
    by_hand: StrictBool = Field(False, description="People enter the draws, as moves.")
    practice: StrictBool = Field(False, description="Undo may go back past draws.")
    coach: StrictBool | None = Field(None, description="By default, unless people are rivals.")
    consent: StrictBool = Field(
        False, description="Bots ask the host's consent even if no guest ever joins."
    )
    bots_wait: StrictBool = Field(False, description="Until `POST /begin`, or a person's move.")
    daily: date | None = Field(None, description="The day whose deal this is.")
    challenge: Challenge | None = Field(None, description="If the deal came from a friend.")
    member: Word | None = Field(
        None, description="A browser's secret. With either of those two, the club sees the result."
    )


class AtVersion(Request):
    version: Version


class NewMove(AtVersion):
    move: Word | Annotated[list[Word], Field(min_length=1, max_length=50)] = Field(
        description="A move, or a shortcut's steps, which one undo takes back together."
    )
    ask: StrictBool = Field(False, description="Asks a bot to play this card of its own.")


class Undo(AtVersion):
    step: Version | None = Field(
        None, description="At a `by_hand` table, the host goes back to just before this entry."
    )


class Hold(Request):
    hold: StrictBool = Field(description="Stop at every window where this token has a move.")


class Consent(Request):
    number: Version = Field(description="Of the request that this answers.")
    answer: Literal["allow", "always", "refuse", "withdraw"]


class Trust(Request):
    always_allow: StrictBool


class TakeSeat(Request):
    name: Name = ""
    code: Word | None = Field(None, description="From a personal link, for a seat that is held.")


class TakeHosting(Request):
    code: Word = Field(description="From the host's link.")


class NextTable(Request):
    id: Word
    token: Word = Field(description="Its host's.")


class SetSeat(Request):
    kind: Word = Field(description="A bot; `human` to take it back from one; or `open`.")


class Say(Request):
    text: str = Field(min_length=1, max_length=MAX_CHAT_LINE, pattern=_ONE_LINE)


class Hello(Request):
    """On the socket: asks for presence, chat and pointing. With no token, as a spectator."""

    type: Literal["hello"]
    token: Word | None = None


class Ping(Request):
    """On the socket: asks for a `pong`, to learn that the line still works."""

    type: Literal["ping"]


class Point(Request):
    type: Literal["point"]
    pick: Word


class ShelfRequest(Request):
    ids: list[Word] = Field(max_length=500)


class Key(BaseModel):
    id: str
    token: str


class HeldKey(Request):
    id: Word
    token: Word


class HeldKeys(Request):
    keys: list[HeldKey] = Field(max_length=500)


class SpareKey(Key):
    guest: bool = Field(description="Whether somebody else hosts the table.")


class Grace(BaseModel):
    seconds: float = Field(description="Until bots may stand in, if the host stays away.")


class Link(BaseModel):
    code: str = Field(description="Works once. A newer code replaces it.")


class You(BaseModel):
    person: int = Field(description="Whoever made the table is 0.")
    hold: bool
    always_allow: bool


class Line(BaseModel):
    number: int
    seat: int | None = Field(description="Null for a host who holds no seat.")
    name: str
    text: str


class Coded(Protocol):
    """An event, an error, a reason or a remark."""

    @property
    def code(self) -> str: ...

    @property
    def arguments(self) -> dict[str, Argument]: ...


class Message(BaseModel):
    """Something to say, which the browser puts in the reader's language."""

    code: str
    args: dict[str, Argument]

    @staticmethod
    def of(said: Coded) -> "Message":
        return Message(code=said.code, args=said.arguments)


class Error(Message):
    message: str = Field(description="The same in English.")

    @staticmethod
    def of_refusal(error: RescapesError) -> "Error":
        return Error(code=error.code, args=error.arguments, message=str(error))


class Frame(Message):
    """An event, with the fields of the position and facts that changed since the last one."""

    changes: dict[str, Any]


# Dataclasses, since a view holds hundreds of these and has no need to check them.
@dataclass
class Offer:
    """A legal move, and how a person makes it.

    `seat` counts from 0, and is null for a draw. `picks` are groups of things to touch: groups go
    in order, and within one any order will do. `cost` is in actions.
    """

    text: str
    seat: int | None
    verb: str
    args: dict[str, Argument]
    picks: list[list[str]]
    cost: int
    warning: Warn
    # With the warning `unwinnable`, why the game could no longer be won.
    obstacle: Message | None = field(default=None, kw_only=True)
    # Whether a draw, another turn or the end of the game comes next.
    ends_plan: bool = field(default=False, kw_only=True)


@dataclass
class Shortcut(Offer):
    """Another way to make one move, or several in a row, such as a walk to a far cell."""

    steps: list[str]


class Seat(BaseModel):
    kind: str = Field(description="`human`, `open` or a bot's name.")
    name: str = Field(description="Empty if none was given.")
    person: int | None = Field(description="Who holds it.")
    stand_in: str | None = Field(description="The bot that plays for that person for now.")


class Asking(BaseModel):
    """A move that waits for the consent of those whose card or pawn it uses."""

    number: int
    person: int | None = Field(description="Who asks. Null for a bot.")
    seat: int
    steps: list[str]
    verb: str
    args: dict[str, Argument]
    asked: list[int] = Field(description="The seats that have yet to answer.")
    refused_by: int | None = Field(description="A seat.")


class Entry(BaseModel):
    """The draw that people are to enter, as the move `draw DECK CARD`."""

    question: Message = Field(description="The event that it will cause, with its seat or cell.")
    deck: str
    possible: list[str]
    refused: dict[str, Message] = Field(description="The deck's other cards, each with why not.")


class PastEntry(BaseModel):
    step: int
    turn: int
    event: Message


class Erased(BaseModel):
    """What going back to a wrong entry has set aside."""

    wrong: Message | None = Field(description="The entry to replace or skip before the others.")
    count: int = Field(description="The moves and draws that may be kept, bots' included.")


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
    ended: bool = Field(description="By the host, before the game was over.")
    practice: bool
    opened_finished: bool = Field(description="Whether it came from a finished game's record.")
    daily: date | None = Field(description="The day whose deal this is.")
    challenge: Challenge | None
    waiting: list[int] = Field(description="The seats that the table waits for.")
    updated: datetime


class Lineup(BaseModel):
    """Who played each seat, from one place in the log until the next lineup's."""

    since: int
    names: list[str]
    stand_ins: list[int] = Field(description="The seats that a bot played for a person.")


class TableView(Summary):
    version: int
    revision: int = Field(description="Grows at any change, of seats or consent too.")
    position: dict[str, Any]
    facts: dict[str, Any] = Field(description="What follows from the position by the rules.")
    to_act: int | None
    prompt: Message = Field(description="Whose decision it is, and what is wanted.")
    moves: list[Offer]
    shortcuts: list[Shortcut]
    host: int = Field(description="The person who may manage every seat, end and delete.")
    can_undo: bool
    undo_by: int | None = Field(description="The person who can.")
    asking: Asking | None
    answered: int | None = Field(description="The last request allowed, refused or withdrawn.")
    holding: list[int] = Field(description="The persons who stop at every window.")
    votes: list[int] = Field(description="The persons who want bots to stand in.")
    coach: bool = Field(description="Whether hints and risks are allowed.")
    dealt: bool = Field(description="Whether the deal can be played again, once it is over.")
    bots_wait: bool = Field(description="Whether the bots wait for `POST /begin`.")
    lineups: list[Lineup]
    has_next: bool = Field(description="Whether the players are invited to a `next` table.")
    obliging: list[int] = Field(description="The bots whose moves a person may `ask` for.")
    closes_in: float | None = Field(description="Seconds until the window closes without them.")
    seed: str | None = Field(description="Once the game is over, or if the host chose it.")
    frames: list[Frame] = Field(description="What led here from the version before.")
    log_length: int = Field(description="Events so far, these frames included.")
    by_hand: bool = Field(description="Whether people enter the draws.")
    entry: Entry | None
    erased: Erased | None
    instructions: list[Message] = Field(
        description="What to do on the real board, in order, since a person's last move or entry."
    )
    instructions_number: int = Field(description="Grows when that list is begun afresh.")
    correcting: bool = Field(description="Whether the instructions wait for a correction's end.")
    news_from: int = Field(description="Where in the log a person's last move or entry begins.")


class Implied(BaseModel):
    """What one choice changes of the other options' defaults."""

    option: str
    value: str | bool | int
    options: dict[str, str | bool]
    house: dict[str, int]
    roles: list[str] = Field(description="Those that are dealt, if they aren't the usual ones.")


class GameInfo(BaseModel):
    name: str
    designer: str
    players: list[int]
    seats: list[int] = Field(description="With the variants and expansions.")
    age: int
    minutes: int
    cooperative: bool
    roles: list[str]
    options: dict[str, list[str | bool]] = Field(description="Each one's values, default first.")
    components: dict[str, Any] = Field(description="What is printed on the board and the cards.")
    usual_roles: list[str] = Field(description="Those that are dealt by default.")
    implied: list[Implied] = Field(description="Where several hold, the last one wins.")


class Catalogue(BaseModel):
    games: list[GameInfo]
    bots: list[str]
    address: str | None = Field(description="Where other devices reach this server, if they can.")
