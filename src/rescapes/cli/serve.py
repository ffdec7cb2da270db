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
    from rescapes.server import addresses, errors, run
    from rescapes.server.storage import owner
    from rescapes.table import bot_catalogue

    def announce(found: addresses.Addresses, secret: str) -> None:
        typer.echo(f"The table is at {found.own} (Ctrl-C to stop; games are saved as you play).")
        if found.needs_proxy:
            typer.echo(f"Links will start with {found.shared}, which a proxy must pass on to it.")
            typer.echo("With no proxy, leave --public-url out, and give --host 0.0.0.0.")
        elif found.shared:
            typer.echo(f"Other devices can join at {found.shared}")
            _print_qr_code(found.shared)
        elif found.lacks_network:
            typer.echo("No network was found: for other devices, connect to one and start again.")
        # What a hosted server writes ends up in a log, where a secret has no place.
        if public_url and not sys.stdout.isatty():
            typer.echo("For the owner's link, run `rescapes owner` with the same --db.")
        else:
            _print_owners_link(secret, found.own, found.shared)
        if not no_browser:
            link = owner.link(found.own, secret)
            # A text-mode browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    warn_if_interpreted()
    try:
        with one_sentence(), suppress(KeyboardInterrupt):
            bots = bot_catalogue.BotCatalogue(bot or [])
            run.serve(host, port, db, public_url, expire_days, bots, announce)
    except errors.CannotStart as error:
        fail(str(error))


@app.command("owner")
def show_owners_link(
    db: Database = None,
    address: Annotated[
        str, typer.Option(help="Where your browser reaches the server.")
    ] = f"http://{DEFAULT_HOST}:{DEFAULT_PORT}",
    replace: Annotated[
        bool, typer.Option("--replace", help="Make a new link. The old one stops working at once.")
    ] = False,
) -> None:
    """Print the owner's link, which opens every table in any browser."""
    from rescapes.server import errors
    from rescapes.server.storage import database, owner

    try:
        with one_sentence():
            database.connect(db, to_read=True).dispose()  # A mistyped name must create nothing.
            engine = database.open_database(db)
            with database.explaining(database.place_of(engine), "--db"):
                secret = owner.establish(engine, replace=replace)
    except errors.CannotStart as error:
        fail(str(error))
    engine.dispose()
    _print_owners_link(secret, address.rstrip("/"))


def _print_owners_link(secret: str, own: str, shared: str | None = None) -> None:
    from rescapes.server.storage import owner

    typer.echo(
        f"Owner's link, which opens every table (keep it private): {owner.link(own, secret)}"
    )
    if shared not in (None, own):
        typer.echo(f"The same for your own other devices: {owner.link(str(shared), secret)}")


def _print_qr_code(address: str) -> None:
    import segno

    # Half blocks make it small enough for a terminal, but not every console can write them.
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(address).terminal(compact=is_unicode, border=2)
    sys.stdout.flush()
