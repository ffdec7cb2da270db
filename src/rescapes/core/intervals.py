"""95% intervals. A shared win counts for its share, which can only make them too wide."""

from collections.abc import Sequence
from statistics import NormalDist
from typing import Any

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: float) -> tuple[float, float]:
    """Of a win rate."""
    square = _Z**2
    centre = (wins + square / 2) / (games + square)
    margin = (square * (wins * (games - wins) / games + square / 4)) ** 0.5 / (games + square)
    return max(centre - margin, 0.0), min(centre + margin, 1.0)


def paired(gaps: float, squares: float, pairs: float, among: int = 1) -> tuple[float, float]:
    """Of the gap between two win rates on the same deals, from the sums over each deal's gap.

    It is Agresti and Min's: half a deal of each outcome is added, so few games can't look sure.
    It is widened so that all of `among` such intervals hold together, by Bonferroni's rule.
    """
    pairs += 2
    margin = (
        NormalDist().inv_cdf(1 - 0.025 / among) * (squares + 1 - gaps**2 / pairs) ** 0.5 / pairs
    )
    return max(gaps / pairs - margin, -1.0), min(gaps / pairs + margin, 1.0)


def normal(total: float, squares: float, count: float) -> tuple[float, float]:
    """Of a mean, from the sums of the values and of their squares."""
    margin = _Z * (max(squares - total**2 / count, 0.0) / max(count - 1, 1) / count) ** 0.5
    return total / count - margin, total / count + margin


def gap(
    first: Sequence[float], second: Sequence[float], uses: float = 1, among: int = 1
) -> dict[str, Any]:
    """By how much the first wins more, deal by deal. A deal with several `uses` counts once."""
    gaps = [one - other for one, other in zip(first, second, strict=False)]
    if not gaps:
        return {"pairs": 0, "mean": None, "interval": None}
    sums = sum(gaps), sum(each * each for each in gaps), len(gaps)
    interval = paired(sums[0] / uses, sums[1] / uses, sums[2] / uses, among)
    return {"pairs": len(gaps), "mean": sum(gaps) / len(gaps), "interval": list(interval)}
