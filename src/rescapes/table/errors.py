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
    HOST_ONLY = "only the table's host can do that"
    SEAT_TAKEN = "{seat} is already taken"
    BAD_LINK = "this personal link has been used or replaced"
    BAD_OWNER_LINK = "this is not this server's owner's link, or it has been replaced"
    HOST_IS_HERE = "the host is here"
    HOST_JUST_LEFT = "the host has only just left: try again in {seconds} s"
    NOTHING_ASKED = "nobody is waiting for your answer"
    TABLE_ENDED = "the host has ended this table"
    COACH_OFF = "the host has switched the coach off at this table"
    COACH_BUSY = "the coach is busy: try again in a moment"
    NO_DEAL = "there is no deal to play again here"
    PLAY_IT_FIRST = "play this deal to its end before you watch another's game"
    CARD_DISCARDED = "{card} is in the discard"
    CARD_HELD = "{card} is held by {seats}"
    CARD_LIES_DEEPER = "{card} is under other cards of the {deck} deck"
    CARD_LIES_HIGHER = "{card} is not at the bottom of the {deck} deck"
    CARD_NOT_DEALT = "{card} is not among the cards dealt at set-up"
    CARD_STORED = "{card} is stored for later"
    CARD_REMOVED = "{card} has left the {deck} deck for good"
    CARD_GONE = "there is no {card} left to draw here from the {deck} deck"
    TILE_LAID = "{card} is already laid at {cell}"
    NO_SUCH_ENTRY = "there is no such entry to go back to"
    NO_SUCH_ROUTE = "there is no such route"
    TOO_LARGE = "a request's body may have {count} bytes at most"
    TOO_DEEP = "a request must be JSON, nested {count} levels deep at most"
    TOO_FAST = "too many requests: try again in {seconds} s"
    WRONG_HOST = "this server doesn't answer to that name: give this address to --public-url"
    WRONG_ORIGIN = "pages of other sites can't use this server"
    STORAGE_DOWN = "the database is full or out of reach: try again when it is back"


class Refused(RescapesError):
    @property
    def status(self) -> int:
        return status_of(self)


def status_of(error: RescapesError) -> int:
    """In HTTP."""
    return _STATUS.get(error.cause, 422)


_STATUS: dict[Cause, int] = {
    Trouble.NO_SUCH_TABLE: 404,
    Trouble.NO_TOKEN: 401,
    Trouble.STALE_VERSION: 409,
    Trouble.NOT_YOUR_SEAT: 403,
    Trouble.HOST_ONLY: 403,
    Trouble.BAD_LINK: 403,
    Trouble.BAD_OWNER_LINK: 403,
    Trouble.HOST_IS_HERE: 409,
    Trouble.HOST_JUST_LEFT: 409,
    Trouble.COACH_OFF: 403,
    Trouble.PLAY_IT_FIRST: 403,
    Trouble.COACH_BUSY: 503,
    Trouble.NO_DEAL: 404,
    Trouble.WRONG_ORIGIN: 403,
    Trouble.WRONG_HOST: 400,
    Trouble.TOO_DEEP: 400,
    Trouble.NO_SUCH_ROUTE: 404,
    Trouble.SEAT_TAKEN: 409,
    Trouble.NOTHING_ASKED: 409,
    Trouble.TABLE_ENDED: 409,
    Trouble.TOO_LARGE: 413,
    Trouble.TOO_FAST: 429,
    Trouble.DAMAGED_TABLE: 410,
    Trouble.STORAGE_DOWN: 503,
}
