"""Reads a move's words, in which a name may take several: `Zoé drive New York`."""

from collections.abc import Iterator, Mapping, Sequence

from rescapes.core.errors import IllegalMove, Problem, nearest, quote, unknown_word
from rescapes.core.primitives.bits import bit, has
from rescapes.core.primitives.vocabulary import SEATS, Maybe, Names, Number, SetOf, Vocabulary
from rescapes.core.text.spellings import Spellings

Slot = tuple[str, Vocabulary]


def plain_values(slots: Mapping[str, Vocabulary], words: list[str]) -> list[int] | None:
    """The values of arguments written as we write them, which is much the quickest to read."""
    values, left = [], words[::-1]
    for vocabulary in slots.values():
        match vocabulary:
            case Names(numbers=numbers) if left and left[-1] in numbers:
                values.append(numbers[left.pop()])
            case Maybe(names=names) if not left or left[-1] in names.numbers:
                values.append(names.numbers[left.pop()] + 1 if left else 0)
            case _:
                return None
    return None if left else values


class Parser:
    """Finds every way to read some words. If there is none, `failure` is the most telling."""

    def __init__(self, words: list[str], spellings: Spellings, failure: IllegalMove) -> None:
        self._words = words
        self._spellings = spellings
        self.failure = failure
        self._reached = -1

    def names(self, at: int, names: Names) -> Iterator[tuple[int, int]]:
        """Each name that could start at a word, and where it ends."""
        for name, count in self._spellings.leading(self._words[at:], names.numbers):
            yield names.numbers[name], at + count

    def arguments(self, at: int, slots: Sequence[Slot], usage: str) -> Iterator[list[int]]:
        """Each list of values that takes all the words from `at` on."""
        miscounted = IllegalMove(Problem.WRONG_ARGUMENTS, usage=usage)
        if not slots:
            if at == len(self._words):
                yield []
            self.fail(at, miscounted)
            return
        (field, vocabulary), *rest = slots
        if at == len(self._words) and not isinstance(vocabulary, Maybe | SetOf):
            self.fail(at, miscounted)
            return
        for value, end in self._values(at, field, vocabulary, is_last=not rest):
            for others in self.arguments(end, rest, usage):
                yield [value, *others]

    def fail(self, at: int, failure: IllegalMove) -> None:
        if at > self._reached:
            self._reached, self.failure = at, failure

    def unknown(self, at: int, field: str, names: Names, count: int = 1) -> None:
        if at > self._reached:
            word = " ".join(self._words[at : at + count]).lower()
            self.fail(at, unknown_word(IllegalMove, field, word, names.names))

    def _values(
        self, at: int, field: str, vocabulary: Vocabulary, is_last: bool
    ) -> list[tuple[int, int]]:
        if at == len(self._words):
            return [(0, at)]
        match vocabulary:
            case Number(high=high):
                if self._words[at] in map(str, range(high + 1)):
                    return [(int(self._words[at]), at + 1)]
                self.fail(at, IllegalMove(Problem.NOT_A_NUMBER, field=field, low=0, high=high))
                return []
            case SetOf(members=members):
                return self._sets(at, field, members)
            case Maybe(names=names):
                return [(value + 1, end) for value, end in self._values(at, field, names, is_last)]
        assert isinstance(vocabulary, Names)
        # A misspelt name may have several words, and a seat may follow it.
        ends_on_a_seat = not is_last and self._words[-1].lower() in SEATS.numbers
        count = max(len(self._words) - at - ends_on_a_seat, 1)
        if not (found := list(self.names(at, vocabulary))):
            self.unknown(at, field, vocabulary, count)
        elif is_last and (end := found[-1][1]) < len(self._words):
            # `Coral Palase` begins with a short name, but isn't one argument too many.
            word = " ".join(self._words[at:]).lower()
            if (guess := nearest(word, vocabulary.names) or "").count("_") == count - 1:
                self.fail(
                    end,
                    IllegalMove(
                        Problem.MISSPELT_WORD, field=field, word=quote(word), nearest=guess
                    ),
                )
        return found

    def _sets(self, start: int, field: str, members: Names) -> list[tuple[int, int]]:
        last = len(self._words)
        reached: dict[int, set[int]] = {start: {0}}
        for at in range(start, last):
            if at not in reached:
                continue
            if not (found := list(self.names(at, members))):
                self.unknown(at, field, members)
            for member, end in found:
                if grown := {each | bit(member) for each in reached[at] if not has(each, member)}:
                    reached.setdefault(end, set()).update(grown)
                else:
                    word = quote(" ".join(self._words[at:end]))
                    self.fail(end, IllegalMove(Problem.REPEATED_FIELD, field=word))
        return [(each, last) for each in reached.get(last, ())]
