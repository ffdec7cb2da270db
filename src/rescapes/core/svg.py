"""A board as a small SVG picture, for notebooks."""

from collections.abc import Sequence
from html import escape

from rescapes.core.engine.state import State

SEAT_COLOURS = ("#e03e36", "#2b7de3", "#2b9e52", "#d89c00", "#8c50c8")
_LINE = 15


class Picture:
    def __init__(self, width: float, height: float, background: str) -> None:
        self._width, self._height = max(width, 560), height
        self._shapes: list[str] = []
        self.add("rect", width=self._width, height=height, fill=background)

    def add(self, tag: str, text: str = "", **attributes: object) -> None:
        shown = {
            name.replace("_", "-"): round(v, 1) if isinstance(v, float) else v
            for name, v in attributes.items()
        }
        listed = "".join(f' {name}="{value}"' for name, value in shown.items())
        self._shapes.append(f"<{tag}{listed}>{escape(text)}</{tag}>")

    def label(self, x: float, y: float, text: str, fill: str = "#1c2740", size: int = 10) -> None:
        self.add(
            "text",
            text.replace("_", " "),
            x=x,
            y=y,
            fill=fill,
            font_size=size,
            text_anchor="middle",
        )

    def pawns(self, x: float, y: float, seats: Sequence[int], radius: int = 7) -> None:
        """Side by side, each with its seat's number."""
        for place, seat in enumerate(seats):
            middle = x + radius * (2 * place + 1 - len(seats))
            self.add("circle", cx=middle, cy=y, r=radius, fill=SEAT_COLOURS[seat], stroke="#fff")
            self.label(middle, y + 3, str(seat + 1), "#fff", 9)

    def svg(self, state: State, lines: Sequence[str]) -> str:
        """Over the state's first line of text, and those given."""
        lines = [str(state).partition("\n")[0], *lines]
        width, height = self._width, self._height + _LINE * len(lines) + 8
        for number, line in enumerate(lines, 1):
            self.add("text", line, x=4, y=self._height + _LINE * number, font_size=11)
        frame = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        paper = f'<rect width="{width}" height="{height}" fill="#fffaf0"/>'
        opening = f'<svg xmlns="http://www.w3.org/2000/svg" {frame} font-family="sans-serif">'
        return "".join([opening, paper, *self._shapes, "</svg>"])
