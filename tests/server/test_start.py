import mimetypes
import socket
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rescapes import cli
from rescapes.server import addresses
from rescapes.server.database import open_database
from tests.server.databases import run_sql


def serve(*arguments):
    return CliRunner().invoke(cli.app, ["serve", "--no-browser", *arguments])


def refusal(*arguments):
    result = serve(*arguments)
    assert result.exit_code == 1
    return result.stderr.splitlines()[-1]


def test_a_file_from_a_newer_release_is_refused_untouched(database):
    run_sql(database, "CREATE TABLE alembic_version AS SELECT 'future' AS version_num")
    before = Path(database).read_bytes()
    assert "newer release" in refusal("--port", "0", "--db", database)
    assert Path(database).read_bytes() == before


@pytest.mark.parametrize("place", ["{folder}", "{folder}/notes.txt", "nonsense://", "sqlite://"])
def test_an_unusable_database_gives_one_sentence(tmp_path, place):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    message = refusal("--port", "0", "--db", place.format(folder=tmp_path))
    assert message.endswith("choose another with --db.")


def test_a_missing_extra_is_named(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert ".[postgres]" in refusal("--port", "0", "--db", f"postgresql:///x?host={tmp_path}")


def test_a_port_in_use_gives_one_sentence(database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        message = refusal("--port", str(taken.getsockname()[1]), "--db", database)
    assert "is in use" in message and message.endswith("choose another with --port.")


def test_a_host_that_is_no_name_gives_one_sentence(database):
    assert refusal("--host", "é" * 99, "--db", database).endswith("choose another with --host.")


def test_a_database_that_can_only_be_read_is_refused_at_once(database):
    open_database(str(database)).dispose()
    message = refusal("--port", "0", "--db", f"sqlite:///file:{database}?mode=ro&uri=true")
    assert "readonly" in message and message.endswith("choose another with --db.")


def test_postgresql_out_of_reach_gives_one_sentence_and_no_password(tmp_path):
    message = refusal("--port", "0", "--db", f"postgresql://me:secret@/x?host={tmp_path}")
    assert "check that it runs" in message and "secret" not in message


def test_scripts_are_served_as_scripts_whatever_the_system_says(database, monkeypatch):
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: None)
    mimetypes.add_type("text/plain", ".js")
    serve("--port", "0", "--db", database)
    assert mimetypes.guess_type("board.js")[0] == "text/javascript"


def test_a_shared_address_is_printed_with_its_qr_code(database, monkeypatch):
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: None)
    alone = serve("--port", "0", "--db", database).stdout
    shared = serve("--port", "0", "--db", database, "--public-url", "HTTPS://club.test:443/").stdout
    assert "Other devices" not in alone
    assert "Other devices can join at https://club.test\n" in shared
    assert shared.count("█") > 100
    assert "no path" in refusal("--port", "0", "--public-url", "https://club.test/games")


def test_the_home_network_is_preferred_to_other_interfaces():
    found = ["127.0.0.1", "169.254.1.1", "172.17.0.1", "192.168.1.20", "10.8.0.2"]
    assert addresses.home_network(found) == "192.168.1.20"
    assert addresses.home_network(found[:2]) is None
    assert addresses.shared("::1", 80) is None


def test_deleted_chat_is_gone_from_the_files(database, sit):
    host = sit()
    host.send("/chat", text="Meet me at noon")
    host.send("", "DELETE")
    assert not [file for file in Path(database).parent.iterdir() if b"at noon" in file.read_bytes()]
