"""Checks a row read back from a file, and undoes what a spreadsheet does to it."""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rescapes import games
from rescapes.core.errors import BadOptions, Problem, quote
from rescapes.core.limits import MAX_TURN
from rescapes.core.primitives.vocabulary import SEATS, Names
from rescapes.core.text.fields import Fields, known_name
from rescapes.lab.batch import MAX_GAMES, Batch
from rescapes.lab.errors import Mistake
from rescapes.lab.match import ERROR, Row, planned_row

_TIMES = ("bot_turns", "seconds_a_turn", "slowest_turn")
_ROUNDING = 0.05  # Of a share shown with one decimal.


def restored(batch: Batch, index: int, cells: object) -> Row:
    """Only how the game went is read. The rest, such as its seed, follows from the batch."""
    if not isinstance(cells, Mapping):
        raise BadOptions(Mistake.NOT_A_ROW)
    if _text(cells, "batch").lower() != batch.mark:
        raise BadOptions(Mistake.OTHER_RESULTS)
    if _number(cells, "row", MAX_GAMES) != index:
        raise BadOptions(Mistake.ROW_OUT_OF_ORDER, row=index)
    row, error = planned_row(batch, index), _text(cells, "error")
    reasons = Names([ERROR] if error else games.box(batch.game).reasons)
    said = Fields({"winners": _text(cells, "winners").split()}, BadOptions)
    winners = SEATS.say_all(said.members("winners", SEATS))
    # The share is worked out again, since a spreadsheet rounds a third.
    win = (row["seat"] in winners) / max(len(winners), 1) if row["seat"] else float(bool(winners))
    said.require(error or abs(_number(cells, "win", 1) - win) <= _ROUNDING, "win", "winners")
    return row | {
        "win": None if error else win,
        "winners": " ".join(winners),
        "reason": known_name(BadOptions, "reason", reasons, _text(cells, "reason")),
        "turns": round(_number(cells, "turns", MAX_TURN)),
        **{name: _number(cells, name, math.inf) for name in _TIMES if batch.timed},
        **(
            {"luck": None if error else _number(cells, "luck", math.inf, -math.inf)}
            if batch.luck
            else {}
        ),
        "error": error or None,
        "record": _text(cells, "record") or None,
    }


def _text(cells: Mapping[str, Any], column: str) -> str:
    if column not in cells:
        raise BadOptions(Problem.MISSING_FIELD, field=column)
    return "" if cells[column] is None else str(cells[column]).strip()


def _number(cells: Mapping[str, Any], column: str, most: float, least: float = 0) -> float:
    """A comma is a decimal one: a row number with one between thousands is out of order."""
    text = _text(cells, column)
    with suppress(ValueError):
        if least <= (number := float(text.replace(",", "."))) <= most and math.isfinite(number):
            return number
    raise BadOptions(Mistake.BAD_CELL, field=column, text=quote(text))


def typed(cells: Mapping[str, str]) -> Row:
    """A CSV's row as `simulate` gave it, with no batch to check it against."""
    for column in ("batch", "row", "game", "seed", "bot", "win", "reason", "turns"):
        _text(cells, column)
    return {column: _typed(cells, column) for column in cells if column}


def _typed(cells: Mapping[str, str], column: str) -> object:
    text = _text(cells, column)
    if not text:
        return "" if column in ("setting", "winners") else None
    if column in ("row", "number", "seed", "players", "turns", "bot_turns"):
        return int(text)
    if column == "win":  # A spreadsheet rounds a third.
        return 1 / round(1 / share) if (share := _number(cells, column, 1)) else 0.0
    if column in ("luck", *_TIMES):
        return _number(cells, column, math.inf, -math.inf)
    return {"true": True, "false": False}.get(text.lower(), text)
