"""Gathers all that runs Python in the browser: Pyodide, the libraries and our package."""

import gzip
import shutil
from pathlib import Path

from rescapes.bots import BOTS
from rescapes.school.puzzles import puzzles_json
from rescapes.table import view
from tools.site import engine, wheels
from tools.site.places import PYODIDE, ROOT, WEB, WORK, digest
from tools.site.pyodide import run_inside

# Some hosts send `.mjs` as plain text, which a browser won't run.
FROM_PYODIDE = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
}
# What the table waits for. The bots and the coach follow.
FIRST = ["pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.bin", "tables.bin"]


def gather(folder: Path, is_compiled: bool) -> None:
    folder.mkdir(parents=True)
    for name, ours in FROM_PYODIDE.items():
        shutil.copy(PYODIDE / name, folder / ours)
    stdlib = Path(shutil.copy(PYODIDE / "python_stdlib.zip", WORK))
    tables = [
        wheels.installed("tables"),
        ROOT / "src",
        *([engine.compiled()] if is_compiled else []),
    ]
    archives = {
        "python_stdlib": [stdlib],
        "tables": tables,
        "thinker": [wheels.installed("thinker"), *sorted((ROOT / "src").rglob("*.npz"))],
    }
    for name, sources in archives.items():
        # Compressed as a whole it is smaller, and the browser inflates it faster than Python.
        # Named `.gz`, some hosts would have it inflated on the way.
        content = gzip.compress(_packed(name, sources).read_bytes(), mtime=0)
        (folder / f"{name}.bin").write_bytes(content)
    catalogue = view.catalogue(None, list(BOTS.names))
    (folder / "catalogue.json").write_text(catalogue.model_dump_json(), "utf-8")
    for game in catalogue.games:
        (folder / f"puzzles-{game.name}.json").write_text(puzzles_json(game.name), "utf-8")


def _packed(name: str, sources: list[Path]) -> Path:
    """Made again only if a file in it has changed."""
    paths = [path for source in sources for path in [source, *source.rglob("*")]]
    files = [path for path in paths if path.is_file() and path.suffix != ".pyc"]
    packer = Path(__file__).with_name("inside") / "pack.py"
    archive = WORK / f"{name}-{digest([*files, packer, PYODIDE / 'package.json'])}.packed"
    if not archive.exists():
        run_inside("pack.py", part := archive.with_suffix(".part"), *sources)
        part.rename(archive)
    return archive


def licences() -> str:
    """Of Pyodide, and of each library that the site holds."""
    parts = [
        "Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/), and its"
        " source is at https://github.com/pyodide/pyodide.\nPython is under the PSF License"
        " (https://docs.python.org/3/license.html). Copyright (c) 2001 Python Software Foundation."
    ]
    for group in ("tables", "thinker"):
        for path in sorted(wheels.installed(group).glob("*.dist-info/**/LICEN[CS]E*")):
            parts.append(
                f"## {path.relative_to(wheels.installed(group))}\n\n{path.read_text('utf-8')}"
            )
    # Only the workers use it, and Vite lists the licences of the page's own libraries.
    nanotar = (WEB / "node_modules" / "nanotar" / "LICENSE").read_text("utf-8")
    return "\n\n".join([*parts, f"## nanotar\n\n{nanotar}"])
