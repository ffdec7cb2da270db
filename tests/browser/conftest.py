"""A real server and a real Chromium. A console error, or a request to anywhere else, fails."""

from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, expect

from tests.browser.player import Player
from tests.browser.serving import Server
from tests.browser.sitting import chromium, sitting

# Only a failing test waits this long; a loaded machine needs more than the default.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


# Not for the whole run: Playwright's event loop would be in the way of other tests' own.
@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    with chromium() as browser:
        yield browser


@pytest.fixture
def screen() -> str:
    """Parametrize it to play on a phone."""
    return "desktop"


@pytest.fixture
def speed() -> str:
    """Parametrize it to watch the draws."""
    return "instant"


@pytest.fixture
def step_by_step() -> bool:
    """Parametrize it to stop at every window."""
    return False


@pytest.fixture
def player(
    browser: Browser, server: Server, screen: str, speed: str, step_by_step: bool
) -> Iterator[Player]:
    with sitting(browser, server, screen, speed=speed, stepByStep=step_by_step) as player:
        yield player
