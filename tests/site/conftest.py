"""These tests need `make site` to have run. `make test-site` runs them all."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.sitting import SCREENS, chromium
from tests.site.hosting import SITE, WebHost, visiting

expect.set_options(timeout=30_000)


@pytest.fixture(autouse=True, scope="module")
def _built():
    if not SITE.exists() and "CI" not in os.environ:
        pytest.skip("the site isn't built")


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def context(browser):
    with browser.new_context(viewport=SCREENS["desktop"], reduced_motion="reduce") as context:
        yield context


@pytest.fixture
def host():
    with WebHost() as host:
        yield host


@pytest.fixture
def player(context, host):
    with visiting(context, host) as player:
        yield player
