"""The commands that list, export and copy the saved tables."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import quote

import typer

from rescapes.cli.common import AsJson, fail, one_sentence
from rescapes.cli.serve import Database
from rescapes.core.primitives.vocabulary import SEATS

if TYPE_CHECKING:
    from rescapes.server.storage.archive import Archive
    from rescapes.table.schemas import Summary

app = typer.Typer()
commands = typer.Typer()
app.add_typer(commands, name="tables")

_HEADINGS = ["Table", "Game", "Turn", "Last played", "Outcome", "Players"]


@commands.callback(invoke_without_command=True)
def list_tables(context: typer.Context, db: Database = None, as_json: AsJson = False) -> None:
    """List the saved tables, export them as records, or copy them to another database."""
    if context.invoked_subcommand is not None:
        if db is not None or as_json:
            fail("write a command's options after its name")
        return
    summaries = _summaries(db)
    if as_json:
        typer.echo(json.dumps([_entry(*each) for each in summaries.items()], indent=2))
    elif summaries:
        _print_columns([_HEADINGS, *(_cells(*each) for each in summaries.items())])
    else:
        typer.echo("No table has been saved yet.")


@commands.command()
def export(
    folder: Annotated[Path, typer.Argument(help="Where to write. It is made if need be.")],
    db: Database = None,
) -> None:
    """Write each table's record into a folder."""
    from rescapes.table.errors import Refused

    damaged = []
    with _opened(db) as archive:
        folder.mkdir(parents=True, exist_ok=True)
        for table_id in archive.ids:
            try:
                record = archive.record(table_id)
            except Refused:
                damaged.append(table_id)
            else:
                record.save(folder / f"{record.start.box.name}-{quote(table_id, safe='')}.rescapes")
    _report("Exported", len(archive.ids), damaged)


@commands.command()
def copy(
    to: Annotated[str, typer.Option(help="The file or database URL to copy into.")],
    db: Database = None,
) -> None:
    """Copy every table, with its seats and chat, into another database."""
    from rescapes.server.storage import archive

    if not to:
        fail("--to needs a file or a database URL")
    with _opened(db) as source:
        damaged = archive.copy(source, to)
    _report("Copied", len(source.ids), damaged)


@contextmanager
def _opened(db: str | None) -> Iterator["Archive"]:
    from rescapes.server.errors import CannotStart
    from rescapes.server.storage.archive import open_archive

    try:
        with one_sentence(), open_archive(db) as archive:
            yield archive
    except CannotStart as error:
        fail(str(error))


def _summaries(db: str | None) -> dict[str, "Summary | None"]:
    """None for a damaged table."""
    from rescapes.server.storage.database import default_place
    from rescapes.table.errors import Refused

    summaries: dict[str, Summary | None] = {}
    if db or Path(default_place()).exists():
        with _opened(db) as archive:
            for table_id in archive.ids:
                try:
                    summaries[table_id] = archive.summary(table_id)
                except Refused:
                    summaries[table_id] = None
    return summaries


def _entry(table_id: str, summary: "Summary | None") -> dict[str, Any]:
    if summary is None:
        return {"id": table_id, "game": None, "turn": None, "outcome": None, "damaged": True}
    return {**summary.model_dump(mode="json"), "damaged": False}


def _cells(table_id: str, summary: "Summary | None") -> list[str]:
    if summary is None:
        return [table_id, "", "", "", "damaged", ""]
    players = [
        seat.name or (label if seat.kind == "human" else f"({seat.kind})")
        for label, seat in zip(SEATS.names, summary.seats, strict=False)
    ]
    outcome = "ended by its host" if summary.ended else "in play"
    if summary.outcome is not None:
        winners = [SEATS.say(seat) for seat in summary.outcome.winners]
        result = "won" if len(winners) == len(players) else f"won by {' '.join(winners)}"
        outcome = f"{result if winners else 'lost'} ({summary.outcome.reason})"
    played = f"{summary.updated.astimezone():%Y-%m-%d %H:%M}"
    return [table_id, summary.game, str(summary.turn), played, outcome, ", ".join(players)]


def _print_columns(rows: list[list[str]]) -> None:
    """Never wrapped or cut, so that an id can be copied and a line searched for."""
    rows = [[_harmless(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        typer.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def _harmless(text: str) -> str:
    """Spells out what a terminal would obey instead of showing."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _report(verb: str, total: int, damaged: list[str]) -> None:
    done = total - len(damaged)
    typer.echo(f"{verb} {done} table{'' if done == 1 else 's'}.")
    if damaged:
        fail(f"left out as damaged: {_harmless(', '.join(damaged))}")
