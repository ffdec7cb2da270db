"""English sentences whose words agree with their numbers."""

from string import Formatter
from typing import Any


class _Agreeing(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" not in format_spec:
            return format(value, format_spec)
        one, other = format_spec.split("|")
        return (one if str(value) == "1" else other).replace("#", str(value))


def fill(sentence: str, **words: object) -> str:
    """Like `str.format`, where `{cubes:# cube|# cubes}` gives "1 cube" or "2 cubes"."""
    return _Agreeing().vformat(sentence, (), words)
