"""Reads an observation back into the words of a position, as docs/spaces.md describes it."""

import numpy as np

from rescapes.core.primitives.vocabulary import SEATS


class Reading:
    def __init__(self, box, parts, observation):
        self.box = box
        self.counts = {}
        for name, first, shape, most in parts:
            cells = observation[first : first + np.prod(shape)].reshape(shape)
            self.counts[name] = np.rint(cells * most).astype(int)
        seats = SEATS.names[: len(self["seat"])]
        observer = self["seat"].argmax()
        self.seats = seats[observer:] + seats[:observer]

    def __getitem__(self, part):
        return self.counts[part]

    def amount(self, part):
        return self[part].item()

    def all(self, part, names):
        return said(self[part], names)

    def one(self, part, names):
        return one(self[part], names)

    def by_seat(self, part, read=lambda row, _: row, names=()):
        """Leaves out the seats for which `read` finds nothing."""
        rows = {seat: read(row, names) for seat, row in zip(self.seats, self[part], strict=True)}
        return {seat: row for seat, row in sorted(rows.items()) if row is not None}

    def turn(self, phases):
        return {
            "game": self.box.name,
            "players": len(self.seats),
            "turn": self.amount("turn"),
            "active": self.one("active", self.seats),
            "window": bool(self.amount("window")),
            "outcome": self.one("outcome", self.box.reasons),
            "phase": self.one("phase", phases.names),
        }

    def team(self, places, cards):
        roles = self.by_seat("roles", one, self.box.roles)
        return {
            "difficulty": self.one("difficulty", self.box.options["difficulty"]),
            "roles": [roles.get(seat) for seat in sorted(self.seats)],
            "pawns": self.by_seat("pawns", one, places.names),
            "hands": self.by_seat("hands", said, cards),
            "actions": self.amount("actions"),
            "draws": self.amount("draws"),
        }

    def deck(self, name, names):
        top, discards, first, last = self[f"{name}_deck"]
        starts = sorted(set(first) - {0})
        assert list(top > 0) == list(first == 1)
        for start in starts:
            assert set(last[first == start]) == {start + sum(first == start) - 1}
        return {
            f"{name}_deck": [said(first == start, names) for start in starts],
            f"{name}_discard": said(discards > 0, names),
        }


def said(counts, names):
    """Each name as many times as it is counted."""
    return [names[place] for place in counts.nonzero()[0] for _ in range(int(counts[place]))]


def one(flags, names):
    found = said(flags, names)
    assert len(found) <= 1
    return found[0] if found else None


def in_order(places, names):
    """The names that have a place, counted from 1."""
    return [names[number] for number in places.argsort() if places[number]]
