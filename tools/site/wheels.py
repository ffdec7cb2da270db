"""Fetches libraries for Pyodide's platform, at the versions that the native build uses."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.site.places import ROOT, WORK, digest

PLATFORM = ["--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32"]
PINS = ROOT / "requirements.txt"
# The first NumPy with a wheel for that platform. The native one must run on older Pythons.
NUMPY = "numpy==2.6.0"

GROUPS = {
    "tables": [
        "annotated-types",
        "librt",
        "msgspec",
        "mypy-extensions",
        "pydantic",
        "pydantic-core",
        "typing-extensions",
        "typing-inspection",
    ],
    "thinker": ["threadpoolctl", NUMPY],
    "compiler": [
        "ast-serialize",
        "librt",
        "mypy",
        "mypy-extensions",
        "pathspec",
        "setuptools",
        "typing-extensions",
    ],
}


def installed(group: str) -> Path:
    """A folder that holds the group's libraries."""
    folder = WORK / f"{group}-{digest([PINS, Path(__file__)])}"
    if not folder.exists():
        part = folder.with_suffix(".part")
        shutil.rmtree(part, ignore_errors=True)
        lines = PINS.read_text().splitlines()
        pins = {line.partition("==")[0]: line.partition(" ;")[0] for line in lines}
        wanted = [pins.get(name, name) for name in GROUPS[group]]
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "install"]
        flags = ["--no-deps", "--no-compile", "--only-binary", ":all:", "--target", str(part)]
        flags.append("--ignore-requires-python")  # pip would hold that against its own Python.
        subprocess.run([*pip, *flags, *PLATFORM, *wanted], check=True)
        part.rename(folder)
    return folder
