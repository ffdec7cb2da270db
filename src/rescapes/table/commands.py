"""All that can be asked of a table. Actions that are a request's body are in `schemas`."""

from collections.abc import Collection
from dataclasses import dataclass, field

from rescapes.table import schemas
from rescapes.table.coach_schemas import SetCoach, SortErased
from rescapes.table.idempotency import Attempt
from rescapes.table.model import Plan
from rescapes.table.tokens import Credential


class Begin:
    """Lets the bots of a new table play."""


class End:
    """Stops the game for good."""


class LinkHosting:
    """Makes a code that moves the host's powers."""


@dataclass(frozen=True)
class LinkSeat:
    seat: int


@dataclass(frozen=True)
class TakeSeat:
    seat: int
    request: schemas.TakeSeat


@dataclass(frozen=True)
class HandOver:
    seat: int
    kind: str


@dataclass(frozen=True)
class VoteForStandIns:
    present: Collection[int]


@dataclass(frozen=True)
class OfferNextTable:
    id: str


@dataclass(frozen=True)
class Seen:
    """A person has connected, or has just left."""

    person: int


@dataclass(frozen=True)
class BotsPlay:
    """The bots make the next move of a plan. They pass if it has none."""

    plan: Plan


class CloseWindow:
    pass


class GiveMoreTime:
    """Renews a window's deadline."""


Entering = TakeSeat | schemas.TakeHosting  # These need no token.
ByAPerson = (
    schemas.NewMove
    | schemas.Undo
    | schemas.Consent
    | schemas.Hold
    | schemas.Trust
    | SortErased
    | SetCoach
    | Begin
    | End
    | LinkHosting
    | LinkSeat
    | HandOver
    | VoteForStandIns
    | OfferNextTable
)
Automatic = Seen | BotsPlay | CloseWindow | GiveMoreTime  # No request stands for one of these.
Action = Entering | ByAPerson | Automatic

NOBODY = Credential("", "")


@dataclass(frozen=True)
class Command:
    action: Action
    credential: Credential = NOBODY
    attempt: Attempt = field(default_factory=lambda: Attempt(None))

    @property
    def needs_history(self) -> bool:
        """Whether `handle` must be given the table's steps, since it may go back through them."""
        return isinstance(self.action, schemas.Undo | SortErased)
