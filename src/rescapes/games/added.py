"""Games that users wrote, each in a file of its own."""

import os
import re
import sys
from collections.abc import Collection
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from rescapes.core.box import Box
from rescapes.core.errors import BadOptions, Cause

# The files, kept in the environment so that a batch's worker processes find them too.
_VARIABLE = "RESCAPES_GAMES"


class Unfit(Cause):
    NO_SMALL_GAME = "{file} must define one subclass of rescapes.SmallGame"
    NO_ENCODING = "{game} has no encoding, which an environment needs"
    BAD_GAME_NAME = (
        "a game is named after its file: use small letters, digits and _, unlike '{name}'"
    )
    NAME_OF_OURS = "a game is named after its file, and '{name}' is one of ours"


def files() -> dict[str, Path]:
    paths = map(Path, filter(None, os.environ.get(_VARIABLE, "").split(os.pathsep)))
    return {path.stem: path for path in paths}


def add(file: str | os.PathLike[str], taken: Collection[str]) -> str:
    path = Path(file).resolve(strict=True)
    if path.stem in taken:
        raise BadOptions(Unfit.NAME_OF_OURS, name=path.stem)
    if not re.fullmatch("[a-z][a-z0-9_]*", path.stem):
        raise BadOptions(Unfit.BAD_GAME_NAME, name=path.stem)
    box_in(path)
    os.environ[_VARIABLE] = os.pathsep.join(map(str, (files() | {path.stem: path}).values()))
    return path.stem


@cache
def box_in(path: Path) -> Box[Any]:
    from rescapes.core.small_game import SmallGame, box_of
    from rescapes.core.small_game_trial import try_out

    spec = spec_from_file_location(f"rescapes_game_{path.stem}", path)
    if spec is None or spec.loader is None:
        raise BadOptions(Unfit.NO_SMALL_GAME, file=path.name)
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    found = [
        each
        for each in SmallGame.__subclasses__()
        if each.__module__ == spec.name and each in vars(module).values()
    ]
    if len(found) != 1:
        raise BadOptions(Unfit.NO_SMALL_GAME, file=path.name)
    try_out(found[0])
    return box_of(path.stem, found[0])
