"""Writes a game as text that a person can read and type."""

import json
import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, Problem
from rescapes.core.files import write_whole
from rescapes.core.limits import MAX_NAME
from rescapes.core.positions.house import BY_CHANCE
from rescapes.core.primitives.moves import CONTINUE, DRAW, verb_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.play.settings import TableSettings

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Record:
    start: State
    moves: Sequence[int]
    names: Sequence[str]
    seed: int | None
    settings: TableSettings = field(default_factory=TableSettings)

    def text(self) -> str:
        state = self.start.copy()
        body = list(self._body(state))
        return "\n".join([*self._header(state), *body, ""])

    def save(self, path: str | os.PathLike[str]) -> None:
        write_whole(path, self.text().encode())

    def _header(self, end: State) -> Iterator[str]:
        box = self.start.box
        yield f"rescapes {FORMAT_VERSION}"
        yield f"game {box.name}"
        yield f"rules {box.rules_version}"
        options = box.write_options(self.start)
        if self.start == box.new_state(options):
            yield from (f"{name} {_written(value)}" for name, value in options.items())
        else:
            yield f"position {json.dumps(self.start.position())}"
        for seat, name in zip(SEATS.names, self.names, strict=False):
            if name:
                yield f"name {seat} {json.dumps(name, ensure_ascii=False)}"
        for name, value in vars(self.settings).items():
            if value is not None:
                yield f"{name} {_written(value)}"
        if self.seed is not None:
            yield f"seed {self.seed}"
        if end.outcome is not None:
            yield f"outcome {end.outcome.reason}"
            if not box.cooperative:
                yield " ".join(["winners", *map(SEATS.say, end.outcome.winners)])

    def _body(self, state: State) -> Iterator[str]:
        turn = None
        for move, following in zip(self.moves, [*self.moves[1:], CONTINUE], strict=False):
            if state.turn != turn:
                turn = state.turn
                yield f"\n# Turn {turn}" if turn else "\n# Set-up"
            # A draw closes the window before it, so that `continue` goes without saying.
            if not (verb_of(move) == CONTINUE and verb_of(following) == DRAW):
                yield state.text(move)
            state.apply(move)


def _written(value: Any) -> str:
    if isinstance(value, list):
        words = [word or BY_CHANCE for word in value]
        # A bot may be named after a file.
        is_plain = all(re.fullmatch(r"[\w.:-]+", word) for word in words)
        return " ".join(words) if is_plain else json.dumps(words)
    return value if isinstance(value, str) else json.dumps(value)


def checked_names(names: Sequence[str], players: int) -> list[str]:
    """A name for each seat, empty where none is given."""
    if not isinstance(names, list | tuple):
        raise BadOptions(Problem.NOT_A_LIST, field="names")
    if len(names) > players:
        raise BadOptions(Problem.TOO_MANY, field="names", count=players)
    return [checked_name(name) for name in names] + [""] * (players - len(names))


def checked_name(name: object) -> str:
    """The same name however its accents and spaces were typed."""
    # Composing a long run of accents takes quadratic time.
    if isinstance(name, str) and len(name := name.strip().replace("\t", " ")) <= 10 * MAX_NAME:
        tidy = unicodedata.normalize("NFC", " ".join(name.split()))
        breaks_a_line = any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") for c in name)
        if len(tidy) <= MAX_NAME and not breaks_a_line:
            return tidy
    raise BadOptions(Problem.BAD_NAME, count=MAX_NAME)
