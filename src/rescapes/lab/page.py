"""A batch's report: one HTML file that needs nothing else."""

import os
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Any

from rescapes.core.errors import BadOptions
from rescapes.core.extras import needing
from rescapes.core.files import write_whole
from rescapes.lab.errors import Mistake
from rescapes.lab.match import Row
from rescapes.lab.results import SUFFIXES
from rescapes.lab.summary import Summary

_OPENING = b"<!doctype html>"


class Page:
    """Made before a batch is run, so that a missing library or folder is told at once."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        Path(path).parent.stat()
        _check_replaceable(Path(path))
        self._path = path
        with needing("lab"):
            import jinja2

            from rescapes.lab import plots

        self._plots = plots
        text = files("rescapes.lab").joinpath("page.html").read_text("utf-8")
        self._template = jinja2.Environment(autoescape=True).from_string(text)

    def write(self, summary: Summary) -> None:
        figures, plots = summary.figures(), self._plots
        lines = [
            {**each, "setting": contest.get("setting", "")}
            for contest in figures.get("sweep", [figures])
            for each in (contest, contest.get("compared"), *contest.get("also_compared", ()))
            if each and each["games"]
        ]
        played = {_label(line, "compared" in figures): line for line in lines}
        lengths = {bot: tally.lengths for bot, tally in summary.by_bot().items()}
        pictures = {}
        if played:
            pictures = {
                "Games won, with 95% intervals": plots.as_address(plots.win_rates(played)),
                "How the games ended": plots.as_address(plots.endings(played)),
                "How long they lasted": plots.as_address(plots.lengths(lengths)),
            }
        html = self._template.render(
            game=summary.game,
            options=summary.options(),
            figures=figures,
            lines=lines,
            pictures=pictures,
        )
        write_whole(self._path, html.encode("utf-8", "backslashreplace"))


def _check_replaceable(path: Path) -> None:
    """A report takes the place of another page, and never of results, a record or a bot."""
    opening = b""
    if path.is_file():
        with path.open("rb") as file:
            opening = file.read(len(_OPENING)).lower()
    if opening not in (b"", _OPENING) or path.resolve().suffix.lower() in SUFFIXES:
        raise BadOptions(Mistake.NOT_A_REPORT, file=str(path))


def _label(line: dict[str, Any], is_compared: bool) -> str:
    words = [line["setting"], line["bot"] if is_compared or not line["setting"] else ""]
    return ", ".join(filter(None, words))


def write_report(rows: Iterable[Row], path: str | os.PathLike[str]) -> None:
    """An HTML page with the figures and plots of one batch's rows."""
    Page(path).write(Summary(rows))
