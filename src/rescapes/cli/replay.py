"""The command that checks a record."""

import json
from pathlib import Path
from typing import Annotated

import typer

from rescapes.cli.common import AsJson, GameFile, at_turn, one_sentence
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.games import add_game
from rescapes.play import replay as records

app = typer.Typer()


@app.command()
def replay(
    file: Path,
    turn: Annotated[
        int | None, typer.Option(min=1, help="Show the board as this turn begins.")
    ] = None,
    game_file: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Check a record and show how it ends."""
    with one_sentence(f"{file}: "):
        if game_file:
            add_game(game_file)
        game = records.replay(records.read_text(file))
    if turn is not None:
        game = at_turn(game, turn)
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
    if turn is not None:
        return
    if outcome is None:
        typer.echo(f"Not finished after {len(game.history)} moves.")
    else:
        winners = ", ".join(map(SEATS.say, outcome.winners))
        result = f"Won by {winners}" if winners else "Lost"
        typer.echo(f"{result} on turn {state.turn}: {outcome.reason}.")
