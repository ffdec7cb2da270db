"""The command that opens the table."""

import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from rescapes.cli.common import fail, one_sentence, warn_if_interpreted

app = typer.Typer()

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8642

Host = Annotated[str, typer.Option(help="Where to listen. 0.0.0.0 opens it to your network.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")]
Database = Annotated[
    str | None, typer.Option(help="A file or a database URL.", show_default="in your data folder")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Don't open a browser.")]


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
    from rescapes.server import addresses, errors, roster, run

    def announce(found: addresses.Addresses) -> None:
        typer.echo(f"The table is at {found.own} (Ctrl-C to stop; games are saved as you play).")
        if found.needs_proxy:
            typer.echo(f"Links will start with {found.shared}, which a proxy must pass on to it.")
            typer.echo("With no proxy, leave --public-url out, and give --host 0.0.0.0.")
        elif found.shared:
            typer.echo(f"Other devices can join at {found.shared}")
            _print_qr_code(found.shared)
        elif found.lacks_network:
            typer.echo("No network was found: for other devices, connect to one and start again.")
        if not no_browser:
            # A text-mode browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[found.own], daemon=True).start()

    warn_if_interpreted()
    try:
        with one_sentence(), suppress(KeyboardInterrupt):
            bots = roster.Roster(bot or [])
            run.serve(host, port, db, public_url, expire_days, bots, announce)
    except errors.CannotStart as error:
        fail(str(error))


def _print_qr_code(address: str) -> None:
    import segno

    # Half blocks make it small enough for a terminal, but not every console can write them.
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(address).terminal(compact=is_unicode, border=2)
    sys.stdout.flush()
