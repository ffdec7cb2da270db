"""`rescapes tables`, beside a running server."""

import json
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

import rescapes
from rescapes import cli
from tests.promises.keep import RELEASES, seen, server
from tests.server.databases import ENGINES, POSTGRES, run_sql
from tests.server.test_browser_keys import exchange, person, secret_of
from tests.server.visitor import Visitor, open_table


def tables(*arguments, status=0):
    result = CliRunner().invoke(cli.app, ["tables", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def listed(database):
    return json.loads(tables("--db", database, "--json").stdout)


def everything_at(table):
    return [table.get(path).text for path in ("", "/record", "/log", "/chat")]


@pytest.mark.parametrize("engine_name", ENGINES)
def test_tables_are_listed_the_last_played_first(database, sit):
    lost, playing = sit(seed=1), sit(game="pandemic", names=["Zoé", "[red]\u202eLéa"])
    view = lost.view()
    while view["outcome"] is None:
        view = lost.play(view["moves"][-1]["text"])
    entries = [
        [each[key] for key in ("id", "game", "turn", "outcome")] for each in listed(database)
    ]
    assert entries == [
        [lost.id, "island", view["turn"], view["outcome"]],
        [playing.id, "pandemic", 1, None],
    ]
    _, first, second = tables("--db", database).stdout.splitlines()
    assert first.startswith(lost.id) and f"lost ({view['outcome']['reason']})" in first
    assert "in play" in second and second.endswith("Zoé, [red]\\u202eLéa")


@pytest.mark.parametrize("engine_name", ENGINES)
def test_an_exported_record_is_the_one_that_the_table_gives(database, sit, tmp_path):
    hosts = {"island": sit(names=["../../x", "$(ls)"]), "desert": sit(game="desert", by_hand=True)}
    hosts["island"].play("p1 end")
    folder = tmp_path / "new" / "records"
    assert tables("export", folder, "--db", database).stdout == "Exported 2 tables.\n"
    assert {file.name: file.read_text("utf-8") for file in folder.iterdir()} == {
        f"{game}-{host.id}.rescapes": host.get("/record").text for game, host in hosts.items()
    }


@pytest.mark.parametrize("engine_name", ENGINES)
def test_a_copy_there_and_back_keeps_moves_seats_tokens_and_chat(database, tmp_path, monkeypatch):
    monkeypatch.setenv("PGTZ", "Asia/Tokyo")
    first, last = tmp_path / "first.db", tmp_path / "last.db"
    with server(first) as client:
        host = open_table(client, seats=["human", "open"], seed=2**100)
        guest = host.join(1, name="Zoé 🌊")
        for text in ("Bonjour", "C'est à toi ; DROP TABLE chat"):
            guest.send("/chat", text=text)
        host.play("p1 end")
        before = everything_at(host)
        exchange(client, guest)
        [spare] = exchange(client).json()
        old_secret = secret_of(client)
        assert tables("copy", "--db", first, "--to", database).stdout == "Copied 1 table.\n"
    tables("copy", "--db", database, "--to", last)
    assert listed(last) == listed(first)
    positions = []
    for place in (first, database, last):
        with server(place) as client:
            host.client = guest.client = client
            assert everything_at(host)[1:] == before[1:]
            assert host.view()["seats"] == json.loads(before[0])["seats"]
            assert host.attempt("p2 end").json()["code"] == "not_your_seat"
            assert person(Visitor(client, spare)) == person(guest) == 1
            assert (secret_of(client) == old_secret) == (place == first)
            positions.append(guest.play("p2 end")["position"])
            assert host.send("/chat", text="Merci").json()["number"] > 2
    assert positions[0] == positions[1] == positions[2]


@pytest.mark.parametrize("engine_name", ENGINES)
def test_a_copy_joins_a_served_database_and_never_overwrites(database, sit, tmp_path):
    resident, source = sit(), tmp_path / "source.db"
    resident.send("/chat", text="Ours")
    with server(source) as client:
        newcomer = open_table(client)
        newcomer.send("/chat", text="Theirs")
        tables("copy", "--db", source, "--to", database)
        open_table(client)
    newcomer.client = resident.client
    newcomer.play("p1 end")
    newcomer.send("/chat", text="Here now")
    assert [line["text"] for line in resident.get("/chat").json()] == ["Ours"]
    assert [line["text"] for line in newcomer.get("/chat").json()] == ["Theirs", "Here now"]
    before = listed(database)
    for origin in (source, database):
        refusal = tables("copy", "--db", origin, "--to", database, status=1).stderr
        assert "nothing was copied" in refusal
    assert listed(database) == before


@pytest.mark.parametrize("engine_name", ENGINES)
def test_a_damaged_table_is_named_and_spares_the_others(database, tmp_path):
    source, folder = tmp_path / "source.db", tmp_path / "records"
    with server(source) as client:
        sound, damaged = open_table(client), open_table(client)
    run_sql(str(source), "UPDATE tables SET progress = '{' WHERE id = :id", id=damaged.id)
    flags = {each["id"]: each["damaged"] for each in listed(source)}
    assert flags == {sound.id: False, damaged.id: True}
    for command in (["export", folder], ["copy", "--to", database]):
        assert damaged.id in tables(*command, "--db", source, status=1).stderr
    assert [file.stem for file in folder.iterdir()] == [f"island-{sound.id}"]
    assert [each["id"] for each in listed(database)] == [sound.id]


@pytest.mark.parametrize("stored", sorted(RELEASES.glob("*/*.db")), ids=lambda path: path.stem)
def test_a_released_database_is_read_and_left_as_it_was(stored, tmp_path):
    source = Path(shutil.copy(stored, tmp_path))
    expected = json.loads(stored.with_suffix(".expected.json").read_text("utf-8"))["tables"]
    assert {each["id"] for each in listed(source)} == {each["id"] for each in expected}
    tables("export", tmp_path / "records", "--db", source)
    tables("copy", "--db", source, "--to", tmp_path / "copy.db")
    assert source.read_bytes() == stored.read_bytes()
    with server(source) as old, server(tmp_path / "copy.db") as new:
        for key in expected:
            assert seen(Visitor(new, key)) == seen(Visitor(old, key))
            game = rescapes.load(tmp_path / "records" / f"{stored.stem}-{key['id']}.rescapes")
            assert game.state.position() == Visitor(old, key).view()["position"]


@pytest.mark.parametrize("place", ["{}/typo.db", "{}/no/folder.db", "sqlite:///{}/typo.db"])
def test_a_mistyped_database_creates_nothing(tmp_path, place):
    for command in ([], ["export", tmp_path / "records"], ["copy", "--to", tmp_path / "copy.db"]):
        refusal = tables(*command, "--db", place.format(tmp_path), status=1).stderr
        assert refusal.endswith("choose another with --db.\n")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("engine_name", [POSTGRES])
def test_an_unused_postgresql_database_stays_empty(database):
    assert "never used" in tables("--db", database, status=1).stderr
    assert sa.inspect(sa.create_engine(database, poolclass=sa.NullPool)).get_table_names() == []


def test_a_copy_leaves_another_programs_database_alone(database, sit, tmp_path):
    sit()
    run_sql(foreign := str(tmp_path / "recipes.db"), "CREATE TABLE recipes (name text)")
    before = Path(foreign).read_bytes()
    refusal = tables("copy", "--db", database, "--to", foreign, status=1).stderr
    assert refusal.endswith("choose another with --to.\n") and Path(foreign).read_bytes() == before


def test_before_the_first_game_the_list_is_empty(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "rescapes.server.storage.database.user_data_path", lambda *_, **__: tmp_path
    )
    assert json.loads(tables("--json").stdout) == []
    assert list(tmp_path.iterdir()) == []
