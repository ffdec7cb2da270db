"""Where the site's build reads and writes."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).parents[2]
WEB = ROOT / "web"
PYODIDE = WEB / "node_modules" / "pyodide"
# Kept between builds, since most of it is slow to make.
WORK = ROOT / "build" / "site"


def digest(paths: Iterable[Path]) -> str:
    """Of the files' names and contents."""
    total = hashlib.sha256()
    for path in sorted(paths):
        total.update(path.name.encode() + path.read_bytes())
    return total.hexdigest()[:12]
