"""What a review finds, and how it is told."""

from dataclasses import dataclass
from typing import NamedTuple

from rescapes.coach.explainer import Reason

_BAR = 30


@dataclass(frozen=True)
class Decision:
    """Moves from one draw to the next. `win_chance - cost + luck` is the next one's chance.

    All three are `None` with options that the coach's chances were never measured on.
    """

    index: int  # Of its first move, in the game's history.
    turn: int
    seat: int
    played: list[str]
    better: list[str]  # Empty if nothing was.
    win_chance: float | None
    cost: float | None
    luck: float | None  # The draws that followed, and any rivals' moves.
    unwinnable: Reason | None = None  # Why the game can't be won after these moves, if proven.
    kind: str | None = None  # Of the mistake, if something was better.


class Mistake(NamedTuple):
    decision: Decision
    reasons: list[Reason]  # What the better plan gains over the one played.


@dataclass(frozen=True)
class Grade:
    cost_per_turn: float  # In chance of winning, over the turns in which the game was alive.
    luck: float  # What all the draws gave or took.
    label: str
    kinds: dict[str, int]  # How many costly decisions of each kind, the commonest first.

    def __str__(self) -> str:
        cost = f"{100 * self.cost_per_turn:.1f} points given away a turn"
        return f"{self.label} ({cost}; luck {_points(self.luck)})"


@dataclass(frozen=True)
class Review:
    seat: int | None  # Whose chances these are. None for a team.
    decisions: list[Decision]
    costliest: list[Mistake]
    final_chance: float | None  # None if the game isn't over.
    grade: Grade | None  # None with options that the coach's chances were never measured on.
    grades: list[Grade | None]  # By seat.

    def __str__(self) -> str:
        return _story(self)


def _story(found: Review) -> str:
    if not found.decisions:
        return "There is no decision to review yet."
    lines = _chart(found.decisions)
    if found.grade:
        lines.append(f"\nGrade: {found.grade}.")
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
