"""The commands that ask the coach."""

import json
from dataclasses import asdict, is_dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from rescapes.cli.common import (
    AsJson,
    GameFile,
    at_turn,
    one_sentence,
    progress_bar,
    warn_if_interpreted,
)
from rescapes.coach.advice import advise as advice_on
from rescapes.coach.findings import Decision, Review
from rescapes.coach.review import Reviewer, weigh
from rescapes.coach.rollouts import rollout
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.games import add_game
from rescapes.lab.measured_seat import measured_seat
from rescapes.play import replay as records

_GAMES_FOR_A_CHANCE = 100  # Where the coach's own was never measured.

app = typer.Typer()


@app.command()
def advise(
    file: Path,
    turn: Annotated[int | None, typer.Option(min=1, help="Advise as this turn begins.")] = None,
    game_file: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Tell what to do at the end of a record, or in a position."""
    warn_if_interpreted()
    with one_sentence(f"{file}: "):
        if game_file:
            add_game(game_file)
        game = records.load_any(file)
        if game.is_new:
            game.deal()
        game = game if turn is None else at_turn(game, turn)
        advice = advice_on(game.state)
    played = None
    if advice.win_chance is None:
        (played,) = rollout(game.state, [advice.plan], _GAMES_FOR_A_CHANCE)
    if as_json:
        typer.echo(json.dumps(_plain(advice) | {"played_out": _plain(played)}))
        return
    typer.echo(f"{game.state}\n\n{advice}")
    if played:
        typer.echo(
            f"Played out {played.games} times by casual, the plan wins {played.win_rate:.0%}"
            f" ({played.interval[0]:.0%} to {played.interval[1]:.0%})."
        )


def _plain(value: Any) -> Any:
    if is_dataclass(value) or hasattr(value, "_asdict"):
        fields = value._asdict() if isinstance(value, tuple) else vars(value)  # type: ignore[attr-defined]
        return {name: _plain(each) for name, each in fields.items()}
    return list(map(_plain, value)) if isinstance(value, list) else value


@app.command()
def review(
    file: Path,
    seat: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=9,
            help="Among rivals, whose game.",
            show_default="the bot that a batch measured, or else 1",
        ),
    ] = None,
    game_file: GameFile = None,
    as_json: AsJson = False,
) -> None:
    """Tell what a record's decisions cost, and what its draws gave or took."""
    warn_if_interpreted()
    with one_sentence(f"{file}: "), progress_bar() as progress:
        if game_file:
            add_game(game_file)
        text = records.read_text(file)
        game = records.replay(text)
        reviewer = Reviewer(game, seat - 1 if seat else measured_seat(text) or 0)
        runs = progress.track(reviewer.runs, description="Reviewing")
        found = reviewer.review([weigh(run) for run in runs])
    if found.seat is not None and not as_json:
        name = game.names[found.seat]
        whose = SEATS.say(found.seat) + (f" ({name})" if name else "")
        typer.echo(f"This is the game of {whose}: --seat chooses another.\n")
    typer.echo(json.dumps(_report(found)) if as_json else str(found))


def _report(found: Review) -> dict[str, Any]:
    costliest = [
        {**_fields(decision), "reasons": [reason._asdict() for reason in reasons]}
        for decision, reasons in found.costliest
    ]
    decisions = list(map(_fields, found.decisions))
    return {**asdict(found), "decisions": decisions, "costliest": costliest}


def _fields(decision: Decision) -> dict[str, Any]:
    return {**asdict(decision), "unwinnable": decision.unwinnable and decision.unwinnable._asdict()}
