"""What a record says of the table that its game was played at."""

from dataclasses import dataclass, fields

from rescapes.core.errors import Problem
from rescapes.core.text.fields import Fields


@dataclass(frozen=True)
class TableSettings:
    """Each is `None` where the record doesn't say."""

    seats: list[str] | None = None  # `human`, `open` or a bot's name.
    by_hand: bool | None = None
    practice: bool | None = None
    consent: bool | None = None
    coach: bool | None = None


SETTINGS = tuple(field.name for field in fields(TableSettings))


def read_settings(given: Fields, players: int) -> TableSettings:
    flags = {name: given.flag(name) for name in SETTINGS if name != "seats" and given.has(name)}
    given.require(not (flags.get("by_hand") and given.has("seed")), "by_hand", "seed")
    if not given.has("seats"):
        return TableSettings(None, **flags)
    seats = given.as_list("seats", given.get("seats"))
    if len(seats) != players or not all(isinstance(kind, str) for kind in seats):
        raise given.error(Problem.WRONG_LENGTH, field="seats", count=players)
    return TableSettings(list(seats), **flags)
