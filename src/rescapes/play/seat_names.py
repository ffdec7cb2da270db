"""What people call a seat: by its player's name, or by its role."""

from functools import lru_cache
from itertools import zip_longest
from typing import Any

from rescapes.core.box import Box
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.text.spellings import Spellings


@lru_cache(maxsize=32)
def seated(box: Box[Any], names: tuple[str, ...], roles: tuple[str | None, ...] = ()) -> Spellings:
    own = box.notation.spellings
    called: dict[str, list[str]] = {}
    for number, (seat, name, role) in enumerate(zip_longest(SEATS.names, names, roles), start=1):
        called[seat] = [name or "", f"player {number}", f"joueur {number}"]
        called[seat] += [role, *own.of(role)] if role else []
    return own.with_seats(called)
