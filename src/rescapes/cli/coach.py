"""The command that reviews a game."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from rescapes.cli.common import AsJson, one_sentence, progress_bar, warn_if_interpreted
from rescapes.coach.review import Decision, Review, Reviewer, weigh
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.lab.measured_seat import measured_seat
from rescapes.play import replay as records

app = typer.Typer()

_BAR = 30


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
    as_json: AsJson = False,
) -> None:
    """Tell what a record's decisions cost, and what its draws gave or took."""
    warn_if_interpreted()
    with one_sentence(f"{file}: "), progress_bar() as progress:
        text = records.read_text(file)
        game = records.replay(text)
        reviewer = Reviewer(game, seat - 1 if seat else measured_seat(text) or 0)
        runs = progress.track(reviewer.runs, description="Reviewing")
        found = reviewer.review([weigh(run) for run in runs])
    if found.seat is not None and not as_json:
        name = game.names[found.seat]
        whose = SEATS.say(found.seat) + (f" ({name})" if name else "")
        typer.echo(f"This is the game of {whose}: --seat chooses another.\n")
    typer.echo(json.dumps(_report(found)) if as_json else _story(found))


def _report(found: Review) -> dict[str, Any]:
    costliest = [
        {**_fields(decision), "reasons": [reason._asdict() for reason in reasons]}
        for decision, reasons in found.costliest
    ]
    decisions = list(map(_fields, found.decisions))
    return {**asdict(found), "decisions": decisions, "costliest": costliest}


def _fields(decision: Decision) -> dict[str, Any]:
    return {**asdict(decision), "unwinnable": decision.unwinnable and decision.unwinnable._asdict()}


def _story(found: Review) -> str:
    if not found.decisions:
        return "There is no decision to review yet."
    lines = _chart(found.decisions)
    if lost := next((each for each in found.decisions if each.unwinnable), None):
        lines.append(f"\nFrom turn {lost.turn}, the game could not be won: {lost.unwinnable}.")
    if not found.costliest:
        lines.append("\nThe coach found nothing better to play.")
    for decision, reasons in found.costliest:
        lines += [
            f"\nTurn {decision.turn} {_price(decision)}.",
            f"  Played: {', '.join(decision.played)}",
            f"  Better: {', '.join(decision.better)}",
            *(f"    - {reason}" for reason in reasons),
        ]
    return "\n".join(lines)


def _chart(decisions: list[Decision]) -> list[str]:
    lines = ["Turn  Chance  Decisions   Draws"]
    for turn in dict.fromkeys(decision.turn for decision in decisions):
        made = [decision for decision in decisions if decision.turn == turn]
        chance, (cost, luck) = made[0].win_chance, _sums(made)
        if chance is None:
            return ["The coach gives no chances: they were never measured with these options."]
        bar = "#" * round(_BAR * chance)
        lines.append(f"{turn:4}{chance:8.0%}{_points(-cost):>11}{_points(luck):>8}  {bar}".rstrip())
    cost, luck = _sums(decisions)
    return [*lines, f" All{_points(-cost):>19}{_points(luck):>8}"]


def _price(decision: Decision) -> str:
    if decision.cost is None:
        return "left no way to win" if decision.unwinnable else "could have been played better"
    price = f"cost {100 * decision.cost:.0f} points"
    return f"{price}, and left no way to win" if decision.unwinnable else price


def _points(change: float) -> str:
    points = round(100 * change)
    return f"{points:+}" if points else "0"


def _sums(decisions: list[Decision]) -> tuple[float, float]:
    return sum(each.cost or 0 for each in decisions), sum(each.luck or 0 for each in decisions)
