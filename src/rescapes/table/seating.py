"""Who sits where."""

from rescapes.core.errors import Problem
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.play.record import checked_name
from rescapes.table.errors import Refused, Trouble
from rescapes.table.model import HUMAN, OPEN, Chair, People, Person, Table
from rescapes.table.schemas import TakeSeat
from rescapes.table.tokens import hash_token


def take(table: Table, seat: int, request: TakeSeat, taker: int) -> None:
    chair, people = _chair(table, seat), table.people
    if chair.person == taker and chair.link_hash is None:
        return
    if request.code is None and chair.kind != OPEN:
        raise Refused(Trouble.SEAT_TAKEN, seat=SEATS.say(seat))
    if request.code is not None and hash_token(request.code) != chair.link_hash:
        raise Refused(Trouble.BAD_LINK)
    if request.code is None and table.is_over:
        raise Refused(Problem.GAME_OVER)
    name = checked_name(request.name) or chair.name
    former = None if chair.person is None else table.person(chair.person)
    if former is not None and former.number == table.progress.undo_by:
        former.could_undo_at = table.version
    release(table, chair)
    if chair.link_hosts and _is_hosts_only_seat(table, seat):
        people.host, people.host_link_hash = taker, None
    people.chairs[seat] = Chair(kind=HUMAN, name=name, person=taker)
    if former is not None:
        _pass_on(table, former, taker, is_new=table.seats_of(taker) == [seat])
    tidy(table)


def welcome(people: People, token: str, now: float) -> int:
    """A new person, who must be given a seat or the host's powers."""
    if len(people.persons) == 1:
        people.host_seen = now  # Until now, nobody was waiting for the host.
    people.guests += 1
    people.persons.append(Person(number=people.guests, token_hash=hash_token(token)))
    return people.guests


def hand_over(table: Table, person: int, seat: int, kind: str) -> None:
    """To a bot, back from one, or to whoever comes next."""
    chair = _own_chair(table, person, seat)
    chair.until_back = False
    if kind != HUMAN:
        release(table, chair)
    if kind == OPEN:
        table.people.chairs[seat] = Chair(kind=OPEN, name="", person=None)
    elif chair.person is not None:
        chair.stand_in = None if kind == HUMAN else kind
    else:
        chair.kind, chair.person = kind, person if kind == HUMAN else None
    tidy(table)


def link(table: Table, person: int, seat: int, code: str) -> None:
    """A host who moves their only seat is changing device. One of several is being given away."""
    chair = _own_chair(table, person, seat)
    chair.link_hash, chair.link_hosts = hash_token(code), _is_hosts_only_seat(table, seat)


def take_hosting(table: Table, code: str, taker: int) -> None:
    """Every seat stays where it is."""
    people = table.people
    if taker == people.host and people.host_link_hash is None:
        return
    if hash_token(code) != people.host_link_hash:
        raise Refused(Trouble.BAD_LINK)
    former = table.person(people.host)
    people.host, people.host_link_hash = taker, None
    _pass_on(table, former, taker, is_new=False)
    _dismiss_unseated(people)


def require_host(people: People, person: int) -> None:
    if person != people.host:
        raise Refused(Trouble.HOST_ONLY)


def _pass_on(table: Table, former: Person, taker: int, is_new: bool) -> None:
    """A new device keeps the old one's choices and, once that has nothing left, its undo."""
    people, progress, heir = table.people, table.progress, table.person(taker)
    if is_new:
        heir.hold, heir.always_allow = former.hold, former.always_allow
    has_left = former.number != people.host and not table.seats_of(former.number)
    if has_left:
        heir.formerly += [*former.formerly, former.number]
    could_undo = former.could_undo_at == table.version or progress.undo_by == former.number
    if could_undo and (has_left or heir is former):
        progress.undo_by = taker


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


def release(table: Table, chair: Chair) -> None:
    """Whoever gives a seat up can no longer take its move back."""
    if table.progress.undo_by == chair.person:
        table.progress.undo_by = None


def _dismiss_unseated(people: People) -> None:
    """A guest with no seat left is a spectator again."""
    staying = {people.host, *(chair.person for chair in people.chairs)}
    people.persons = [person for person in people.persons if person.number in staying]


def tidy(table: Table) -> None:
    """What was asked of the old seating lapses."""
    _dismiss_unseated(table.people)
    table.progress.asking = table.progress.plan = None
    table.progress.bots_passed = False
