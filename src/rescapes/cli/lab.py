"""The commands that measure and train."""

import argparse
import json
import os
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer

from rescapes.cli.common import AsJson, fail, one_sentence, progress_bar, warn_if_interpreted
from rescapes.games import GAMES, box

app = typer.Typer()

Jobs = Annotated[int, typer.Option(min=1, max=256, help="Processes to share the work.")]
_CORES = os.cpu_count() or 1
_GAMES_A_REPORT = 2000


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def simulate(
    context: typer.Context,
    game: str,
    bot: Annotated[str, typer.Option(help="random, casual, expert or master.")] = "casual",
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    jobs: Jobs = 1,
    players: Annotated[str, typer.Option(help="A count, or several in equal shares: 2,3,4.")] = "2",
    roles: Annotated[
        str | None, typer.Option(help="Seat by seat, with commas.", show_default="random")
    ] = None,
    against: Annotated[
        str | None, typer.Option(help="The rivals' bot. --bot then takes each seat in turn.")
    ] = None,
    weights: Annotated[
        Path | None, typer.Option(help="For --bot: a file that `train` wrote.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play a batch of games, and tell how often they win.

    The game's own options are flags too, such as --difficulty heroic or --no-events.
    """
    from rescapes.lab import simulation

    warn_if_interpreted()
    with one_sentence(), progress_bar() as progress:
        options = _game_options(game, context.args)
        if roles is not None:
            options["roles"] = [role.strip() for role in roles.split(",")]
        batch = simulation.Batch(
            game, bot, games, seed, _counts(players), options, against, weights
        )
        report = simulation.summary(progress.track(simulation.results(batch, jobs), games))
    if as_json:
        typer.echo(json.dumps(report))
        return
    low, high = report["interval"]
    typer.echo(
        f"{bot} won {report['win_rate']:.1%} of {games:,} games "
        f"(95% interval: {low:.1%} to {high:.1%})."
    )
    for reason, count in report["reasons"].items():
        typer.echo(f"  {reason:16}{count:9,}{count / games:8.1%}")
    typer.echo(
        f"A turn took {report['seconds_a_turn']:.3f} CPU seconds on average, "
        f"and {report['slowest_turn']:.2f} at most."
    )


@app.command()
def train(
    game: str,
    games: Annotated[int, typer.Option(min=1, help="In all, earlier runs included.")] = 60_000,
    folder: Annotated[
        Path, typer.Option(help="For the weights and the checkpoint, from which a run resumes.")
    ] = Path("training"),
    start: Annotated[
        Path | None, typer.Option(help="Weights to start from.", show_default="none")
    ] = None,
    width: Annotated[
        int | None, typer.Option(min=1, max=200, help="Of the beam.", show_default="the game's")
    ] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    jobs: Jobs = _CORES,
) -> None:
    """Train the bots' network for a game, by self-play."""
    from rescapes.lab.training import Trainer

    warn_if_interpreted()
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    reasons: Counter[str] = Counter()
    with one_sentence(), progress_bar() as progress:
        trainer = Trainer(box(game).name, folder, start, seed)
        bar = progress.add_task("Training", total=games, completed=trainer.games)
        for experience in trainer.run(games, jobs, width):
            played.update(experience.played)
            won.update(experience.won)
            reasons.update(experience.reasons)
            progress.update(bar, completed=trainer.games)
            if trainer.games % _GAMES_A_REPORT == 0 or trainer.games == games:
                levels = [str(level) for level in box(game).options.get("difficulty", ())]
                rates = [f"{n} {won[n] / played[n]:.0%}" for n in levels if played[n]]
                ends = [f"{n} {count / played.total():.0%}" for n, count in reasons.most_common()]
                print(f"{trainer.games:,} games: {', '.join(rates + ends)}", flush=True)
                played, won, reasons = Counter(), Counter(), Counter()
    typer.echo(f"The weights are in {trainer.weights_file}.")


@app.command()
def bench(
    game: Annotated[str | None, typer.Argument(show_default="every game")] = None,
    seconds: Annotated[
        float, typer.Option(min=0.01, max=600, help="CPU time for each figure.")
    ] = 1.0,
    as_json: AsJson = False,
) -> None:
    """Measure the engine's speed on random games, on one core."""
    from rescapes.lab import bench as lab

    warn_if_interpreted()
    with one_sentence():
        report = lab.measure(GAMES.names if game is None else [game], seconds)
    if as_json:
        typer.echo(json.dumps(report))
    else:
        lab.show(report)


def _counts(players: str) -> list[int]:
    try:
        return [int(count) for count in players.split(",")]
    except ValueError:
        fail("--players takes a number, or several with commas")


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
        fail(f"'{unknown[0]}' is not an option here: {game} has {' and '.join(flags)}")
    return {name: value for name, value in vars(given).items() if value is not None}
