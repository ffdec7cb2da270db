"""What the server refuses, beyond what the rules do."""

from rescapes.core.errors import Cause, RescapesError


class Trouble(Cause):
    NO_SUCH_TABLE = "there is no such table"
    NO_TOKEN = "this needs one of the table's tokens"
    STALE_VERSION = "the table has moved on to version {version}"
    NOT_YOUR_SEAT = "you don't hold {seat}"
    NOTHING_TO_UNDO = "undo goes back only to the last draw or another person's move"
    BAD_REQUEST = "the request's {field} is missing or wrong"
    DAMAGED_TABLE = "this table's saved game is damaged"
    STORAGE_DOWN = "the database can't be used now, and nothing was changed"


class Refused(RescapesError):
    @property
    def status(self) -> int:
        return _STATUS.get(self.cause, 422)


class CannotStart(Exception):
    """Its message says what to do."""


_STATUS: dict[Cause, int] = {
    Trouble.NO_SUCH_TABLE: 404,
    Trouble.NO_TOKEN: 401,
    Trouble.STALE_VERSION: 409,
    Trouble.NOT_YOUR_SEAT: 403,
    Trouble.DAMAGED_TABLE: 410,
    Trouble.STORAGE_DOWN: 503,
}
