import mimetypes
import queue
import re
import socket
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rescapes import cli
from rescapes.server import addresses
from rescapes.server.storage.database import open_database
from tests.server.databases import run_sql


def serve(*arguments, browser=False):
    return CliRunner().invoke(
        cli.app, ["serve", *([] if browser else ["--no-browser"]), *arguments]
    )


def refusal(*arguments):
    result = serve(*arguments)
    assert result.exit_code == 1
    return result.stderr.splitlines()[-1]


def test_a_file_from_a_newer_release_is_refused_untouched(database):
    open_database(database).dispose()
    run_sql(database, "UPDATE alembic_version SET version_num = 'future'")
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
    assert "rescapes[postgres]" in refusal(
        "--port", "0", "--db", f"postgresql:///x?host={tmp_path}"
    )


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


@pytest.fixture
def announced(database, monkeypatch):
    """What is printed at start, on a machine whose home address is given."""
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: None)
    # This would close every log handler, and the one that OpenSpiel brings closes pytest's stderr.
    monkeypatch.setattr("uvicorn.Config.configure_logging", lambda _: None)

    def start(*arguments, home="192.168.1.20", browser=False):
        monkeypatch.setattr(addresses, "home_network", lambda _: home)
        return serve("--port", "0", "--db", database, *arguments, browser=browser).stdout

    return start


def test_scripts_are_served_as_scripts_whatever_the_system_says(announced):
    mimetypes.add_type("text/plain", ".js")
    announced()
    assert mimetypes.guess_type("board.js")[0] == "text/javascript"


def test_a_shared_address_is_printed_with_its_qr_code(announced):
    assert announced().count("\n") == 2
    shared = announced("--host", "0.0.0.0")
    assert "Other devices can join at http://192.168.1.20:" in shared
    assert shared.count("█") > 100


def test_the_owners_link_is_opened_and_printed_but_not_in_the_qr_code(announced, monkeypatch):
    opened, encoded = queue.Queue(), []
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("rescapes.cli.serve._print_qr_code", encoded.append)
    printed = announced("--host", "0.0.0.0", browser=True)
    own, shared = re.findall(r"http\S+/owner#[\w-]{32}", printed)
    assert opened.get(timeout=20) == own
    assert encoded == [shared.partition("/owner")[0]]


def test_other_devices_are_not_promised_what_may_not_work(announced):
    offline = announced("--host", "0.0.0.0", home=None)
    proxied = announced("--public-url", "https://club.test")
    assert "No network" in offline
    assert "https://club.test, which a proxy must pass on" in proxied
    assert "can join" not in offline + proxied and "█" not in offline + proxied


@pytest.mark.parametrize(
    ("host", "url", "needs_proxy"),
    [
        ("192.168.1.20", "http://desk.lan:8642", False),
        ("192.168.1.20", "http://desk.lan", True),
        ("192.168.1.20", "https://desk.lan:8642", True),
        ("127.0.0.1", "http://desk.lan:8642", True),
    ],
)
def test_a_public_url_needs_a_proxy_unless_it_leads_straight_here(host, url, needs_proxy):
    assert addresses.find(host, 8642, url).needs_proxy == needs_proxy


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        (" HTTPS://club.test:443/", "https://club.test"),
        ("http://club.test:8080", "http://club.test:8080"),
        ("https://Ludothèque.test", "https://xn--ludothque-53a.test"),
        ("http://[fd00::80]", "http://[fd00::80]"),
    ],
)
def test_a_public_url_is_written_as_browsers_send_it(typed, sent):
    assert addresses.public(typed) == sent


@pytest.mark.parametrize(
    "url",
    [
        "club.test",
        "https://club.test/../games",
        "https://club test",
        "https://club,test",
        "https://club..test",
        "https://me@club.test",
        "https://",
    ],
)
def test_a_public_url_that_no_browser_would_send_is_refused(database, url):
    assert "must look like" in refusal("--port", "0", "--db", database, "--public-url", url)


def test_deleted_chat_is_gone_from_the_files(database, sit):
    host = sit()
    host.send("/chat", text="Meet me at noon")
    host.send("", "DELETE")
    assert not [file for file in Path(database).parent.iterdir() if b"at noon" in file.read_bytes()]
