"""Says what is compiled, to the wheel's build and to the static site's."""

from pathlib import Path

# What runs during a playout or a search. Text, positions and errors would gain nothing by it.
FOLDERS = {"primitives", "engine", "rules", "encoding", "search"}


def compiled_modules(root: Path) -> list[Path]:
    paths = (root / "src" / "rescapes").rglob("*.py")
    return sorted(path for path in paths if path.parent.name in FOLDERS and path.stem != "__init__")
