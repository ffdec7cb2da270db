"""What the commands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from rescapes.core.build import COMPILED
from rescapes.core.errors import MissingExtra, RescapesError
from rescapes.games import GAMES
from rescapes.play.game import Game

if TYPE_CHECKING:
    from rich.progress import Progress

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
GameName = Annotated[str, typer.Argument(help=f"One of {', '.join(GAMES.names)}.")]

GameFile = Annotated[
    Path | None,
    typer.Option("--game", help="The file of a game that you added.", metavar="FILE.py"),
]
INTERRUPTED = 130  # The shell's status for Ctrl-C.


def warn_if_interpreted() -> None:
    if not COMPILED:
        typer.echo(
            "The engine is not compiled, so it is slower: install with a C compiler to fix that.",
            err=True,
        )


@contextmanager
def one_sentence(about: str = "") -> Iterator[None]:
    try:
        yield
    except RescapesError as error:
        is_own = about and (error.code, error.arguments.get("field")) == ("unknown_word", "game")
        fail(f"{about}{error}{': for a game of your own, add --game FILE.py' if is_own else ''}")
    except MissingExtra as error:
        fail(str(error))
    except OSError as error:
        reason = error.strerror or error
        fail(f"{about or (f'{error.filename}: ' if error.filename else '')}{reason}")


def fail(message: str, status: int = 1) -> NoReturn:
    typer.echo(f"rescapes: {message}{'' if message.endswith('?') else '.'}", err=True)
    raise typer.Exit(status)


def progress_bar(is_wanted: bool = True) -> "Progress":
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=not (is_wanted and sys.stderr.isatty()),
    )


def at_turn(whole: Game, turn: int) -> Game:
    first = max(whole.start.turn, 1)
    if not first <= turn <= whole.state.turn:
        fail(f"this record goes from turn {first} to turn {whole.state.turn}")
    game = Game(whole.start)
    for move in whole.history:
        if game.state.turn >= turn and not game.state.is_chance:
            break
        game.apply(move)
    return game
