"""A move's text: `p1 give p2 fire`, or `draw flood watchtower`."""

from collections.abc import Mapping

from rescapes.core.errors import Argument, IllegalMove, Problem, quote
from rescapes.core.limits import MAX_MOVE
from rescapes.core.moves import CONTINUE, DRAW, END, draw, pack, seat_of, set_in, verb_of
from rescapes.core.words import SEATS, Form, Maybe, Names, SetOf, Vocabulary


class Notation:
    def __init__(self, verbs: Mapping[int, Form], decks: Mapping[str, Names]) -> None:
        self.verbs = {END: Form("end"), CONTINUE: Form("continue"), **verbs}
        self.decks = Names(decks)
        self._cards = list(decks.values())
        self._draws = [Form("draw", deck=self.decks, card=cards) for cards in decks.values()]
        self._codes = Names(form.code for form in self.verbs.values())
        self._numbers = list(self.verbs)

    def describe(self, move: int) -> tuple[str, dict[str, Argument]]:
        """The verb, and its arguments by name."""
        form = self._form(move)
        values = [
            set_in(move, place) if isinstance(vocabulary, SetOf) else set_in(move, place) & 255
            for place, vocabulary in enumerate(form.arguments.values())
        ]
        return form.code, form.say(values)

    def text(self, move: int) -> str:
        try:
            verb, arguments = self.describe(move)
            words = [verb] if verb_of(move) == DRAW else [SEATS.say(seat_of(move)), verb]
        except (LookupError, OverflowError, TypeError, ValueError):
            raise IllegalMove(Problem.NOT_A_MOVE, text=quote(move)) from None
        for argument in arguments.values():
            words += argument if isinstance(argument, list) else [str(argument)]
        return " ".join(words)

    def parse(self, text: str) -> int:
        words = text.lower().split() if len(text) <= MAX_MOVE else []
        if words[:1] == ["draw"]:
            return self._parse_draw(words[1:])
        if len(words) < 2 or words[0] not in SEATS.numbers:
            raise IllegalMove(Problem.NOT_A_MOVE, text=quote(text))
        seat, code, *words = words
        verb = self._numbers[self._codes.read("verb", code)]
        values = _read_arguments(f"{seat} {code}", self.verbs[verb].arguments, words)
        return pack(verb, SEATS.numbers[seat], *values)

    def cards_of(self, deck: int) -> tuple[str, ...]:
        return self._cards[deck].names

    def _parse_draw(self, words: list[str]) -> int:
        if len(words) < 2:
            raise IllegalMove(Problem.WRONG_ARGUMENTS, usage="draw DECK CARD")
        deck = self.decks.read("deck", words[0])
        return draw(*_read_arguments("draw", self._draws[deck].arguments, words))

    def _form(self, move: int) -> Form:
        if not 0 <= move < 2**62:
            raise ValueError(move)
        verb = verb_of(move)
        return self._draws[set_in(move, 0) & 255] if verb == DRAW else self.verbs[verb]


def _read_arguments(
    opening: str, arguments: Mapping[str, Vocabulary], words: list[str]
) -> list[int]:
    given = words
    if any(isinstance(vocabulary, SetOf | Maybe) for vocabulary in arguments.values()):
        singles = len(arguments) - 1
        given = [*words[:singles], " ".join(words[singles:])]
    try:
        if len(given) != len(arguments):
            usage = " ".join([opening, *map(str.upper, arguments)])
            raise IllegalMove(Problem.WRONG_ARGUMENTS, usage=usage)
        return [arguments[f].read(f, word) for f, word in zip(arguments, given, strict=True)]
    except IllegalMove as error:
        raise _split_name(arguments, words) or error from None


def _split_name(arguments: Mapping[str, Vocabulary], words: list[str]) -> IllegalMove | None:
    """`new york` is a misspelt `new_york`, and not two arguments."""
    typed = f" {' '.join(words)} "
    for field, vocabulary in arguments.items():
        for name in _names_in(vocabulary):
            if "_" in name and f" {(word := name.replace('_', ' '))} " in typed:
                return IllegalMove(Problem.MISSPELT_WORD, field=field, word=word, nearest=name)
    return None


def _names_in(vocabulary: Vocabulary) -> tuple[str, ...]:
    match vocabulary:
        case Names() as names:
            return names.names
        case SetOf(members=names) | Maybe(names=names):
            return names.names
    return ()
