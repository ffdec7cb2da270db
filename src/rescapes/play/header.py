"""Reads the lines before a record's moves: the game that they start, and how it must end."""

from collections.abc import Sequence
from typing import Any

from rescapes import games
from rescapes.core.engine.state import State
from rescapes.core.errors import BadRecord, Problem, RescapesError, nearest, quote
from rescapes.core.limits import MAX_MOVE
from rescapes.core.positions.house import house_typed
from rescapes.core.positions.turn_fields import seats
from rescapes.core.primitives.bits import set_of
from rescapes.core.primitives.vocabulary import SEATS, Names
from rescapes.core.text.fields import Fields
from rescapes.core.text.spellings import Spellings
from rescapes.play.dealer import Dealer
from rescapes.play.game import Game
from rescapes.play.lines import Line, first_word, json_value, uncommented
from rescapes.play.record import FORMAT_VERSION, checked_name
from rescapes.play.seat_names import seated
from rescapes.play.settings import SETTINGS, TableSettings, read_settings

_FIELDS = ("rescapes", "game", "rules", "position", "name", "seed", "outcome", "winners")


class Header:
    def __init__(self, lines: list[Line]) -> None:
        """The versions and the game come first, since they say how to read the other lines."""
        if not lines or lines[0].word != "rescapes":
            number = lines[0].number if lines else 1
            raise BadRecord(Problem.NOT_A_RECORD, version=FORMAT_VERSION, line=number)
        _check_version(lines[0], "format", FORMAT_VERSION)
        self._game = _game_line(lines)
        with self._game.blamed():
            self.box = games.box(uncommented(self._game.rest) or None)
        if rules := _find(lines, "rules"):
            _check_version(rules, "rules", self.box.rules_version)
        self._options = self.box.option_names
        self.fields = (*_FIELDS, *SETTINGS, *self._options)
        self._values: dict[str, Any] = {}
        self._lines: dict[str, Line] = {}

    def field_of(self, line: Line) -> Line | None:
        """The line as we write it, if it is one of the header's."""
        if line.word in self.fields:
            return line
        text = f"{line.word} {line.rest}"
        words = uncommented(text[:MAX_MOVE]).split()
        for name, count in self.box.notation.spellings.leading(words, self.fields):
            return Line(line.number, name, "".join(text.split(maxsplit=count)[count:]))
        return None

    def spellings(self) -> Spellings:
        return seated(self.box, tuple(self._values.get(f"name {seat}", "") for seat in SEATS.names))

    def add(self, line: Line) -> None:
        with line.blamed():
            field, value = _name(line) if line.word == "name" else (line.word, _value(line))
            if field in self._values:
                raise BadRecord(Problem.REPEATED_FIELD, field=field)
        self._values[field], self._lines[field] = value, line

    def start(self) -> Game:
        try:
            state = self._state()
        except RescapesError as error:
            field = str(error.arguments.get("field")).partition(".")[0]
            with self._line(field if field in self._options else "", "position").blamed():
                raise
        with self._line("seed").blamed():
            dealer = Dealer(self._values["seed"]) if "seed" in self._values else None
        for seat in SEATS.names[state.players :]:
            if self._values.get(f"name {seat}"):
                number = self._line(f"name {seat}").number
                raise BadRecord(Problem.NO_SUCH_SEAT, seat=seat, players=state.players, line=number)
        names = [self._values.get(f"name {seat}", "") for seat in seats(state).names]
        game = Game(state, dealer, names)
        game.settings = self._settings(state.players)
        return game

    def check_outcome(self, game: Game) -> None:
        spellings, outcome = game.spellings(), game.outcome
        given = {name: self._values.get(name) for name in ("outcome", "winners")}
        given["winners"] = _listed(given["winners"], spellings, SEATS.names)
        said = Fields(given, BadRecord, spellings=spellings)
        if said.has("outcome"):
            with self._line("outcome").blamed():
                reason = self.box.reasons[said.word("outcome", Names(self.box.reasons))]
                if outcome is None or outcome.reason != reason:
                    raise BadRecord(Problem.WRONG_OUTCOME, reason=reason)
        if said.has("winners"):
            with self._line("winners").blamed():
                winners = said.members("winners", SEATS)
                if outcome is None or winners != set_of(list(outcome.winners)):
                    raise BadRecord(Problem.WRONG_WINNERS)

    def _state(self) -> State:
        options = {name: self._values[name] for name in self._options if name in self._values}
        box, spellings = self.box, self.spellings()
        if "roles" in options:
            options["roles"] = _listed(options["roles"], spellings, box.roles)
        if "position" not in self._values:
            return games.new_state(box.name, **options)
        position = self._values["position"]
        given = Fields(position, BadRecord, spellings=spellings)
        if given.has("game"):
            given.require(games.box(given.get("game")) is box, "game", "position")
        for name in [name for name in options if given.has(name)]:
            same = self._option(name, given.get(name)) == self._option(name, options.pop(name))
            given.require(same, name, "position")
        stated = {name: value for name, value in position.items() if value is not None}
        state: State = box.from_position(options | stated, spellings)
        return state

    def _option(self, name: str, value: object) -> object:
        """As we write it."""
        most = {"players": self.box.seats[-1]} if name == "first" else {}
        return self.box.write_options(self.box.new_state({**most, name: value})).get(name)

    def _settings(self, players: int) -> TableSettings:
        try:
            return read_settings(Fields(self._values, BadRecord), players)
        except RescapesError as error:
            with self._line(str(error.arguments.get("field"))).blamed():
                raise

    def _line(self, *fields: str) -> Line:
        return next((self._lines[field] for field in fields if field in self._lines), self._game)


def _find(lines: list[Line], field: str) -> Line | None:
    return next((line for line in lines if line.word == field), None)


def _check_version(line: Line, field: str, known: int) -> None:
    if (version := uncommented(line.rest)).lstrip("0") != str(known):
        if not version.isdecimal():
            raise BadRecord(Problem.NO_VERSION, usage=f"{line.word} {known}", line=line.number)
        raise BadRecord(Problem.NEWER_RECORD, field=field, version=quote(version), line=line.number)


def _game_line(lines: list[Line]) -> Line:
    if line := _find(lines, "game"):
        return line
    usual = lines[:2][-1]
    if nearest(usual.word, _FIELDS) == "game":
        raise BadRecord(Problem.MISSPELT_LINE, word=usual.word, nearest="game", line=usual.number)
    raise BadRecord(Problem.MISSING_FIELD, field="game", line=usual.number)


def _name(line: Line) -> tuple[str, str]:
    seat, text = first_word(line.rest)
    if seat not in SEATS.numbers:
        raise BadRecord(Problem.NAME_WITHOUT_SEAT)
    is_quoted = text.startswith('"')
    name = json_value("name", text.replace("\t", " ")) if is_quoted else uncommented(text)
    return f"name {seat}", checked_name(name)


def _value(line: Line) -> Any:
    text = " ".join(line.rest.lower().split())
    if text.startswith(("{", "[")):
        return json_value(line.word, text)
    word = uncommented(text).strip(", ")
    if line.word == "seats":
        return word.replace(",", " ").split()
    if line.word == "house":
        return house_typed(word)
    if line.word in ("roles", "winners"):
        return word
    is_literal = word in ("true", "false") or (word.isascii() and word.isdigit())
    return json_value(line.word, word.lstrip("0") or "0") if is_literal else word


def _listed(value: object, spellings: Spellings, names: Sequence[str]) -> object:
    if isinstance(value, str) and len(value) > MAX_MOVE:
        return value.split()
    return spellings.split(value, names) if isinstance(value, str) else value
