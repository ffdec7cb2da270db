"""A comment at the top of a kept record says which of the rivals the batch measured."""

import re

from rescapes.core.primitives.vocabulary import SEATS

_OPENING = "# The bot measured played "


def with_seat(record: str, seat: str) -> str:
    first, _, rest = record.partition("\n")
    return f"{first}\n{_OPENING}{seat}.\n{rest}"


def measured_seat(record: str) -> int | None:
    found = re.search(rf"^{_OPENING}({'|'.join(SEATS.names)})\.", record, re.MULTILINE)
    return SEATS.numbers[found[1]] if found else None
