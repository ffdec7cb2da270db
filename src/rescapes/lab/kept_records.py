"""The files in which a batch's records are kept."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from rescapes.core.errors import BadOptions
from rescapes.core.files import write_whole
from rescapes.lab.batch import Batch
from rescapes.lab.errors import Mistake
from rescapes.lab.match import Row, is_kept
from rescapes.lab.simulation import run


class KeptRecords:
    def __init__(self, batch: Batch, folder: Path) -> None:
        self._batch = batch
        self._folder = folder
        self._missing: dict[int, tuple[object, ...]] = {}  # By row: how its game went.

    def saving(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Each record goes to a file, and its row says which."""
        for row in rows:
            if row["record"]:
                self._save(row)
            yield row

    def note(self, row: Row) -> None:
        """Of an earlier run, which may have kept other games."""
        if self._batch.keep and is_kept(self._batch, row) and not self._path(row).exists():
            self._missing[row["row"]] = _result(row)

    def catch_up(self, jobs: int, scheduler: str | None) -> int:
        """Plays again the games noted that have no record, and says how many."""
        if self._missing:
            for row in run(self._batch, jobs, scheduler, list(self._missing)):
                if _result(row) != self._missing[row["row"]]:
                    raise BadOptions(Mistake.NOT_REPEATED, number=row["number"])
                self._save(row)
        return len(self._missing)

    def _save(self, row: Row) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        path = self._path(row)
        write_whole(path, row["record"].encode("utf-8", "backslashreplace"))
        row["record"] = str(path)

    def _path(self, row: Row) -> Path:
        """By the game's number, which `--only` and `--keep` take."""
        words = [row["game"], row["batch"], str(row["number"])]
        words += re.findall(r"\w+", row["setting"])
        if row["row"] % len(self._batch.lineups):
            words.append("compared")
        return self._folder / f"{'-'.join(words)}.rescapes"


def _result(row: Row) -> tuple[object, ...]:
    return row["reason"], row["winners"], row["turns"]
