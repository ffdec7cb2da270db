"""A batch's summary, in words."""

from collections.abc import Iterator
from typing import Any

Figures = dict[str, Any]

_FAILURES_SHOWN = 3


def told(figures: Figures) -> str:
    bots = [figures, *filter(None, [figures.get("compared")])]
    lines = [line for each in bots for line in _results(each)]
    if (gap := figures.get("gap")) and gap["pairs"]:
        lines.append(_comparison(figures["bot"], figures["compared"]["bot"], gap))
    if sweep := figures.get("sweep"):
        if len(sweep) > 1:
            lines.append("The settings share their deals, so these intervals count each deal once.")
        lines += ["", *_table(sweep)]
        if "rank" in sweep[0]:
            lines.append("* could be the best. The gaps' intervals allow for every pair compared.")
    if errors := sum(each["errors"] for each in bots):
        lines.append(f"A bot failed in {_games(errors)}, which no figure counts:")
        for failure in figures["failures"][:_FAILURES_SHOWN]:
            lines.append("  Game {number}, seed {seed}: {error}\n    {record}".format_map(failure))
        if errors > _FAILURES_SHOWN:
            lines.append(f"  And {errors - _FAILURES_SHOWN:,} more.")
    return "\n".join(lines)


def _results(figures: Figures) -> Iterator[str]:
    if not (games := figures["games"]):
        return
    low, high = figures["interval"]
    yield (
        f"{figures['bot']} won {figures['win_rate']:.1%} of {_games(games)} "
        f"(95% interval: {low:.1%} to {high:.1%})."
    )
    for reason, count in figures["reasons"].items():
        yield f"  {reason:16}{count:9,}{count / games:8.1%}"
    if shares := figures.get("shares"):
        yield f"  Wins by bot: {', '.join(f'{bot} {part:.1%}' for bot, part in shares.items())}."
    if adjusted := figures.get("without_luck"):
        worth = adjusted["games_worth"]
        yield f"  Without the luck: {_rate(adjusted | {'games': games}).strip()}." + (
            f" The plain rate needs {worth:.1f} times the games for that interval." if worth else ""
        )
    if "slowest_turn" in figures:
        yield (
            f"  A turn took {figures['seconds_a_turn']:.3f} CPU seconds on average, "
            f"and {figures['slowest_turn']:.2f} at most."
        )


def _comparison(first: str, second: str, gap: Figures) -> str:
    low, high = gap["interval"]
    better = f"{first if low > 0 else second} is better"
    ruling = "too close to call" if low <= 0 <= high else better
    return f"On the same deals, the gap in points is {_gap(gap)}: {ruling}."


def _table(sweep: list[Figures]) -> Iterator[str]:
    rows = [["Setting", sweep[0]["bot"]]]
    if "compared" in sweep[0]:
        rows[0] += [sweep[0]["compared"]["bot"], "Gap in points"]
    rows[0] += ["Points from the first"] * (len(sweep) > 1)
    for each in sweep:
        mark = f"{each['rank']:2}{' *'[each['could_be_best']]} " if "rank" in each else ""
        rows.append([mark + each["setting"], _rate(each)])
        if "compared" in each:
            rows[-1] += [_rate(each["compared"]), _gap(each["gap"])]
        if "gap_to_first" in each:
            rows[-1].append(_gap(each["gap_to_first"]))
    for row in rows:
        widths = (max(len(other[n]) for other in rows if other[n:]) for n in range(len(row)))
        yield "   ".join(map(str.ljust, row, widths)).rstrip()


def _rate(figures: Figures) -> str:
    if not figures["games"]:
        return "-"
    return "{:6.1%} ({:.1%} to {:.1%})".format(figures["win_rate"], *figures["interval"])


def _gap(gap: Figures) -> str:
    if not gap["pairs"]:
        return "-"
    points = (100 * part for part in (gap["mean"], *gap["interval"]))
    return "{:+.1f} ({:+.1f} to {:+.1f})".format(*points)


def _games(count: int) -> str:
    return f"{count:,} game{'s' * (count != 1)}"
