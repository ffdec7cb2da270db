"""Keeps what this release stores, for every later one to open: python -m tests.promises.keep"""

import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from fastapi.testclient import TestClient

import rescapes
from rescapes.games import GAMES
from rescapes.server.http.app import create_app
from rescapes.server.storage.database import open_database
from tests.server.visitor import open_table

RELEASES = Path(__file__).parent / "releases"
SHOWN = ["game", "options", "seats", "version", "position", "outcome", "seed", "by_hand"]


def server(database):
    return TestClient(create_app(open_database(str(database))), "http://127.0.0.1")


def seen(table):
    """All that a person can get back from a table."""
    view = table.view()
    lines = table.get("/record").text.splitlines()
    return {
        **{field: view[field] for field in SHOWN},
        "moves": [line for line in lines if line.startswith(("draw ", "p1 ", "p2 ", "p3 "))],
        "chat": table.get("/chat").json(),
        "log": " ".join(event["code"] for event in table.get("/log").json()),
    }


def keep(name, folder):
    game = rescapes.new_game(name, players=3, seed=1, names=["Zoé", 'L "#2"'])
    bot, midway = rescapes.bot("casual", seed=1), None
    while game.outcome is None:
        if midway is None and game.state.turn > 3 and game.state.active == 0:
            midway, record = game.state.copy(), game.record().text()
        game.play(bot.choose(game.state))
    game.save(folder / f"{name}.rescapes")
    write(folder / f"{name}.position.json", midway.position())
    expected = {
        "end": game.state.position(),
        "names": game.names,
        "legal_moves": sorted(map(midway.text, midway.legal_moves())),
        **keep_tables(name, record, game.record().text(), folder / f"{name}.db"),
    }
    write(folder / f"{name}.expected.json", expected)


def keep_tables(name, midway, finished, path):
    with tempfile.TemporaryDirectory() as scratch, server(live := Path(scratch, "db")) as client:
        host = open_table(client, game=name, record=midway, seats=["human", "open", "casual"])
        guest = host.join(1, name="Aïda")
        guest.send("/chat", text="À toi !")
        host.play(next(m["text"] for m in host.view()["moves"] if m["seat"] == 0 and m["cost"]))
        companion = open_table(client, game=name, by_hand=True)
        companion.play(companion.view()["moves"][0]["text"])
        tables = [host, guest, companion, open_table(client, game=name, record=finished)]
        kept = [{"id": table.id, "token": table.token, "seen": seen(table)} for table in tables]
        with closing(sqlite3.connect(live)) as database:
            database.execute("VACUUM INTO ?", [str(path)])
        return {"tables": kept, "after_end": host.play("p1 end")["position"]}


def write(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    release = RELEASES / version("rescapes")
    release.mkdir(parents=True)  # A release's files are never made twice.
    for name in GAMES.names:
        keep(name, release)
