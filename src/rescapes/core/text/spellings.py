"""The ways that people write a name: `São Paulo`, `sao-paulo`, `Le Caire`, or `Zoé` for a seat."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from importlib.resources import files

from rescapes.core.errors import Problem, RescapesError, quote, unknown_word
from rescapes.core.limits import MAX_MOVE, MAX_NAME

# Spaces, what may stand for one, quotation marks, and accents once they are set apart.
_IGNORED = re.compile("[\\s_.,:'\"`\u00ab\u00bb\u02bc\u2010-\u2015\u2018-\u201f\u0300-\u036f-]")
_MOST_WORDS = MAX_NAME // 2  # In one name.


class Spellings:
    """Other names for the plain ones, which are the ones that we write."""

    def __init__(self, others: Mapping[str, Iterable[str]]) -> None:
        self._others = {name: list(words) for name, words in others.items()}
        self._exact: dict[str, list[str]] = defaultdict(list)
        self._loose: dict[str, list[str]] = defaultdict(list)
        for name, words in self._others.items():
            for word in words:
                self._exact[_folded(word)].append(name)
                self._loose[bare(word)].append(name)

    @classmethod
    def printed(cls, package: str) -> "Spellings":
        """The names that the table shows, in English and French."""
        return cls(json.loads(files(package).joinpath("names.json").read_bytes()))

    def with_seats(self, called: Mapping[str, Iterable[str]]) -> "Spellings":
        """A player named like a seat doesn't take its name: our own records rely on it."""
        more = {
            seat: [*self.of(seat), *(word for word in words if bare(word) not in {"", *called})]
            for seat, words in called.items()
        }
        return Spellings(self._others | more)

    def of(self, name: str) -> list[str]:
        return self._others.get(name, [])

    def stands_for(self, word: str) -> list[str]:
        """The plain names that have this other name. `Zoé` is not `Zoe` if both are playing."""
        return self._exact.get(_folded(word)) or self._loose.get(bare(word), [])

    def meanings(self, word: str, names: Collection[str]) -> list[str]:
        if word in names:
            return [word]
        if len(word) > MAX_MOVE:
            return []
        letters = bare(word)
        if plain := [name for name in names if bare(name) == letters]:
            return plain
        return [name for name in dict.fromkeys(self.stands_for(word)) if name in names]

    def name(
        self, error: type[RescapesError], field: str, names: Collection[str], word: object
    ) -> str:
        """The one name that a word stands for."""
        found = self.meanings(word, names) if isinstance(word, str) else []
        if len(found) > 1:
            raise error(Problem.AMBIGUOUS, word=quote(word), candidates=" / ".join(found))
        if not found:
            raise unknown_word(error, field, word, names)
        return found[0]

    def leading(self, words: Sequence[str], names: Collection[str]) -> Iterator[tuple[str, int]]:
        """Each name that the first words could be, and how many of them it takes."""
        for count in range(1, min(len(words), _MOST_WORDS) + 1):
            for name in self.meanings(" ".join(words[:count]), names):
                yield name, count

    def split(self, text: str, names: Collection[str]) -> list[str]:
        """A list typed without commas, cut after each name. What is no name stays as typed."""
        words, items = words_of(text), []
        while words:
            count = max((count for _, count in self.leading(words, names)), default=1)
            items.append(" ".join(words[:count]))
            del words[:count]
        return items


def words_of(text: str) -> list[str]:
    return [word for word in text.replace(",", " ").split() if bare(word)]


@lru_cache(maxsize=4096)
def bare(word: str) -> str:
    """Without letter case, accents, spaces or punctuation."""
    return _IGNORED.sub("", unicodedata.normalize("NFKD", word).casefold()).replace("œ", "oe")


@lru_cache(maxsize=4096)
def _folded(word: str) -> str:
    return unicodedata.normalize("NFC", " ".join(word.casefold().split()))


PLAIN = Spellings({})
