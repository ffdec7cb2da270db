"""The commands that measure and train."""

import json
import os
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from rescapes.cli.common import (
    AsJson,
    GameName,
    fail,
    one_sentence,
    progress_bar,
    warn_if_interpreted,
)
from rescapes.core.errors import BadOptions
from rescapes.games import GAMES, box

app = typer.Typer()


@app.command()
def train(
    game: GameName,
    games: Annotated[
        int | None,
        typer.Option(min=1, help="In all, earlier runs included.", show_default="the recipe's"),
    ] = None,
    folder: Annotated[
        Path, typer.Option(help="For the weights and the checkpoint, from which a run resumes.")
    ] = Path("training"),
    start: Annotated[
        Path | None, typer.Option(help="Weights to start from.", show_default="none")
    ] = None,
    width: Annotated[
        int | None,
        typer.Option(
            min=1, max=200, help="Of the beam.", show_default="the run's, or the recipe's"
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, show_default="the run's, or 0")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes.", show_default="one a core")
    ] = None,
) -> None:
    """Train the bots' network for a game, by self-play."""
    from rescapes.bots.config import config_for
    from rescapes.lab.errors import Mistake
    from rescapes.lab.locks import sole_writer
    from rescapes.lab.training import Trainer

    warn_if_interpreted()
    with one_sentence(), progress_bar() as progress, ExitStack() as held:
        name = box(game).name
        games = games or config_for(name).recipe.games
        folder.mkdir(parents=True, exist_ok=True)
        held.enter_context(sole_writer(folder / f"{name}.npz"))
        trainer = Trainer(name, folder, start, seed, width)
        if trainer.games >= games:
            if not trainer.is_resumed:
                raise BadOptions(Mistake.ALREADY_TRAINED, file=str(start), count=trainer.games)
            typer.echo(f"The network has had {trainer.games:,} games already.")
        elif trainer.is_resumed:
            print(f"Resuming from {trainer.games:,} games, up to {games:,}.", flush=True)
        bar = progress.add_task("Training", total=games, completed=trainer.games)
        curve = trainer.curve
        for _ in trainer.run(games, jobs or os.cpu_count() or 1):
            progress.update(bar, completed=trainer.games)
            if curve.is_last_whole() or trainer.games == games:
                shares = [f"{n} {share:.0%}" for n, share in curve.shares(curve.points[-1]).items()]
                print(f"{trainer.games:,} games: {', '.join(shares)}", flush=True)
    typer.echo(f"The weights are in {trainer.weights_file}.")


@app.command()
def dataset(
    game: GameName,
    out: Annotated[Path, typer.Argument(help="A new .npz file.")],
    games: Annotated[int, typer.Option(min=1)] = 100,
    bot: Annotated[str, typer.Option(help="Whose decisions.")] = "expert",
    players: Annotated[int | None, typer.Option(show_default="2")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    jobs: Annotated[int, typer.Option(min=1, max=256, help="Processes.")] = 1,
) -> None:
    """Write a bot's decisions as arrays, for learning by imitation."""
    import numpy as np

    from rescapes.lab import policies

    warn_if_interpreted()
    if out.exists():
        fail(f"{out} would be overwritten: choose another name")
    with one_sentence():
        arrays = policies.dataset(game, bot, games, seed, players=players, jobs=jobs)
        with out.open("xb") as file:
            np.savez_compressed(file, allow_pickle=False, **arrays)
    typer.echo(f"Decisions written to {out}: {len(arrays['actions']):,}.")


@app.command()
def bench(
    game: Annotated[str | None, typer.Argument(show_default="every game")] = None,
    seconds: Annotated[
        float, typer.Option(min=0.01, max=600, help="CPU time for each figure.")
    ] = 1.0,
    as_json: AsJson = False,
) -> None:
    """Measure the engine's speed on random games, on one core."""
    from rescapes.cli import speeds
    from rescapes.lab.bench import measure

    warn_if_interpreted()
    with one_sentence():
        report = measure(GAMES.names if game is None else [game], seconds)
    if as_json:
        typer.echo(json.dumps(report))
    else:
        speeds.show(report)
