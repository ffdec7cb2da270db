"""The `rescapes` command. Each command imports what is slow only when it runs."""

import io
import sys
from typing import Annotated

import typer

from rescapes.cli import coach, lab, puzzles, replay, serve, simulate, tables
from rescapes.cli.common import fail
from rescapes.cli.serve import DEFAULT_HOST, DEFAULT_PORT, Database, Host, NoBrowser, Port
from rescapes.core.build import COMPILED

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for commands in (serve, tables, replay, coach, puzzles, simulate, lab):
    app.add_typer(commands.app)


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context,
    host: Host = DEFAULT_HOST,
    port: Port = DEFAULT_PORT,
    db: Database = None,
    no_browser: NoBrowser = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play, learn and study survival board games. With no command, opens the table."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Not every console can write every name of a bot or a file.
        sys.stdout.reconfigure(errors="backslashreplace")
    if version:
        _print_version()
    elif context.invoked_subcommand is None:
        serve.serve(host, port, db, no_browser)
    elif (host, port, db, no_browser) != (DEFAULT_HOST, DEFAULT_PORT, None, False):
        fail("write a command's options after its name")


def _print_version() -> None:
    from importlib.metadata import version

    build = "compiled" if COMPILED else "interpreted"
    typer.echo(f"rescapes {version('rescapes')} ({build} engine)")
    raise typer.Exit
