"""The command that runs a batch of games."""

import argparse
import ast
import json
import re
import sys
from contextlib import ExitStack, redirect_stdout
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer

from rescapes.cli import verdict
from rescapes.cli.common import (
    INTERRUPTED,
    AsJson,
    fail,
    one_sentence,
    progress_bar,
    warn_if_interpreted,
)
from rescapes.core.positions.house import house_typed
from rescapes.games import GAMES, add_game, box

app = typer.Typer()


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def simulate(
    context: typer.Context,
    game: Annotated[
        str, typer.Argument(help=f"One of {', '.join(GAMES.names)}, or the file of your own game.")
    ],
    bot: Annotated[
        list[str] | None,
        typer.Option(
            help="random, casual, expert, master, or yours as FILE.py:Class. "
            "Several, with commas, go seat by seat.",
            metavar="BOT",
            show_default="casual",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="For each setting and bot compared.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    players: Annotated[
        str | None,
        typer.Option(help="A count, or several in equal shares: 2,3,4.", show_default="2"),
    ] = None,
    roles: Annotated[
        str | None, typer.Option(help="Seat by seat, with commas.", show_default="random")
    ] = None,
    first: Annotated[
        str | None, typer.Option(help="The seat that starts, or random.", metavar="SEAT")
    ] = None,
    house: Annotated[
        list[str] | None,
        typer.Option(metavar="RULE=N", help="A house rule: 'hand_limit=8'. May be repeated."),
    ] = None,
    position: Annotated[
        Path | None, typer.Option(help="A position or a record, from which every game goes on.")
    ] = None,
    compare: Annotated[
        list[str] | None,
        typer.Option(metavar="BOT", help="A bot to play the same deals in the first one's place."),
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="OPTION",
            help="An option to vary: 'difficulty', 'teams', 'players=2,4', "
            "'house.actions=3,4,5' or 'bot.width=2,8'. May be repeated.",
        ),
    ] = None,
    out: Annotated[Path | None, typer.Option(help="A .csv or .jsonl file: a row a game.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on from --out's rows.")] = False,
    keep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHICH",
            help="The games to record: all, won, lost, a reason or a game's number.",
        ),
    ] = None,
    records: Annotated[Path, typer.Option(help="The folder for records.")] = Path("records"),
    report: Annotated[Path | None, typer.Option(help="An HTML page to write.")] = None,
    timed: Annotated[bool, typer.Option("--timed", help="Time the bot's turns.")] = False,
    luck: Annotated[
        bool, typer.Option("--luck", help="Also give the rate without the luck.")
    ] = False,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="Processes to share the work.")] = 1,
    scheduler: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    only: Annotated[
        int | None,
        typer.Option(
            min=0,
            metavar="NUMBER",
            help="Play just this game of the batch again, here, to debug a bot. "
            "Leaves --out and --report alone.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play a batch of games, and tell how often they win.

    The game's own options are flags too, such as --difficulty heroic or --no-events.

    Its page in docs/games lists them.
    """
    from rescapes.lab import batch, kept_records, match, page, results, simulation, summary

    warn_if_interpreted()
    if resume and out is None:
        fail("--resume needs the --out file of the batch to go on with")
    if len(compared := _split(compare)) > 1:
        fail("--compare takes one bot: run a batch for each, and they will have the same deals")
    if only is not None:
        out = report = None
    found, is_whole = summary.Summary(), True
    with one_sentence(), ExitStack() as held:
        game = add_game(game) if game.endswith(".py") else game
        options = _game_options(game, context.args) | ({"position": position} if position else {})
        if players is not None:
            options["players"] = [_value("players", count) for count in _split([players])]
        if roles is not None:
            options["roles"] = _split([roles])
        if first is not None:
            options["first"] = first
        if house:
            options["house"] = house_typed(" ".join(house))
        bots, swept = _split(bot or ["casual"]), list(map(_sweep, sweep or []))
        other, kept = next(iter(compared), None), _split(keep)
        with redirect_stdout(sys.stderr):  # What a bot prints stays out of the JSON.
            planned = batch.plan(game, bots, games, seed, other, swept, kept, timed, options, luck)
        html = page.Page(report) if report else None
        file = held.enter_context(results.open_results(out, resume)) if out else None
        folder = kept_records.KeptRecords(planned, records)
        try:
            # A bar would write over a debugger.
            with progress_bar(only is None) as progress, redirect_stdout(sys.stderr):
                for row in file.earlier(planned) if file else ():
                    found.add(row)
                    folder.note(row)
                if count := folder.catch_up(jobs, scheduler):
                    typer.echo(f"Records of earlier games added to {records}: {count:,}.", err=True)
                rows = folder.saving(
                    simulation.run(planned, jobs, scheduler, range(found.rows, len(planned)))
                    if only is None
                    else match.play_some(planned, planned.rows_of(only))
                )
                rows = file.keeping(rows) if file else rows
                for row in progress.track(rows, len(planned), found.rows, description="Playing"):
                    found.add(row)
        except KeyboardInterrupt:
            is_whole = False
        figures = found.figures()
        if as_json or found.rows:
            typer.echo(json.dumps(figures) if as_json else verdict.told(figures))
        if not as_json:
            if "failures" in figures and only is None:
                typer.echo(f"To play one again, add --only {figures['failures'][0]['number']}.")
            if len(bots) == 1 and not box(game).cooperative and figures["games"]:
                typer.echo("It played itself, so the wins are p1's: --bot A,B gives it a rival.")
        if html and found.rows:
            html.write(found)
    if not is_whole and only is not None:
        raise typer.Exit(INTERRUPTED)
    if not is_whole:
        advice = ": add --resume to go on" if out else ": with --out, a batch can be resumed"
        fail(f"stopped after {found.rows:,} of {len(planned):,} games{advice}", INTERRUPTED)
    if "failures" in figures:
        raise typer.Exit(1)


def _split(lists: list[str] | None) -> list[str]:
    words = chain.from_iterable(
        re.findall(r"(?:\((?:[^()]|\([^()]*\))*\)|[^,])+", text) for text in lists or []
    )
    return [word.strip() for word in words if word.strip()]


def _sweep(text: str) -> tuple[str, list[Any] | None]:
    name, has_values, values = text.partition("=")
    if name.startswith("bot."):
        return name.strip(), list(map(_literal, _split([values])))
    name, values = name.lower(), values.lower()
    name = name.strip().replace("-", "_")
    return name, [_value(name, word) for word in _split([values])] if has_values else None


def _literal(word: str) -> Any:
    try:
        return ast.literal_eval(word)
    except (SyntaxError, ValueError):
        return word


def _value(name: str, word: str) -> Any:
    if name in ("roles", "teams"):
        return word.split("+")
    return int(word[:9]) if word.isdecimal() else {"true": True, "false": False}.get(word, word)


def _game_options(game: str, words: list[str]) -> dict[str, Any]:
    parser = argparse.ArgumentParser(exit_on_error=False, add_help=False, allow_abbrev=False)
    flags = {f"--{name.replace('_', '-')}": values for name, values in box(game).options.items()}
    for flag, values in flags.items():
        is_switch = isinstance(values[0], bool)
        parser.add_argument(flag, action=argparse.BooleanOptionalAction if is_switch else "store")
    try:
        given, unknown = parser.parse_known_args(words)
    except argparse.ArgumentError as error:
        fail(str(error))
    if unknown:
        fail(f"'{unknown[0]}' is not an option here: {game} has {', '.join(flags)}")
    return {name: value for name, value in vars(given).items() if value is not None}
