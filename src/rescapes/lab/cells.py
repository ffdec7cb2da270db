"""Writes CSV cells that a spreadsheet gives back as they were."""

import re
from collections.abc import Iterable
from functools import lru_cache

# A spreadsheet runs a cell that begins like a formula, and may begin one at a semicolon or a tab.
_CELL_START = r"(^|[;\t\r\n])"
_FORMULA = r"(?=\s*[=+@'-])"
_DIGITS_KEPT = 15


def csv_line(values: Iterable[object], separator: str) -> str:
    return separator.join(map(_cell, values)) + "\n"


def unescaped(cell: str) -> str:
    return re.sub(f"{_CELL_START}'{_FORMULA}", r"\1", cell)


@lru_cache(maxsize=4096)
def _text(value: str) -> str:
    text = re.sub(_CELL_START + _FORMULA, r"\1'", value)
    # LibreOffice splits at all three separators by default.
    return '"{}"'.format(text.replace('"', '""')) if re.search('[,;\t"\r\n]', text) else text


def _cell(value: object) -> str:
    if type(value) is str:
        return _text(value)
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() if value >= 10**_DIGITS_KEPT:
            return f"{value:_}"  # Text to a spreadsheet, and still a number to Python's `int`.
        case float():
            return f"{value:.{_DIGITS_KEPT}f}".rstrip("0").rstrip(".")
    return str(value)
