"""Small sets as bit masks. Members run from 0 to 61, so that no sum overflows when compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

NONE: Final = -1

_DE_BRUIJN: Final = 0x077CB531
_PLACES: Final = vec[i64](sorted(range(32), key=lambda place: _DE_BRUIJN << place >> 27 & 31))


def bit(member: i64) -> i64:
    return 1 << member


def has(members: i64, member: i64) -> bool:
    return members >> member & 1 != 0


def everything(size: i64) -> i64:
    """The set of 0 to `size` - 1."""
    return bit(size) - 1


def count(members: i64) -> i64:
    pairs = members - (members >> 1 & 0x1555555555555555)
    nibbles = (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333)
    total = (nibbles + (nibbles >> 4)) & 0x0F0F0F0F0F0F0F0F
    total += total >> 8
    total += total >> 16
    total += total >> 32
    return total & 0x7F


def lowest(members: i64) -> i64:
    """Multiplying by a de Bruijn number gives each of 32 bits its own place in a table."""
    if low := members & 0xFFFFFFFF:
        return _PLACES[(low & -low) * _DE_BRUIJN >> 27 & 31]
    high = members >> 32
    return 32 + _PLACES[(high & -high) * _DE_BRUIJN >> 27 & 31]


def but_lowest(members: i64) -> i64:
    """With `lowest`, walks a set without building a list."""
    return members & (members - 1)


def nth(members: i64, index: i64) -> i64:
    while index:
        members = but_lowest(members)
        index -= 1
    return lowest(members)


def each(members: i64) -> list[int]:
    """The members in order, where speed doesn't matter."""
    found: list[int] = []
    while members:
        found.append(lowest(members))
        members = but_lowest(members)
    return found


def set_of(members: list[int]) -> i64:
    found: i64 = 0
    for member in members:
        found |= bit(member)
    return found
