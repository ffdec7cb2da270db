"""How the numbers inside moves and events are written and read."""

from collections.abc import Iterable

from rescapes.core.bits import each, set_of
from rescapes.core.errors import Argument, IllegalMove, Problem, quote, unknown_word


class Vocabulary:
    """The values that one argument can take."""

    def say(self, value: int) -> Argument:
        raise NotImplementedError

    def read(self, field: str, word: str) -> int:
        raise NotImplementedError


class Names(Vocabulary):
    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self.numbers = {name: number for number, name in enumerate(self.names)}

    def __len__(self) -> int:
        return len(self.names)

    def say(self, value: int) -> str:
        return self.names[value]

    def read(self, field: str, word: str) -> int:
        if word not in self.numbers:
            raise unknown_word(IllegalMove, field, word, self.names)
        return self.numbers[word]

    def say_all(self, members: int) -> list[str]:
        return [self.names[member] for member in each(members)]


class Number(Vocabulary):
    def __init__(self, high: int) -> None:
        self.high = high

    def say(self, value: int) -> int:
        return value

    def read(self, field: str, word: str) -> int:
        if word not in map(str, range(self.high + 1)):
            raise IllegalMove(Problem.NOT_A_NUMBER, field=field, low=0, high=self.high)
        return int(word)


class SetOf(Vocabulary):
    """Any number of names, in any order. Only a move's last argument can be one."""

    def __init__(self, members: Names) -> None:
        self.members = members

    def say(self, value: int) -> list[str]:
        return self.members.say_all(value)

    def read(self, field: str, word: str) -> int:
        members = [self.members.read(field, name) for name in word.split()]
        if len(set(members)) < len(members):
            raise IllegalMove(Problem.REPEATED_FIELD, field=quote(word))
        return set_of(members)


class Maybe(Vocabulary):
    """A move's last argument that may be left out. It is packed as its value + 1, or 0."""

    def __init__(self, names: Names) -> None:
        self.names = names

    def say(self, value: int) -> str:
        return self.names.say(value - 1)

    def read(self, field: str, word: str) -> int:
        return self.names.read(field, word) + 1 if word else 0


class Form:
    """A verb or a kind of event: its code, and its arguments in order."""

    def __init__(self, code: str, /, **arguments: Vocabulary) -> None:
        self.code = code
        self.arguments = arguments

    def say(self, values: Iterable[int]) -> dict[str, Argument]:
        pairs = zip(self.arguments.items(), values, strict=False)
        return {
            field: vocabulary.say(value)
            for (field, vocabulary), value in pairs
            if value or not isinstance(vocabulary, Maybe)
        }


SEATS = Names(["p1", "p2", "p3", "p4", "p5"])
AMOUNT = Number(99)
