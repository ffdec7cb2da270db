"""Who sits where."""

from rescapes.core.errors import Problem
from rescapes.core.words import SEATS
from rescapes.play.record import checked_name
from rescapes.server.errors import Refused, Trouble
from rescapes.server.schemas import TakeSeat
from rescapes.server.table import HUMAN, OPEN, Chair, People, Person, Table, hash_token


def take(table: Table, seat: int, request: TakeSeat, token: str) -> None:
    """Seats the token's person, who is new if the table doesn't know it."""
    chair, people = _chair(table, seat), table.people
    if request.code is None and chair.kind != OPEN:
        raise Refused(Trouble.SEAT_TAKEN, seat=SEATS.say(seat))
    if request.code is not None and hash_token(request.code) != chair.link_hash:
        raise Refused(Trouble.BAD_LINK)
    if request.code is None and table.is_over:
        raise Refused(Problem.GAME_OVER)
    name = checked_name(request.name) or chair.name
    trusts = chair.person is not None and table.person(chair.person).always_allow
    taker = _welcome(people, token, trusts)
    _release(table, chair)
    if chair.link_hosts and _is_hosts_only_seat(table, seat):
        people.host, people.host_link_hash = taker, None
    people.chairs[seat] = Chair(kind=HUMAN, name=name, person=taker)
    _tidy(table)


def hand_over(table: Table, person: int, seat: int, kind: str) -> None:
    """To a bot, back from one, or to whoever comes next."""
    chair = _own_chair(table, person, seat)
    if kind != HUMAN:
        _release(table, chair)
    if kind == OPEN:
        table.people.chairs[seat] = Chair(kind=OPEN, name="", person=None)
    elif chair.person is not None:
        chair.stand_in = None if kind == HUMAN else kind
    else:
        chair.kind, chair.person = kind, person if kind == HUMAN else None
    _tidy(table)


def link(table: Table, person: int, seat: int, code: str) -> None:
    """A host who moves their only seat is changing device. One of several is being given away."""
    chair = _own_chair(table, person, seat)
    chair.link_hash, chair.link_hosts = hash_token(code), _is_hosts_only_seat(table, seat)


def link_hosting(people: People, person: int, code: str) -> None:
    require_host(people, person)
    people.host_link_hash = hash_token(code)


def take_hosting(people: People, code: str, token: str) -> None:
    """Makes the token's person the host. Every seat stays where it is."""
    if hash_token(code) != people.host_link_hash:
        raise Refused(Trouble.BAD_LINK)
    people.host, people.host_link_hash = _welcome(people, token, trusts=False), None
    _dismiss_unseated(people)


def require_host(people: People, person: int) -> None:
    if person != people.host:
        raise Refused(Trouble.HOST_ONLY)


def _welcome(people: People, token: str, trusts: bool) -> int:
    if all(person.token_hash != hash_token(token) for person in people.persons):
        people.guests += 1
        people.persons.append(
            Person(number=people.guests, token_hash=hash_token(token), always_allow=trusts)
        )
    return people.with_token(token)


def _is_hosts_only_seat(table: Table, seat: int) -> bool:
    return table.seats_of(table.people.host) == [seat]


def _chair(table: Table, seat: int) -> Chair:
    chairs = table.people.chairs
    if seat >= len(chairs):
        raise Refused(Problem.NO_SUCH_SEAT, seat=SEATS.say(seat), players=len(chairs))
    return chairs[seat]


def _own_chair(table: Table, person: int, seat: int) -> Chair:
    chair = _chair(table, seat)
    if person not in (table.people.host, chair.person):
        raise Refused(Trouble.NOT_YOUR_SEAT, seat=SEATS.say(seat))
    return chair


def _release(table: Table, chair: Chair) -> None:
    """Whoever gives a seat up can no longer take its move back."""
    if table.progress.undo_by == chair.person:
        table.progress.undo_by = None


def _dismiss_unseated(people: People) -> None:
    """A guest with no seat left is a spectator again."""
    staying = {people.host, *(chair.person for chair in people.chairs)}
    people.persons = [person for person in people.persons if person.number in staying]


def _tidy(table: Table) -> None:
    """What was asked of the old seating lapses."""
    _dismiss_unseated(table.people)
    table.progress.asking = table.progress.plan = None
    table.progress.bots_passed = False
