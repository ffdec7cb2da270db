"""The pictures of a report."""

import base64
import io
from collections import Counter
from collections.abc import Mapping
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

_TEAL = "#0b6b74"
_WIDTH = 8

Lines = Mapping[str, Mapping[str, Any]]  # A summary's figures, by label.


def win_rates(lines: Lines) -> Figure:
    figure, axes = _one_row_each(lines)
    for row, line in enumerate(lines.values()):
        axes.plot(line["interval"], [row, row], color=_TEAL, clip_on=False)
        axes.plot(line["win_rate"], row, "o", color=_TEAL, clip_on=False)
    axes.grid(axis="x", color="0.9")
    return figure


def endings(lines: Lines) -> Figure:
    figure, axes = _one_row_each(lines)
    reasons = sum((Counter(line["reasons"]) for line in lines.values()), Counter[str]())
    starts = [0.0] * len(lines)
    for reason, _ in reasons.most_common():
        parts = [line["reasons"].get(reason, 0) / line["games"] for line in lines.values()]
        axes.barh(range(len(lines)), parts, 0.7, starts, label=_plain(reason))
        starts = [start + part for start, part in zip(starts, parts, strict=True)]
    figure.legend(loc="outside lower center", ncols=len(reasons), frameon=False)
    return figure


def lengths(by_bot: Mapping[str, Counter[int]]) -> Figure:
    figure, axes = _blank(3)
    bars = [
        axes.bar(list(games), [count / games.total() for count in games.values()], 1, alpha=0.6)
        for games in by_bot.values()
    ]
    axes.set_xlabel("Turns")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(bars, [_plain(bot) for bot in by_bot], frameon=False)
    return figure


def as_address(figure: Figure) -> str:
    """For an `img`, in which nothing can run."""
    picture = io.BytesIO()
    # The same rows then give the same bytes.
    with rc_context({"svg.hashsalt": "rescapes", "svg.fonttype": "none"}):
        figure.savefig(picture, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(picture.getvalue()).decode()}"


def _one_row_each(lines: Lines) -> tuple[Figure, Axes]:
    figure, axes = _blank(0.9 + 0.3 * len(lines))
    axes.set_yticks(range(len(lines)), [_plain(label) for label in lines])
    axes.set(xlim=(0, 1), ylim=(len(lines) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return figure, axes


def _blank(height: float) -> tuple[Figure, Axes]:
    figure = Figure((_WIDTH, height), layout="constrained")
    axes = figure.add_subplot()
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _plain(text: str) -> str:
    """Matplotlib would read what lies between dollars as a formula."""
    return text.replace("$", r"\$")
