"""Bots that the server's owner brings."""

import pytest
from fastapi.testclient import TestClient

import rescapes
from rescapes.server.http.app import create_app
from rescapes.server.storage.database import open_database
from rescapes.table.bot_catalogue import BotCatalogue
from tests.server.visitor import open_table
from tests.tables.test_bots import HOME, TREASURES

BOTS = """
class Idle:
    def choose(self, state):
        return state.legal_moves()[-1]

class Broken:
    def choose(self, state):
        raise KeyError

class Thief:
    def choose(self, state):
        theirs = [move for move in state.legal_moves() if state.text(move).startswith("p2")]
        return (theirs or state.legal_moves())[-1]

class Shy:
    def choose(self, state):
        return None

class Stuck:
    def choose(self, state):
        while state.turn == 1:
            pass
        return state.legal_moves()[-1]

class Crashing:
    def choose(self, state):
        __import__("os")._exit(1)

Human = Idle
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return tmp_path / "mine.py"


@pytest.fixture
def client(database, file, monkeypatch):
    monkeypatch.setattr("rescapes.table.jobs.BOT_PAUSE", 0)
    catalogue = BotCatalogue(f"{file}:{name}" for name in ("Idle", "Broken", "Thief", "Shy"))
    with TestClient(
        create_app(open_database(database), catalogue=catalogue), "http://127.0.0.1"
    ) as it:
        yield it


def test_it_is_offered_and_plays_its_own_moves(client):
    assert client.get("/api/games").json()["bots"][4:] == ["idle", "broken", "thief", "shy"]
    host = open_table(client, seats=["Idle", "human"], seed=1)
    host.until(lambda view: view["turn"] == 2)
    game = rescapes.new_game("island", seed=1)
    expected = game.state.text(game.state.legal_moves()[-1])
    assert host.get("/record").text.partition("# Turn 1\n")[2].startswith(expected)


@pytest.mark.parametrize("bot", ["broken", "thief"])
def test_the_game_goes_on_when_it_fails_or_wants_a_persons_card(client, bot):
    position = {
        "hands": {"p2": ["sandbags"]},
        "flooded": ["watchtower"],
        "treasure_deck": [["fire"], ["wind"]],
    }
    host = open_table(client, position, seats=[bot, "human"], seed=1)
    view = host.until(lambda view: view["waiting"] == [1])
    assert view["position"]["hands"]["p2"] == ["sandbags"]


def test_it_may_let_a_win_go_by_in_a_persons_turn(client, caplog):
    position = {"pawns": HOME, "captured": TREASURES, "hands": {"p2": ["helicopter_lift"]}}
    host = open_table(client, position, seats=["human", "shy"], seed=1)
    view = host.until(lambda view: view["revision"] or caplog.records)
    assert (view["waiting"], view["outcome"], caplog.records) == ([0], None, [])


def test_a_name_that_a_seat_already_has_is_refused(file):
    with pytest.raises(rescapes.BadOptions, match="human"):
        BotCatalogue([f"{file}:Human"])


@pytest.mark.parametrize("bot", ["Stuck", "Crashing"])
def test_one_that_hangs_or_dies_is_replaced_for_that_move(database, file, monkeypatch, bot):
    monkeypatch.setattr("rescapes.table.jobs.BOT_PAUSE", 0)
    app = create_app(open_database(database), catalogue=BotCatalogue([f"{file}:{bot}"]))
    app.state.service.scheduler.bot_pool._own[bot.lower()]._time_limit = 0.5
    with TestClient(app, "http://127.0.0.1") as client:
        host = open_table(client, {"actions": 1}, seats=[bot, "human"], seed=1)
        assert host.until(lambda view: view["turn"] == 2)["waiting"] == [1]
