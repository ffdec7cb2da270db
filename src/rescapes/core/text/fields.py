"""Reads options and positions that anyone may have written, and names the field at fault."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from rescapes.core.errors import Problem, RescapesError, nearest, quote
from rescapes.core.limits import MAX_ITEMS
from rescapes.core.primitives.bits import NONE, set_of
from rescapes.core.primitives.vocabulary import Names
from rescapes.core.text.spellings import PLAIN, Spellings, bare


class Fields:
    def __init__(
        self,
        values: object,
        error: type[RescapesError],
        path: str = "",
        spellings: Spellings = PLAIN,
    ) -> None:
        self.error = error
        self.spellings = spellings
        self._path = path
        self._asked: set[str] = set()
        self._values: dict[str, Any] = {}
        self._keys: dict[str, list[str]] = {}  # Those that could stand for each field.
        self._read_as: dict[str, str] = {}
        if not isinstance(values, Mapping):
            raise error(Problem.NOT_A_MAPPING, field=path or "position")
        if len(values) > MAX_ITEMS:
            raise error(Problem.TOO_MANY, field=path or "position", count=MAX_ITEMS)
        for given, value in values.items():
            key = quote(given).strip().lower()
            if key in self._values:
                raise error(Problem.REPEATED_FIELD, field=self.path(key))
            self._values[key] = value
            # Only an inner mapping's keys are seats, places or cards, which have other names.
            for field in set(map(bare, [key, *(spellings.stands_for(key) if path else ())])):
                self._keys.setdefault(field, []).append(key)

    def path(self, field: str) -> str:
        return f"{self._path}.{field}" if self._path else field

    def get(self, field: str, default: object = None) -> Any:
        """The value as given. A null counts as left out."""
        self._asked.add(field)
        keys = self._keys.get(bare(field))
        if keys is None:
            return default
        if len(keys) > 1:
            raise self.error(Problem.REPEATED_FIELD, field=self.path(field))
        if (other := self._read_as.setdefault(keys[0], field)) != field:
            raise self.error(Problem.AMBIGUOUS, word=keys[0], candidates=f"{other} / {field}")
        value = self._values[keys[0]]
        return default if value is None else value

    def has(self, field: str) -> bool:
        return self.get(field) is not None

    def number(self, field: str, low: int, high: int, default: int) -> int:
        value = self.get(field, default)
        if isinstance(value, bool) or not hasattr(value, "__index__") or not low <= value <= high:
            raise self.error(Problem.NOT_A_NUMBER, field=self.path(field), low=low, high=high)
        return int(value)

    def flag(self, field: str, default: bool = False) -> bool:
        value = self.get(field, default)
        if not isinstance(value, bool):
            raise self.error(Problem.NOT_A_FLAG, field=self.path(field))
        return value

    def word(self, field: str, names: Names, default: int = NONE) -> int:
        return self.find(field, names, self.get(field)) if self.has(field) else default

    def words(self, field: str, names: Names) -> list[int]:
        return [self.find(field, names, word) for word in self.as_list(field, self.get(field, []))]

    def members(self, field: str, names: Names) -> int:
        """A list of distinct names, as a set."""
        found = self.words(field, names)
        self.require_distinct(field, names, found)
        return set_of(found)

    def within(self, field: str) -> "Fields":
        return Fields(self.get(field, {}), self.error, self.path(field), self.spellings)

    def entries(self, field: str, keys: Sequence[str]) -> Iterator[tuple[int, str, "Fields"]]:
        """The keys given in a mapping, each with its place in `keys` and the mapping to read."""
        mapping = self.within(field)
        given = [(place, key, mapping) for place, key in enumerate(keys) if mapping.has(key)]
        mapping.refuse_the_rest()
        return iter(given)

    def find(self, field: str, names: Names, word: object) -> int:
        return names.numbers[self.spellings.name(self.error, self.path(field), names.numbers, word)]

    def as_list(self, field: str, value: object) -> Sequence[Any]:
        if not isinstance(value, list | tuple):
            raise self.error(Problem.NOT_A_LIST, field=self.path(field))
        self.require_at_most(field, len(value), MAX_ITEMS)
        return value

    def require(self, holds: object, field: str, other: str) -> None:
        """Refuse `field` if it can't be so, given `other`."""
        if not holds:
            raise self.error(Problem.CONTRADICTION, field=self.path(field), other=other)

    def require_at_most(self, field: str, number: int, most: int) -> None:
        if number > most:
            raise self.error(Problem.TOO_MANY, field=self.path(field), count=most)

    def require_distinct(self, field: str, names: Names, found: Sequence[int]) -> None:
        for member in found:
            if member != NONE and found.count(member) > 1:
                word = names.say(member)
                raise self.error(Problem.ONE_TOO_MANY, field=self.path(field), word=word)

    def require_same(self, position: Mapping[str, Any], other: str) -> None:
        """Refuse any field given that differs from a position worked out from `other`."""
        for field, value in position.items():
            self.require(self._alike(self.get(field, value), value), field, other)

    def refuse_the_rest(self) -> None:
        for field in self._values:
            if field not in self._read_as:
                if guess := nearest(field, self._asked):
                    raise self.error(Problem.MISSPELT_FIELD, field=self.path(field), nearest=guess)
                raise self.error(Problem.UNKNOWN_FIELD, field=self.path(field))

    def _alike(self, given: object, expected: object) -> bool:
        """Equal but for spelling, the order of lists, and empty entries left out."""
        if isinstance(expected, dict):
            if not isinstance(given, Mapping):
                return False
            entries = {self._among(expected, key): value for key, value in given.items()}
            return (
                len(entries) == len(given)
                and "" not in entries
                and all(
                    self._alike(entries[key], value) if key in entries else not value
                    for key, value in expected.items()
                )
            )
        if isinstance(expected, list):
            if not isinstance(given, list | tuple) or len(given) != len(expected):
                return False
            if all(isinstance(item, str) for item in expected):
                return sorted(self._among(set(expected), item) for item in given) == sorted(
                    expected
                )
            return all(map(self._alike, given, expected))
        if isinstance(expected, str):
            return self._among([expected], given) == expected
        return type(given) is type(expected) and given == expected

    def _among(self, names: Collection[str], word: object) -> str:
        found = self.spellings.meanings(quote(word), names)
        return found[0] if len(found) == 1 else ""


def known_name(error: type[RescapesError], field: str, names: Names, word: object) -> str:
    """The name that a word stands for, whatever its case, accents and spaces."""
    return PLAIN.name(error, field, names.numbers, word)
