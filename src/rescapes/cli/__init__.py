"""The `rescapes` command."""

import json
import sys
import threading
import webbrowser
from contextlib import suppress
from importlib.metadata import version as installed_version
from pathlib import Path
from typing import Annotated

import typer

from rescapes.cli import coach, lab, simulate
from rescapes.cli.common import AsJson, fail, one_sentence, warn_if_interpreted
from rescapes.core.build import COMPILED
from rescapes.core.words import SEATS
from rescapes.play import replay as records

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8642

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")]
Database = Annotated[
    str | None, typer.Option(help="A file or a database URL.", show_default="in your data folder")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Don't open a browser.")]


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
    if version:
        build = "compiled" if COMPILED else "interpreted"
        typer.echo(f"rescapes {installed_version('rescapes')} ({build} engine)")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(host, port, db, no_browser)
    elif (host, port, db, no_browser) != (DEFAULT_HOST, DEFAULT_PORT, None, False):
        fail("write a command's options after its name")


@app.command()
def serve(
    host: Host = DEFAULT_HOST,
    port: Port = DEFAULT_PORT,
    db: Database = None,
    no_browser: NoBrowser = False,
    public_url: Annotated[
        str | None, typer.Option(help="The address that people use, behind a reverse proxy.")
    ] = None,
    expire_days: Annotated[
        int | None,
        typer.Option(
            min=1, max=36500, help="Delete tables untouched for this long.", show_default="never"
        ),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(help="A bot of yours to offer seats to, as FILE.py:Class. May be repeated."),
    ] = None,
) -> None:
    """Open the table in the browser."""
    # Slow to import, and only needed here.
    from rescapes.server import errors, roster, run

    def announce(address: str, shared: str | None) -> None:
        typer.echo(f"The table is at {address} (Ctrl-C to stop; games are saved as you play).")
        if shared is not None:
            typer.echo(f"Other devices can join at {shared}")
            _print_qr_code(shared)
        if not no_browser:
            # A text-mode browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    warn_if_interpreted()
    with one_sentence():
        bots = roster.Roster(bot or [])
    try:
        with suppress(KeyboardInterrupt):
            run.serve(host, port, db, public_url, expire_days, bots, announce)
    except errors.CannotStart as error:
        fail(str(error))


@app.command()
def replay(file: Path, as_json: AsJson = False) -> None:
    """Check a record and show how it ends."""
    with one_sentence(f"{file}: "):
        game = records.replay(records.read_text(file))
    state, outcome = game.state, game.outcome
    if as_json:
        report = {
            "game": state.box.name,
            "moves": len(game.history),
            "turn": state.turn,
            "outcome": outcome and outcome._asdict(),
            "position": state.position(),
        }
        typer.echo(json.dumps(report))
        return
    typer.echo(f"{state}\n")
    if outcome is None:
        typer.echo(f"Not finished after {len(game.history)} moves.")
    else:
        winners = ", ".join(map(SEATS.say, outcome.winners))
        result = f"Won by {winners}" if winners else "Lost"
        typer.echo(f"{result} on turn {state.turn}: {outcome.reason}.")


app.add_typer(coach.app)
app.add_typer(simulate.app)
app.add_typer(lab.app)


def _print_qr_code(address: str) -> None:
    import segno

    # Half blocks make it small enough for a terminal, but not every console can write them.
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(address).terminal(compact=is_unicode, border=2)
    sys.stdout.flush()
