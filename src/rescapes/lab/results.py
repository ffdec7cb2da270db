"""A batch's rows in a CSV or JSON-lines file, one a line, from which it can resume."""

import csv
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from rescapes.core.errors import BadOptions
from rescapes.lab.batch import Batch
from rescapes.lab.errors import Mistake
from rescapes.lab.match import Row

_TIMES = ("bot_turns", "seconds_a_turn", "slowest_turn")
_NUMBERS = ("row", "number", "seed", "win", "turns", *_TIMES)
_NEEDED = (
    "game",
    "number",
    "seed",
    "setting",
    "bot",
    "seats",
    "seat",
    "winners",
    "reason",
    "record",
)
# A spreadsheet would run a cell that begins with one of these.
_FORMULA = ("=", "+", "-", "@", "\t", "\r", "'")


class Results:
    def __init__(self, path: Path, resume: bool) -> None:
        self._path = path
        self._is_csv = path.suffix.lower() == ".csv"
        if not self._is_csv and path.suffix.lower() not in (".jsonl", ".ndjson"):
            raise BadOptions(Mistake.NOT_A_RESULTS_NAME)
        if not resume and path.exists() and path.stat().st_size:
            raise BadOptions(Mistake.RESULTS_EXIST, file=str(path))
        self._size = 0  # Of the whole lines.
        path.touch()

    def earlier(self, batch: Batch) -> Iterator[Row]:
        """The rows already there, which must be the batch's first."""
        lines = self._whole_lines()
        try:
            rows = map(_from_cells, csv.DictReader(lines)) if self._is_csv else map(_parsed, lines)
            for index, row in zip(range(len(batch)), rows, strict=False):
                if (row["batch"], row["row"]) != (batch.mark, index):
                    raise BadOptions(Mistake.OTHER_RESULTS, file=str(self._path))
                yield row
        except BadOptions:
            raise
        except (LookupError, TypeError, ValueError, RecursionError, csv.Error):
            raise BadOptions(Mistake.DAMAGED_RESULTS, file=str(self._path)) from None

    def keeping(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Adds each row after the `earlier` ones, as it comes."""
        with self._path.open("a", 1, "utf-8", "backslashreplace", newline="") as file:
            sheet = csv.writer(file, lineterminator="\n")
            for count, row in enumerate(rows):
                if not count:
                    file.truncate(self._size)
                    if self._is_csv and not self._size:
                        sheet.writerow(row)
                if self._is_csv:
                    sheet.writerow(map(_cell, row.values()))
                else:
                    file.write(json.dumps(row) + "\n")
                yield row

    def _whole_lines(self) -> Iterator[str]:
        """A line with no end was being written, so its game is played again."""
        with self._path.open("rb") as file:
            for line in file:
                if not self._size and line.strip() and b"batch" not in line[:12] and len(line) > 5:
                    raise ValueError(line)  # Some other file, which mustn't be cut.
                if line.endswith(b"\n") and (text := line.decode("utf-8-sig").strip()):
                    self._size = file.tell()
                    yield text


def _cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA) else value


def _from_cells(cells: dict[str, str]) -> Row:
    if None in cells or None in cells.values():
        raise ValueError(cells)
    row: Row = {name: cell.removeprefix("'") for name, cell in cells.items()}
    return _complete(row | {n: json.loads(row[n] or "null") for n in _NUMBERS if n in row})


def _parsed(line: str) -> Row:
    return _complete(json.loads(line))


def _complete(row: Row) -> Row:
    numbers = [row["turns"], 0 if row["error"] else row["win"]]
    if not row.keys() >= {*_NEEDED} or not all(type(n) in (int, float) for n in numbers):
        raise ValueError(row)
    return row
