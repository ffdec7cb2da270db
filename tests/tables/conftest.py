"""Each test of a table runs twice: on the server, and as the static site runs it."""

from functools import partial

import pytest

from tests.promises.keep import server
from tests.server.visitor import open_table
from tests.tables.in_browser import BrowserClient


@pytest.fixture(params=["server", "browser"])
def client(request, tmp_path, monkeypatch):
    if request.param == "browser":
        yield BrowserClient()
        return
    monkeypatch.setattr("rescapes.table.jobs.BOT_PAUSE", 0)
    with server(tmp_path / "tables.db") as client:
        yield client


@pytest.fixture
def sit(client):
    return partial(open_table, client)
