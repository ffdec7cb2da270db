"""Inputs past each limit: how to give one, and the code of the error that must refuse it."""

from functools import reduce

import rescapes
from rescapes.core.limits import MAX_RECORD

_ROOM = MAX_RECORD - 100


def _file(text):
    def give(folder):
        (folder / "excess").write_text(f"rescapes 1\ngame island\n{text}", "utf-8")
        rescapes.load(folder / "excess")

    return give


def _two_gigabytes(folder):
    with (folder / "excess").open("wb") as file:
        file.truncate(2**31)
    rescapes.load(folder / "excess")


def _position(field, make):
    return lambda _: rescapes.from_position({"game": "island", field: make()})


def _move(make):
    return lambda _: rescapes.new_game("island").play(make())


def _nested():
    return reduce(lambda inner, _: [inner, inner], range(100_000), [])


EXCESSES = {
    "a file of 2 GB": (_two_gigabytes, "record_too_long"),
    "one character too many": (_file("#" * (MAX_RECORD - 22)), "record_too_long"),
    "nested lists": (_file("position " + "[" * _ROOM), "bad_value"),
    "nested mappings": (_file("position " + '{"a":' * (_ROOM // 5)), "bad_value"),
    "a long list": (_file("roles " + "a " * (_ROOM // 2)), "too_many"),
    "a huge seed": (_file("seed " + "9" * _ROOM), "bad_seed"),
    "a huge turn": (_file('position {"turn": ' + "9" * _ROOM + "}"), "not_a_number"),
    "a huge exponent": (_file('position {"water": 1e' + "9" * _ROOM + "}"), "not_a_number"),
    "a long word": (_file("layout " + "a" * _ROOM), "unknown_word"),
    "a long move": (_file("p1 " * (_ROOM // 3)), "not_a_move"),
    "a name of accents": (_file("name p1 e" + "\u0301\u0316" * (_ROOM // 2)), "bad_name"),
    "many lines": (_file("x\n" * (_ROOM // 2)), "unknown_line"),
    "many moves": (_file("p1\n" * (_ROOM // 3)), "not_a_move"),
    "a nested position": (_position("flood_deck", _nested), "unknown_word"),
    "a position's long list": (_position("sunk", lambda: ["a"] * 10**6), "too_many"),
    "a position's huge number": (_position("turn", lambda: 1 << 10**7), "not_a_number"),
    "a move of 10 MB": (_move(lambda: "p1 end" + " a" * 5 * 10**6), "not_a_move"),
    "a move's huge number": (_move(lambda: 1 << 10**7), "not_a_move"),
}
