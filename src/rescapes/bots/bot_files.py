"""Runs the file of a user's bot, and says where that code went wrong."""

import pkgutil
import sys
import traceback
from functools import cache
from pathlib import Path
from types import ModuleType

_LONGEST_ERROR = 300
_NOT_THE_USERS = {"rescapes", *sys.stdlib_module_names}

_folders: set[Path] = set()  # Of the files run so far.


@cache
def module_of(path: Path, content: bytes) -> ModuleType:
    module = ModuleType(f"_own_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # Dataclasses look their module up.
    _forget_namesakes(path.parent)
    _folders.add(path.parent)
    # The files beside it come first while it runs, as for a script, and last afterwards.
    sys.path[:] = [str(path.parent), *sys.path, str(path.parent)]
    try:
        exec(compile(content, path, "exec"), vars(module))
    finally:
        sys.path.remove(str(path.parent))
    return module


def _forget_namesakes(folder: Path) -> None:
    """Two versions of a bot, each in its folder, must each import their own `helpers.py`."""
    if not (others := _folders - {folder}):
        return
    beside = {found.name for found in pkgutil.iter_modules([str(folder)])}
    for name, module in list(sys.modules.items()):
        if (top := name.partition(".")[0]) in beside:
            file = Path(getattr(module, "__file__", None) or "")
            if any(file == at / f"{top}.py" or file.is_relative_to(at / top) for at in others):
                del sys.modules[name]


def one_line(error: BaseException) -> str:
    said = " ".join(" ".join(traceback.format_exception_only(error)).split())[:_LONGEST_ERROR]
    said = "".join(each if each.isprintable() else "?" for each in said)
    return f"{said} ({place})" if (place := place_of(error)) else said


def place_of(error: BaseException) -> str | None:
    """The last line in the bot's own folder, rather than in a library that it called."""
    places = [
        (Path(frame.f_code.co_filename), line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _NOT_THE_USERS
        and not frame.f_code.co_filename.startswith("<")
    ]
    for file, line in reversed(places):
        if file.parent == places[0][0].parent:
            return f"{file.name}, line {line}"
    return None
