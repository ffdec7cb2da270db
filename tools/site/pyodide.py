"""Runs the scripts of `inside/` in Pyodide, under Node.js."""

import subprocess
from pathlib import Path

from tools.site.places import ROOT, WEB


def run_inside(script: str, *arguments: str | Path) -> None:
    """Paths are in the clone."""
    words = [
        f"/clone/{each.relative_to(ROOT).as_posix()}" if isinstance(each, Path) else each
        for each in arguments
    ]
    path = Path(__file__).with_name("inside") / script
    # mypy walks deep trees by recursion.
    node = ["node", "--stack-size=7000", WEB / "tools" / "in-pyodide.js"]
    subprocess.run([*node, path, *words], check=True)
