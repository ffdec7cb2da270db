"""Errors carry a code and arguments, so that a browser can say them in any language."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from enum import Enum
from typing import Any, NamedTuple, TypeVar

from rescapes.core.sentences import fill

Argument = str | int | list[str]

_LONGEST_QUOTE = 60


class Cause(Enum):
    """A member's name is the code, and its value the English sentence."""


class Problem(Cause):
    UNKNOWN_WORD = "'{word}' is not one of the names for {field}"
    MISSPELT_WORD = "'{word}' is not one of the names for {field}: did you mean '{nearest}'?"
    AMBIGUOUS = "'{word}' could mean several things: write one of {candidates}"

    NOT_A_MOVE = "'{text}' is not a move: write a seat and a verb, such as 'p1 end'"
    WRONG_ARGUMENTS = "this move is written '{usage}'"
    GAME_OVER = "the game is over"
    TOO_MANY_TURNS = "a game can't go on past turn {count}"
    NO_SUCH_SEAT = "there is no {seat} in a game of {players:# player|# players}"
    DRAW_AWAITED = "the game is waiting for a draw from the {deck} deck"
    NO_DRAW_NOW = "nothing is drawn now: the game is waiting for {seat}"
    CANNOT_BE_DRAWN = "{card} can't be the next card of the {deck} deck"
    NOT_YOUR_TURN = "it is {seat}'s turn"
    ACTIONS_OVER = "this turn's actions are over"
    NO_ACTION_LEFT = "{seat} has no action left"
    NO_WINDOW = "the game is not paused between two draws"
    NOT_IN_HAND = "{seat} doesn't hold {card}"
    WRONG_ROLE = "only the {role} can do that"
    NOT_NOW = "that can't be done now"
    NO_MOVE_LEFT = "there is no move to choose from"

    UNKNOWN_FIELD = "there is no field named '{field}'"
    MISSPELT_FIELD = "there is no field named '{field}': did you mean '{nearest}'?"
    MISSING_FIELD = "{field} is missing"
    REPEATED_FIELD = "{field} is given twice"
    NOT_A_NUMBER = "{field} must be a whole number from {low} to {high}"
    NOT_A_FLAG = "{field} must be true or false"
    NOT_A_LIST = "{field} must be a list"
    NOT_A_MAPPING = "{field} must be a mapping of names to values"
    WRONG_LENGTH = "{field} must have {count:# item|# items}"
    TOO_MANY = "{field} may have {count:# item|# items} at most"
    ONE_TOO_MANY = "{field} has one {word} too many: the box doesn't hold another"
    CONTRADICTION = "{field} can't be so, given {other}"
    BAD_SEED = "the seed must be a whole number from 0 to 2**{bits} - 1"
    BAD_NAME = "a name must be one line of {count} characters at most"

    NOT_A_RECORD = "this is not a record: its first line must be 'rescapes {version}'"
    NOT_UTF8 = "this record is not UTF-8 text: save it again as UTF-8"
    RECORD_TOO_LONG = "a record may have {count} characters at most"
    NEWER_RECORD = "this record's {field} version is {version}, which this release doesn't know"
    NO_VERSION = "this line needs a version number, as in '{usage}'"
    UNKNOWN_LINE = "a line begins with a header, a seat such as 'p1', or 'draw', not with '{word}'"
    MISSPELT_LINE = "a line can't begin with '{word}': did you mean '{nearest}'?"
    LATE_HEADER = "{field} belongs in the header, before the moves"
    NAME_WITHOUT_SEAT = "a name comes after its seat, as in 'name p1 Ada'"
    BAD_VALUE = "the value of {field} must be JSON on one line, and can't be read near '{text}'"
    WRONG_OUTCOME = "the record says that the game ends with '{reason}', and its moves don't"
    WRONG_WINNERS = "the record names winners, and its moves don't make them so"


class RescapesError(ValueError):
    """Bad input. `code` and `arguments` name the cause, and `str()` says it in English."""

    def __init__(self, cause: Cause, /, **arguments: Argument) -> None:
        self.cause = cause
        self.code = cause.name.lower()
        self.arguments = arguments
        words = {k: " and ".join(v) if isinstance(v, list) else v for k, v in arguments.items()}
        place = f"line {arguments['line']}: " if "line" in arguments else ""
        super().__init__(place + fill(cause.value, **words))

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (type(self), self.cause, self.arguments)


class IllegalMove(RescapesError):
    """The move can't be read, or the rules don't allow it now."""


class BadOptions(RescapesError):
    """No game can be set up with these options."""


class BadPosition(RescapesError):
    """The position could not be on a table."""


class BadRecord(RescapesError):
    """The record can't be replayed. `arguments["line"]` says where, if one line is at fault."""


E = TypeVar("E", bound=RescapesError)


class MissingExtra(ModuleNotFoundError):
    """Its message says what to install."""


def _rebuild(
    kind: type[RescapesError], cause: Cause, arguments: dict[str, Argument]
) -> RescapesError:
    return kind(cause, **arguments)


def quote(value: object) -> str:
    """Enough of a user's value to recognise it in a message, on one printable line."""
    text = str(value)[:_LONGEST_QUOTE] if _is_short_scalar(value) else f"<{type(value).__name__}>"
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else "?" for character in text)


def _is_short_scalar(value: object) -> bool:
    # Python refuses to print a huge integer, and recurses to print a nested list.
    if isinstance(value, int):
        return value.bit_length() < 200
    return value is None or isinstance(value, str | float)


def nearest(word: str, names: Iterable[str]) -> str | None:
    """The only name that has this word in it, or else the one spelt most like it."""
    word = unicodedata.normalize("NFKD", word.lower()).encode("ascii", "ignore").decode()
    known = {name.lower(): name for name in names}
    found = [name for name in known if word and word in name.split("_")]
    if len(found) != 1:
        found = get_close_matches(word, known, n=1)
    return known[found[0]] if found else None


def unknown_word(kind: type[E], field: str, value: object, names: Iterable[str]) -> E:
    word = quote(value)
    if guess := nearest(word, names):
        return kind(Problem.MISSPELT_WORD, field=field, word=word, nearest=guess)
    return kind(Problem.UNKNOWN_WORD, field=field, word=word)


class Obstacle(NamedTuple):
    """Why the game can no longer be won."""

    cause: Cause
    arguments: dict[str, Argument]

    @property
    def code(self) -> str:
        return self.cause.name.lower()
