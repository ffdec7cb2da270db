"""Reads a record, checking every line."""

import os
from itertools import chain, islice
from pathlib import Path

from rescapes import games
from rescapes.core.errors import BadRecord, Problem, nearest, quote
from rescapes.core.limits import MAX_MOVE, MAX_RECORD
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.text.spellings import words_of
from rescapes.play.dealer import Dealer
from rescapes.play.game import Game
from rescapes.play.header import Header
from rescapes.play.lines import Line, json_value, lines_of, uncommented

_MOVERS = ("draw", *SEATS.names)
_LONGEST_HEADER = 50  # More lines than it has fields.


def load(path: str | os.PathLike[str]) -> Game:
    """The game just where its record leaves it. With no seed, a new one deals what is to come."""
    return loads(read_text(path))


def load_any(path: str | os.PathLike[str]) -> Game:
    """From a record, or from a position in JSON."""
    text = read_text(path).removeprefix("\ufeff")
    if text.lstrip().startswith("{") and len(text) <= MAX_RECORD:
        return Game(games.from_position(json_value("position", text.strip())))
    return replay(text)


def loads(text: str) -> Game:
    """As `load`, from a record's text."""
    game = replay(text)
    if not game.settings.by_hand:
        game.dealer = game.dealer or Dealer()
    if game.is_new:
        game.deal()
    return game


def read_text(path: str | os.PathLike[str]) -> str:
    """Enough for `replay` to refuse a file that is too long, and to say where one isn't UTF-8."""
    with Path(path).open(encoding="utf-8", errors="surrogateescape") as file:
        return file.read(MAX_RECORD + 1)


def replay(text: str) -> Game:
    """The record's moves and no more. The game has a dealer if the record has a seed."""
    lines = lines_of(text)
    opening = list(islice(lines, _LONGEST_HEADER))
    header, game = Header(opening), None
    for line in chain(opening, lines):
        field = None if game or line.word in _MOVERS else header.field_of(line)
        if field is not None:
            header.add(field)
            continue
        game = game or header.start()
        with line.blamed():
            if line.word not in _MOVERS and not _names_a_seat(line, game):
                raise _stray(line, header)
            _play(game, line)
    game = game or header.start()
    header.check_outcome(game)
    return game


def _names_a_seat(line: Line, game: Game) -> bool:
    return any(game.spellings().leading(words_of(_move(line)[:MAX_MOVE]), SEATS.numbers))


def _stray(line: Line, header: Header) -> BadRecord:
    if field := header.field_of(line):
        return BadRecord(Problem.LATE_HEADER, field=field.word)
    if any(line.word == form.code for form in header.box.notation.verbs.values()):
        return BadRecord(Problem.NOT_A_MOVE, text=quote(_move(line)))
    if guess := nearest(line.word, (*header.fields, *_MOVERS)):
        return BadRecord(Problem.MISSPELT_LINE, word=line.word, nearest=guess)
    return BadRecord(Problem.UNKNOWN_LINE, word=line.word)


def _move(line: Line) -> str:
    return uncommented(f"{line.word} {line.rest}")


def _play(game: Game, line: Line) -> None:
    """A line that can't be played in an open window closes it."""
    move = game.parse(_move(line))
    while game.state.at_window and move not in game.state.legal_moves():
        if line.word != "draw" and not _legal_after_window(game, move):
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
