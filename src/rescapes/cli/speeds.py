"""A benchmark's figures, as a table."""

from typing import Any

from rich.console import Console
from rich.table import Table

from rescapes.lab.bench import YARDSTICK, Report


def show(report: Report) -> None:
    yardstick = report.get(YARDSTICK)
    table = Table("", box=None)
    for heading in ("decisions/s", "from Python", "games/s", "copies/s", "bytes"):
        table.add_column(heading, justify="right")

    def rate(figures: dict[str, Any], name: str, against: str) -> str:
        ratio = f"\n{figures[name] / yardstick[against]:.1f}x" if yardstick else ""
        return f"{figures[name]:,}{ratio}"

    for name, figures in report.items():
        if figures is yardstick:
            loop, copies = figures["decisions_per_second"], figures["copies_per_second"]
            table.add_row("OpenSpiel Hanabi", "", f"{loop:,}", "", f"{copies:,}", "")
            continue
        table.add_row(
            name,
            rate(figures, "decisions_per_second", "decisions_per_second"),
            rate(figures, "python_decisions_per_second", "decisions_per_second"),
            f"{figures['games_per_second']:,.0f}",
            rate(figures, "copies_per_second", "copies_per_second"),
            str(figures["state_bytes"]),
        )
    Console().print(table)
