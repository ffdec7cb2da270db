"""A move's text: `p1 give p2 fire`, or `draw flood watchtower`."""

from collections.abc import Iterator, Mapping

from rescapes.core.errors import Argument, IllegalMove, Problem, quote
from rescapes.core.limits import MAX_MOVE
from rescapes.core.primitives.moves import CONTINUE, DRAW, END, draw, pack, seat_of, set_in, verb_of
from rescapes.core.primitives.vocabulary import SEATS, Form, Names, SetOf
from rescapes.core.text.parsing import Parser, plain_values
from rescapes.core.text.spellings import PLAIN, Spellings, words_of

_DRAW = Names(["draw"])
_MOST_CANDIDATES = 8


class Notation:
    def __init__(
        self, verbs: Mapping[int, Form], decks: Mapping[str, Names], spellings: Spellings = PLAIN
    ) -> None:
        self.spellings = spellings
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

    def parse(self, text: str, spellings: Spellings | None = None) -> int:
        """`spellings` may add the players' names to the game's own."""
        if (move := self.parse_plain(text)) is not None:
            return move
        words = words_of(text) if len(text) <= MAX_MOVE else []
        not_a_move = IllegalMove(Problem.NOT_A_MOVE, text=quote(text))
        parser = Parser(words, spellings or self.spellings, not_a_move)
        moves = sorted(
            {*self._draws_read(parser, len(words)), *self._moves_read(parser, len(words))}
        )
        if not moves:
            raise parser.failure
        if len(moves) > 1:
            candidates = " / ".join(map(self.text, moves[:_MOST_CANDIDATES]))
            raise IllegalMove(Problem.AMBIGUOUS, word=quote(text), candidates=candidates)
        return moves[0]

    def parse_plain(self, text: str) -> int | None:
        """Reads most moves that are written as `text` writes them."""
        words = text.split(" ") if len(text) <= MAX_MOVE else []
        if len(words) < 2:
            return None
        if words[0] == "draw" and words[1] in self.decks.numbers:
            values = plain_values(self._draws[self.decks.numbers[words[1]]].arguments, words[1:])
            return None if values is None else draw(*values)
        if words[0] in SEATS.numbers and words[1] in self._codes.numbers:
            verb = self._numbers[self._codes.numbers[words[1]]]
            values = plain_values(self.verbs[verb].arguments, words[2:])
            return None if values is None else pack(verb, SEATS.numbers[words[0]], *values)
        return None

    def cards_of(self, deck: int) -> tuple[str, ...]:
        return self._cards[deck].names

    def _draws_read(self, parser: Parser, length: int) -> Iterator[int]:
        usage = "draw DECK CARD"
        for _, at in parser.names(0, _DRAW):
            if length - at < 2:
                parser.fail(at, IllegalMove(Problem.WRONG_ARGUMENTS, usage=usage))
            for deck, end in parser.names(at, self.decks):
                for [card] in parser.arguments(end, [("card", self._cards[deck])], usage):
                    yield draw(deck, card)
            parser.unknown(at, "deck", self.decks)

    def _moves_read(self, parser: Parser, length: int) -> Iterator[int]:
        for seat, at in parser.names(0, SEATS):
            for code, end in parser.names(at, self._codes):
                verb = self._numbers[code]
                form = self.verbs[verb]
                usage = " ".join([SEATS.say(seat), form.code, *map(str.upper, form.arguments)])
                for values in parser.arguments(end, list(form.arguments.items()), usage):
                    yield pack(verb, seat, *values)
            if at < length:
                parser.unknown(at, "verb", self._codes)

    def _form(self, move: int) -> Form:
        if not 0 <= move < 2**62:
            raise ValueError(move)
        verb = verb_of(move)
        return self._draws[set_in(move, 0) & 255] if verb == DRAW else self.verbs[verb]
