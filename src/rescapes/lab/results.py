"""A batch's rows in a CSV or JSON-lines file, one a line, from which it can resume."""

import csv
import io
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from typing import cast

from rescapes.core.errors import BadOptions, RescapesError
from rescapes.lab.batch import Batch
from rescapes.lab.cells import csv_line, unescaped
from rescapes.lab.errors import Mistake
from rescapes.lab.locks import sole_writer
from rescapes.lab.match import Row
from rescapes.lab.saved_rows import restored, typed

SUFFIXES = (".csv", ".jsonl", ".ndjson")
_LONGEST_LINE = 100_000


@contextmanager
def open_results(path: Path, resume: bool) -> Iterator["Results"]:
    if path.suffix.lower() not in SUFFIXES:
        raise BadOptions(Mistake.NOT_A_RESULTS_NAME)
    with sole_writer(path):
        if not resume and path.exists() and path.stat().st_size:
            raise BadOptions(Mistake.RESULTS_EXIST, file=str(path))
        path.touch()
        yield Results(path)


def read(path: str | os.PathLike[str]) -> list[Row]:
    """The rows of a batch's file, as `simulate` gave them, but that `record` is a path."""
    if Path(path).suffix.lower() not in SUFFIXES:
        raise BadOptions(Mistake.NOT_A_RESULTS_NAME)
    return Results(Path(path)).rows()


class Results:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._is_csv = path.suffix.lower() == ".csv"
        self._line = self._bytes_read = 0
        self._size = 0  # Up to the end of the last whole row.
        # New rows follow the form in which a spreadsheet left the file.
        self._columns: list[str] = []
        self._separator = ","

    def earlier(self, batch: Batch) -> Iterator[Row]:
        """The rows already there, which must be the batch's first."""
        lines = self._whole_lines(batch.mark)
        saved = self._sheet_rows(lines) if self._is_csv else map(json.loads, lines)
        try:
            for index, cells in zip(range(len(batch)), saved, strict=False):
                row = restored(batch, index, cells)
                self._size = self._bytes_read
                yield row
        except (ValueError, RecursionError, csv.Error) as error:
            cause = str(error) if isinstance(error, RescapesError) else Mistake.NOT_A_ROW.value
            place = f"{self._path}, line {self._line}"
            raise BadOptions(Mistake.CANNOT_RESUME, place=place, cause=cause) from None

    def rows(self) -> list[Row]:
        lines = self._whole_lines(None)
        try:
            if self._is_csv:
                return [typed(cast(dict[str, str], cells)) for cells in self._sheet_rows(lines)]
            return [{"batch": row["batch"], **row} for row in map(json.loads, lines)]
        except (ValueError, LookupError, TypeError, RecursionError, csv.Error):
            raise BadOptions(
                Mistake.CANNOT_READ, place=f"{self._path}, line {self._line}"
            ) from None

    def keeping(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Adds each row after the `earlier` ones, as it comes."""
        with self._path.open("ab", buffering=0) as file:
            for count, row in enumerate(rows):
                if not count:
                    file.truncate(self._size)
                text = self._sheet_lines(row) if self._is_csv else json.dumps(row) + "\n"
                self._append(file, text.encode("utf-8", "backslashreplace"))
                yield row

    def _append(self, file: io.FileIO, content: bytes) -> None:
        """All of it or, on a full disk, none."""
        written = 0
        try:
            while written < len(content):
                written += file.write(content[written:])
        except OSError as error:
            file.truncate(self._size)
            raise OSError(error.errno, error.strerror, str(self._path)) from None
        self._size += written

    def _whole_lines(self, mark: str | None) -> Iterator[str]:
        """A line of ours with no end may be cut short, so its game is played again."""
        openings = (f"{mark},", "batch,row,", f'{{"batch": "{mark}"')
        with self._path.open(encoding="utf-8", errors="surrogateescape", newline="") as file:
            for self._line, line in enumerate(iter(partial(file.readline, _LONGEST_LINE), ""), 1):
                text = line.removeprefix("\ufeff")
                if len(line) == _LONGEST_LINE:
                    raise BadOptions(Mistake.NOT_A_ROW)
                if mark is not None and not line.endswith(("\n", "\r")):
                    if mark in text.lower() or any(
                        text[: len(o)] == o[: len(text)] for o in openings
                    ):
                        return
                    if text.strip(" ,;\t"):
                        raise BadOptions(Mistake.NOT_A_ROW)
                try:
                    self._bytes_read += len(line.encode())
                except UnicodeEncodeError:
                    raise BadOptions(Mistake.RESULTS_NOT_UTF8) from None
                if text.strip(" ,;\t\r\n"):
                    yield text

    def _sheet_rows(self, lines: Iterator[str]) -> Iterator[object]:
        if not (header := next(lines, "")):
            return
        self._separator = max(",;\t", key=header.count)
        buffer = csv.reader(
            chain([header], lines), delimiter=self._separator, skipinitialspace=True, strict=True
        )
        self._columns = ["_".join(name.lower().split()) for name in next(buffer)]
        if "batch" not in self._columns:
            raise BadOptions(Mistake.NOT_A_ROW)
        self._size = self._bytes_read
        for cells in buffer:
            if any(cells[len(self._columns) :]):
                raise BadOptions(Mistake.NOT_A_ROW)
            if any(cells):
                texts = map(unescaped, cells)
                yield dict(zip(self._columns, chain(texts, repeat("")), strict=False))

    def _sheet_lines(self, row: Row) -> str:
        header = "" if self._columns else csv_line(row, self._separator)
        self._columns = self._columns or list(row)
        return header + csv_line(map(row.get, self._columns), self._separator)
