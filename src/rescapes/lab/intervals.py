"""95% intervals. A shared win counts for its share, which can only make them too wide."""

from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: float) -> tuple[float, float]:
    """Of a win rate."""
    square = _Z**2
    centre = (wins + square / 2) / (games + square)
    margin = (square * (wins * (games - wins) / games + square / 4)) ** 0.5 / (games + square)
    return max(centre - margin, 0.0), min(centre + margin, 1.0)


def paired(gaps: float, squares: float, pairs: float) -> tuple[float, float]:
    """Of the gap between two win rates on the same deals, from the sums over each deal's gap.

    It is Agresti and Min's: half a deal of each outcome is added, so few games can't look sure.
    """
    pairs += 2
    margin = _Z * (squares + 1 - gaps**2 / pairs) ** 0.5 / pairs
    return max(gaps / pairs - margin, -1.0), min(gaps / pairs + margin, 1.0)
