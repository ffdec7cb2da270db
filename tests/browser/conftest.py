"""A real server and a real Chromium. A console error, or a request to anywhere else, fails."""

import json
import os
import shutil
from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, ViewportSize, expect, sync_playwright

from tests.browser.player import Player
from tests.browser.serving import Server
from tools.get_chromium import PROGRAMS

SCREENS: dict[str, ViewportSize] = {
    "desktop": {"width": 1440, "height": 900},
    "phone": {"width": 390, "height": 844},
}

# Only a failing test waits this long; a loaded machine needs more than the default.
expect.set_options(timeout=20_000)


def find_chromium() -> str | None:
    """None leaves it to Playwright, which uses its own copy or says how to install one."""
    on_path = map(shutil.which, PROGRAMS)
    return os.environ.get("RESCAPES_CHROMIUM") or next(filter(None, on_path), None)


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    server = Server(tmp_path_factory.mktemp("server"))
    server.start()
    yield server
    server.kill()


# Not for the whole run: Playwright's event loop would be in the way of other tests' own.
@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-gpu"])


@pytest.fixture
def screen() -> str:
    """Parametrize it to play on a phone."""
    return "desktop"


@pytest.fixture
def speed() -> str:
    """Parametrize it to watch the draws."""
    return "instant"


@pytest.fixture
def player(browser: Browser, server: Server, screen: str, speed: str) -> Iterator[Player]:
    settings = {"name": "rescapes.settings", "value": json.dumps({"speed": speed, "sound": False})}
    with browser.new_context(
        base_url=server.url,
        viewport=SCREENS[screen],
        locale="en-GB",
        reduced_motion="reduce",
        storage_state={"origins": [{"origin": server.url, "localStorage": [settings]}]},
    ) as context:
        player = Player(context.new_page())
        page, problems = player.page, player.problems

        def check_address(url: str) -> None:
            if not url.startswith((f"{server.url}/", f"ws://127.0.0.1:{server.port}/")):
                problems.append(f"A request left the server: {url}")

        page.on("request", lambda request: check_address(request.url))
        page.on("websocket", lambda socket: check_address(socket.url))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on(
            "console", lambda said: problems.append(said.text) if said.type == "error" else None
        )
        yield player
        assert problems == []
