"""Reads a record, checking every line."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rescapes import games
from rescapes.core.bits import set_of
from rescapes.core.errors import BadRecord, Problem, RescapesError, quote
from rescapes.core.fields import Fields
from rescapes.core.state import State
from rescapes.core.words import SEATS
from rescapes.play.dealer import Dealer
from rescapes.play.game import Game
from rescapes.play.record import FORMAT_VERSION, checked_name

MAX_RECORD = 500_000
_NOT_OPTIONS = ("position", "outcome", "winners")


def load(path: str | os.PathLike[str]) -> Game:
    """The game where its record leaves it, ready to play on. With no seed, a new one is drawn."""
    game = replay(read_text(path))
    game.dealer = game.dealer or Dealer()
    game.deal()
    return game


def read_text(path: str | os.PathLike[str]) -> str:
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            return file.read(MAX_RECORD + 1)
    except UnicodeDecodeError:
        raise BadRecord(Problem.NOT_UTF8) from None


def replay(text: str) -> Game:
    """The record's moves and no more. The game has a dealer if the record has a seed."""
    if len(text) > MAX_RECORD:
        raise BadRecord(Problem.RECORD_TOO_LONG, count=MAX_RECORD)
    numbered = enumerate(map(str.strip, text.removeprefix("\ufeff").splitlines()), start=1)
    lines = [(number, line) for number, line in numbered if line and not line.startswith("#")]
    first_move = next((n for n, (_, line) in enumerate(lines) if _is_move(line)), len(lines))
    header = _Header()
    header.read(lines[:first_move])
    game = header.start()
    for number, line in lines[first_move:]:
        with _at(number):
            _play(game, line.partition("#")[0])
    header.check_outcome(game)
    return game


def _is_move(line: str) -> bool:
    return line.split(maxsplit=1)[0].lower() in ("draw", *SEATS.names)


def _play(game: Game, text: str) -> None:
    """A line that can't be played in an open window closes it."""
    move = game.state.parse(text)
    while game.state.at_window and move not in game.state.legal_moves():
        if not text.lower().startswith("draw") and not _legal_after_window(game, move):
            break
        game.close_window()
    game.apply(game.check(move))


def _legal_after_window(game: Game, move: int) -> bool:
    ahead = Game(game.state)
    while ahead.state.at_window:
        ahead.close_window()
        if move in ahead.state.legal_moves():
            return True
    return False


@contextmanager
def _at(line: int) -> Iterator[None]:
    try:
        yield
    except RescapesError as error:
        raise BadRecord(error.cause, **{**error.arguments, "line": line}) from None


@dataclass
class _Header:
    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)

    def read(self, lines: list[tuple[int, str]]) -> None:
        if not lines or lines[0][1].split()[0].lower() != "rescapes":
            line = lines[0][0] if lines else 1
            raise BadRecord(Problem.NOT_A_RECORD, version=FORMAT_VERSION, line=line)
        for number, text in lines:
            with _at(number):
                key, value = _entry(text)
                if key in self.values:
                    raise BadRecord(Problem.REPEATED_FIELD, field=key)
                self.values[key], self.lines[key] = value, number
                if key == "rescapes":
                    self._check_version("rescapes", "format", FORMAT_VERSION)

    def start(self) -> Game:
        with _at(self.lines.get("game", self.lines["rescapes"])):
            box = games.box(self.values.pop("game", None))
        self._check_version("rules", "rules", box.rules_version)
        seed = self.values.pop("seed", None)
        with _at(self.lines.get("seed", 0)):
            dealer = None if seed is None else Dealer(seed)
        names = {seat: self.values.pop(f"name {seat}", "") for seat in SEATS.names}
        state = self._state(box.name)
        for seat in SEATS.names[state.players :]:
            if names.pop(seat):
                line = self.lines[f"name {seat}"]
                raise BadRecord(Problem.NO_SUCH_SEAT, seat=seat, players=state.players, line=line)
        return Game(state, dealer, list(names.values()))

    def check_outcome(self, game: Game) -> None:
        reason = self.values.get("outcome")
        if reason is not None and reason != (game.outcome and game.outcome.reason):
            line = self.lines["outcome"]
            raise BadRecord(Problem.WRONG_OUTCOME, reason=quote(reason), line=line)
        if "winners" in self.values:
            with _at(self.lines["winners"]):
                named = Fields(self.values, BadRecord).members("winners", SEATS)
                if game.outcome is None or named != set_of(list(game.outcome.winners)):
                    raise BadRecord(Problem.WRONG_WINNERS)

    def _check_version(self, key: str, name: str, known: int) -> None:
        if key in self.values and (version := self.values.pop(key)) != known:
            line = self.lines[key]
            raise BadRecord(Problem.NEWER_RECORD, field=name, version=quote(version), line=line)

    def _state(self, game: str) -> State:
        options = {k: v for k, v in self.values.items() if k not in _NOT_OPTIONS}
        try:
            if "position" not in self.values:
                return games.new_state(game, **options)
            position = self.values["position"]
            given = Fields(position, BadRecord)
            for name, value in {**options, "game": game}.items():
                given.require(given.get(name, value) == value, name, "position")
            return games.from_position({**options, "game": game, **position})
        except RescapesError as error:
            at_fault = str(error.arguments.get("field")).partition(".")[0]
            with _at(self.lines.get(at_fault) or self.lines.get("position") or self.lines["game"]):
                raise


def _entry(line: str) -> tuple[str, Any]:
    key, text = _first_word(line)
    if key == "name":
        seat, text = _first_word(text)
        SEATS.read("seat", seat)
        name = _json("name", text) if text.startswith('"') else text.partition("#")[0]
        return f"name {seat}", checked_name(name)
    if text.startswith(("{", "[")):
        return key, _json(key, text)
    words = text.partition("#")[0].lower().replace(",", " ").split()
    if key in ("roles", "winners"):
        return key, words
    word = " ".join(words)
    is_literal = word in ("true", "false") or (word.isascii() and word.isdigit())
    return key, _json(key, word.lstrip("0") or "0") if is_literal else word


def _first_word(text: str) -> tuple[str, str]:
    word, *rest = text.split(maxsplit=1) or [""]
    return quote(word).lower(), "".join(rest)


def _json(key: str, text: str) -> Any:
    try:
        value, end = json.JSONDecoder().raw_decode(text)
    except (ValueError, RecursionError):
        raise BadRecord(Problem.BAD_VALUE, field=key) from None
    if text[end:].partition("#")[0].strip():
        raise BadRecord(Problem.BAD_VALUE, field=key)
    return value
