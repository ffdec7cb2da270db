"""How the numbers inside moves and events are written."""

from collections.abc import Iterable

from rescapes.core.errors import Argument
from rescapes.core.primitives.bits import each


class Vocabulary:
    """The values that one argument can take."""

    def say(self, value: int) -> Argument:
        raise NotImplementedError


class Names(Vocabulary):
    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(names)
        self.numbers = {name: number for number, name in enumerate(self.names)}

    def __len__(self) -> int:
        return len(self.names)

    def say(self, value: int) -> str:
        return self.names[value]

    def say_all(self, members: int) -> list[str]:
        return [self.names[member] for member in each(members)]


class Number(Vocabulary):
    def __init__(self, high: int) -> None:
        self.high = high

    def say(self, value: int) -> int:
        return value


class SetOf(Vocabulary):
    """Any number of names, in any order. Only a move's last argument can be one."""

    def __init__(self, members: Names) -> None:
        self.members = members

    def say(self, value: int) -> list[str]:
        return self.members.say_all(value)


class Maybe(Vocabulary):
    """A move's last argument that may be left out. It is packed as its value + 1, or 0."""

    def __init__(self, names: Names) -> None:
        self.names = names

    def say(self, value: int) -> str:
        return self.names.say(value - 1)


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
