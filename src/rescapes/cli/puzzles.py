"""The command that mines puzzles."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from rescapes.cli.common import fail, one_sentence, warn_if_interpreted

app = typer.Typer()

_KINDS = ("win", "survive", "advance")


@app.command()
def puzzles(
    game: str,
    out: Annotated[Path, typer.Argument(help="A JSON file, which must be new.")],
    games: Annotated[int, typer.Option(min=1, help="The most to look through.")] = 10_000,
    win: Annotated[int, typer.Option(min=0, help="How many puzzles ask for a win.")] = 175,
    survive: Annotated[int, typer.Option(min=0, help="The most that ask to stop a loss.")] = 30,
    advance: Annotated[int, typer.Option(min=0, help="How many ask for a step on the way.")] = 25,
) -> None:
    """Mine puzzles from a bot's games. The same command finds the same ones."""
    from rescapes.bots.loading import one_thread
    from rescapes.school.mining import Miner

    warn_if_interpreted()
    if out.exists():
        fail(f"{out} is there already, and is never overwritten")
    wanted, lines = Counter(dict(zip(_KINDS, (win, survive, advance), strict=True))), []
    with one_sentence(), one_thread():
        miner = Miner(game)
        out.write_text("[]\n", "utf-8")
        for seed in range(games):
            if wanted["win"] <= 0 and wanted["advance"] <= 0:
                break
            for puzzle in miner.in_game(seed, list(+wanted)):
                wanted[puzzle["goal"]["kind"]] -= 1
                lines.append(json.dumps(puzzle, separators=(",", ":")))
                out.write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8")
    typer.echo(f"{len(lines)} puzzles are in {out}.")
