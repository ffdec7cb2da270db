"""A record means the same however it was typed or saved, and whichever way it comes in."""

import json
import re
import unicodedata
from functools import cache

import pytest

import rescapes
from rescapes.play.replay import replay
from tests.invariants.playing import GAMES, start, walk
from tests.lab.command import run
from tests.server.visitor import open_table

NAMES = ["Zoé Li", "Noël #2"]


def in_capitals(text):
    return text.upper().replace("ZOÉ LI", "Zoé Li").replace("NOËL", "Noël")


def with_header_reversed(text):
    header, gap, moves = text.partition("\n\n")
    first, *others = header.split("\n")
    return "\n".join([first, *reversed(others)]) + gap + moves


WAYS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 5),
    "bom": lambda text: "\ufeff" + text,
    "no last newline": str.rstrip,
    "capitals": in_capitals,
    "spaces and tabs": lambda text: text.replace(" ", " \t ").replace("\n", "  \n\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n \n"),
    "comments": lambda text: "# Été\n" + text.replace("\n", ' # "p1" {end}\n#\n'),
    "comments with no space": lambda text: text.replace("\n", "#!\n"),
    "a word processor's breaks in comments": lambda text: text.replace("\n", " # a\u2028b\fc\n"),
    "no comments": lambda text: re.sub(r"(?m)^#.*\n", "", text),
    "accents apart": lambda text: unicodedata.normalize("NFD", text),
    "name unquoted": lambda text: text.replace('"Zoé Li"', "Zoé Li"),
    "header in another order": with_header_reversed,
}


@cache
def played(name, from_a_position):
    """A seeded game that waits for a player."""
    moments = [(state.copy(), move) for state, move in walk(start(name, {}), 3)]
    decisions = [n for n, (s, _) in enumerate(moments) if s.turn and not s.is_chance]
    last = [n for n in decisions if not moments[n][0].at_window][:12][-1]
    first = decisions[1] if from_a_position else 0
    game = rescapes.Game(moments[first][0], rescapes.Dealer(5), NAMES)
    for _, move in moments[first:last]:
        game.apply(move)
    return game


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("from_a_position", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_a_record_reads_the_same(name, from_a_position, way, tmp_path, client):
    game, path = played(name, from_a_position), tmp_path / "Été (2).RESCAPES"
    text = WAYS[way](game.record().text())
    assert text != game.record().text()
    path.write_bytes(text.encode())

    assert rescapes.load(path).record().text() == game.record().text()
    assert json.loads(run("replay", path, "--json").stdout)["position"] == game.state.position()
    table = open_table(client, game=name, record=text, by_hand=True).view()
    assert table["position"] == game.state.position()
    assert [seat["name"] for seat in table["seats"]] == NAMES


def retyped(value):
    if isinstance(value, dict):
        return {retyped(key): retyped(value[key]) for key in reversed(value)}
    if isinstance(value, list):
        return tuple(map(retyped, value))
    return f" {value.title()} " if isinstance(value, str) else value


@pytest.mark.parametrize("name", GAMES)
def test_positions_and_moves_read_the_same_in_any_case_and_spacing(name):
    for state, move in walk(start(name, {}), 2):
        assert rescapes.from_position(retyped(state.position())) == state
        assert state.parse(retyped(state.text(move)).replace(" ", "\t ") + "\r\n") == move


def test_the_header_and_the_position_may_both_give_an_option():
    position = '{"Game": " Island ", "roles": ["Pilot", null], "players": null}'
    game = replay(f"rescapes 1\ngame island\nplayers 3\nlayout atoll\nposition {position}")
    assert (game.state.players, game.state.position()["layout"]) == (3, "atoll")
