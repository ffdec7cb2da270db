"""What users stored with any release opens whole. The files in `releases/` never change."""

import json
import shutil

import pytest

import rescapes
from rescapes.games import GAMES
from tests.promises.keep import RELEASES, seen, server
from tests.server.visitor import Visitor

RECORDS = sorted(RELEASES.glob("*/*.rescapes"))


@pytest.fixture(params=RECORDS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def record(request):
    return request.param


@pytest.fixture
def expected(record):
    return json.loads(record.with_suffix(".expected.json").read_text("utf-8"))


def holds(now, then):
    """A later release may add fields, and may change none."""
    if isinstance(then, dict):
        return all(field in now and holds(now[field], then[field]) for field in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_game_has_its_files():
    assert {record.stem for record in RECORDS} == set(GAMES.names)


def test_a_record_ends_as_it_did(record, expected):
    game = rescapes.load(record)
    assert holds(game.state.position(), expected["end"])
    assert game.names == expected["names"]


def test_its_seed_deals_the_same_cards(record):
    game = rescapes.load(record)
    again = rescapes.Game(game.start, game.dealer)
    again.deal()
    while again.outcome is None:
        again.play(game.history[len(again.history)])
    assert again.history == game.history


def test_a_position_allows_the_same_moves(record, expected):
    position = json.loads(record.with_suffix(".position.json").read_text("utf-8"))
    state = rescapes.from_position(position)
    assert holds(state.position(), position)
    assert sorted(map(state.text, state.legal_moves())) == expected["legal_moves"]


def test_a_database_shows_the_same_tables_and_plays_on(record, expected, tmp_path):
    with server(shutil.copy(record.with_suffix(".db"), tmp_path)) as client:
        host, guest, *_ = tables = [Visitor(client, key) for key in expected["tables"]]
        for table, then in zip(tables, expected["tables"], strict=True):
            assert holds(seen(table), then["seen"])
        assert guest.attempt("p1 end").json()["code"] == "not_your_seat"
        host.play("p1 end")
        # A bot may be asked first whether it has a card to play.
        host.until(lambda view: holds(view["position"], expected["after_end"]))
