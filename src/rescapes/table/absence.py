"""When the host stays away, the others together can let bots stand in for whoever is offline."""

import math
from collections.abc import Collection

from rescapes.core.errors import Problem
from rescapes.table import seating
from rescapes.table.errors import Refused, Trouble
from rescapes.table.model import People, Table

# Seconds: longer than it takes to answer the door or to find the Wi-Fi again.
GRACE = 120
STAND_IN = "expert"


def grace_left(people: People, now: float) -> float:
    """It counts only while the host is offline."""
    return max(0.0, round(people.host_seen + GRACE - now, 1))


def vote(table: Table, person: int, present: Collection[int], now: float) -> None:
    """The bots sit down once everyone who is connected has asked for it."""
    people, here = table.people, {person, *present}
    if table.is_over:
        raise Refused(Problem.GAME_OVER)
    if people.host in here:
        raise Refused(Trouble.HOST_IS_HERE)
    if left := grace_left(people, now):
        raise Refused(Trouble.HOST_JUST_LEFT, seconds=math.ceil(left))
    people.votes = sorted({*people.votes, person})
    if any(chair.person in here and chair.person not in people.votes for chair in people.chairs):
        return
    people.votes = []
    for chair in people.chairs:
        if chair.person is not None and chair.person not in here and not chair.stand_in:
            chair.stand_in, chair.until_back = STAND_IN, True
            seating.release(table, chair)
            seating.tidy(table)


def is_missed(people: People, person: int) -> bool:
    """Whether this person's return changes anything."""
    is_replaced = any(chair.until_back and chair.person == person for chair in people.chairs)
    return is_replaced or (person == people.host and bool(people.votes))


def is_timed(table: Table, person: int) -> bool:
    """Whether anybody would wait for this person to come back."""
    return person == table.people.host and len(table.people.persons) > 1 and not table.is_over


def see(table: Table, person: int, now: float) -> None:
    """The person is here, so they have their seats back."""
    people = table.people
    if person == people.host:
        people.host_seen, people.votes = now, []
    for chair in people.chairs:
        if chair.until_back and chair.person == person:
            chair.stand_in, chair.until_back = None, False
            seating.tidy(table)
