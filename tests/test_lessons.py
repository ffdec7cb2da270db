"""Each guided game, played through the server as the browser would play it."""

import json

import pytest
from fastapi.testclient import TestClient

from rescapes.server.http.app import create_app
from rescapes.server.storage.database import open_database
from tests.lessons import LESSONS, message_ids

# What the sentences say that chance has brought.
TOLD = {
    "island": [
        ("card_drawn", {"seat": "p1", "card": "sandbags"}),
        ("flooded", {"tile": "fools_landing"}),
        ("sank", {"tile": "misty_marsh"}),
        ("waters_rose", {"level": 2}),
        ("sank", {"tile": "watchtower"}),
        ("flooded", {"tile": "cave_of_embers"}),
    ],
    "desert": [
        ("part_appeared", {"part": "solar_crystal", "cell": "b2"}),
        ("excavated", {"cell": "b3", "face": "well"}),
        ("sand_fell", {"cell": "c3", "sand": 2}),
        ("drank", {"seat": "p1", "water": 0}),
        ("storm_rose", {"cards": 3}),
    ],
    "pandemic": [
        ("infected", {"city": "paris"}),
        ("infected", {"city": "san_francisco"}),
        ("epidemic_struck", {"city": "st_petersburg"}),
        ("outbreak", {"city": "st_petersburg", "outbreaks": 1}),
    ],
    "atlantis": [
        ("symbol_shown", {"cell": "e8", "symbol": "shark"}),
        ("spun", {"seat": "p1", "result": "shark_2"}),
        ("symbol_shown", {"cell": "j6", "symbol": "whirlpool"}),
        ("animal_lost", {"animal": "monster"}),
        ("capsized", {"cell": "c3"}),
    ],
}


@pytest.fixture(scope="module", params=LESSONS)
def views(request, tmp_path_factory):
    """The table at the start of a lesson, and after each of its moves."""
    game, lesson = request.param, LESSONS[request.param]
    record = f"rescapes 1\ngame {game}\nposition {json.dumps(lesson['position'])}\n"
    database = open_database(str(tmp_path_factory.mktemp("lesson") / "tables.db"))
    with TestClient(create_app(database), "http://127.0.0.1") as client:
        table = {"record": record, "seed": lesson["seed"], "practice": True}
        key = client.post("/api/tables", json=table).raise_for_status().json()
        client.headers["Authorization"] = f"Bearer {key['token']}"
        seen = [client.get(f"/api/tables/{key['id']}").json()]
        for step in lesson["steps"]:
            for move in [step["move"]] if "move" in step else step.get("rival", []):
                # The browser lights the offer that has this very text.
                assert move in [offer["text"] for offer in seen[-1]["moves"]], step
                body = {"version": seen[-1]["version"], "move": move}
                seen.append(client.post(f"/api/tables/{key['id']}/moves", json=body).json())
    return seen


def test_the_last_step_wins(views):
    game = views[0]["game"]
    assert "move" in LESSONS[game]["steps"][-1]
    assert views[-1]["outcome"]["winners"] == ([0] if game == "atlantis" else [0, 1])


def test_what_is_told_happens(views):
    frames = [frame for view in views for frame in view["frames"]]
    for code, args in TOLD[views[0]["game"]]:
        happened = [frame["args"] for frame in frames if frame["code"] == code]
        assert any(args.items() <= one.items() for one in happened), (code, args, happened)


def test_the_browser_can_tell_every_state_apart(views):
    signs = {(view["log_length"], view["prompt"]["code"]) for view in views}
    assert len(signs) == len(views)


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", LESSONS)
def test_every_step_has_its_words_and_no_others(game, language):
    said = [step["say"] for step in LESSONS[game]["steps"]]
    assert message_ids(game, language, "lesson") == said
