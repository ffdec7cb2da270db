"""A record's lines, numbered as an editor numbers them."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from rescapes.core.errors import BadRecord, Problem, RescapesError, quote
from rescapes.core.limits import MAX_RECORD

_FIRST_WORD = re.compile(r"([^\s#]*)\s*(.*)", re.DOTALL)
_NOT_UTF8 = re.compile("[\ud800-\udfff]")
_LONGEST_NUMBER = 60  # Out of every range already, and Python is slow to read a huge one.


class Line(NamedTuple):
    number: int
    word: str  # The first, in lower case.
    rest: str

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except RescapesError as error:
            raise BadRecord(error.cause, **{**error.arguments, "line": self.number}) from None


def lines_of(text: str) -> Iterator[Line]:
    """All but the blank ones and the comments."""
    if len(text) > MAX_RECORD:
        raise BadRecord(Problem.RECORD_TOO_LONG, count=MAX_RECORD)
    for number, line in enumerate(io.StringIO(text.removeprefix("\ufeff"), None), start=1):
        if _NOT_UTF8.search(line):
            raise BadRecord(Problem.NOT_UTF8, line=number)
        if (tidy := line.strip()) and not tidy.startswith("#"):
            yield Line(number, *first_word(tidy))


def first_word(text: str) -> tuple[str, str]:
    [(word, rest), *_] = _FIRST_WORD.findall(text)
    return quote(word).lower(), rest


def uncommented(text: str) -> str:
    return text.partition("#")[0].strip()


def json_value(field: str, text: str) -> Any:
    """Only a comment may follow it."""
    decoder = json.JSONDecoder(
        object_pairs_hook=_mapping, parse_int=lambda digits: int(digits[:_LONGEST_NUMBER])
    )
    try:
        value, end = decoder.raw_decode(text)
    except json.JSONDecodeError as error:
        end = error.pos
    except RecursionError:
        end = 0
    else:
        if not uncommented(text[end:]):
            return value
    raise BadRecord(Problem.BAD_VALUE, field=field, text=quote(text[max(0, end - 20) : end + 20]))


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON itself would let a field silently replace another."""
    mapping = {}
    for key, value in pairs:
        if (field := key.strip()) in mapping:
            raise BadRecord(Problem.REPEATED_FIELD, field=quote(field))
        mapping[field] = value.strip() if isinstance(value, str) else value
    return mapping
