"""Seats a player at a real Chromium, for the tests, the screenshots and the benchmark."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, ConsoleMessage, ViewportSize, sync_playwright

from tests.browser.hands import UNHURRIED, Finger, Mouse
from tests.browser.player import Player
from tests.browser.serving import Server
from tools.get_chromium import PROGRAMS

SCREENS: dict[str, ViewportSize] = {
    "desktop": {"width": 1440, "height": 900},
    "laptop": {"width": 1366, "height": 650},
    "phone": {"width": 390, "height": 844},
    # The rest are what a browser's bars leave.
    "phone with bars": {"width": 390, "height": 664},
    "small phone": {"width": 360, "height": 560},
    "phone on its side": {"width": 844, "height": 340},
}


def chromium_program() -> str | None:
    on_path = map(shutil.which, [os.environ.get("RESCAPES_CHROMIUM", ""), *PROGRAMS])
    return next(filter(None, on_path), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    # None leaves it to Playwright, which uses its own copy or says how to install one.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_program(), args=["--disable-gpu"])


@contextmanager
def sitting(
    browser: Browser, server: Server, screen: str, motion: bool = False, **settings: object
) -> Iterator[Player]:
    """Fails on leaving if there was a console error, or a request to anywhere else."""
    saved = {"name": "rescapes.settings", "value": json.dumps({"sound": False, **settings})}
    with browser.new_context(
        base_url=server.url,
        viewport=SCREENS[screen],
        has_touch="phone" in screen,
        locale="en-GB",
        reduced_motion="no-preference" if motion else "reduce",
        storage_state={"origins": [{"origin": server.url, "localStorage": [saved]}]},
    ) as context:
        context.add_init_script(UNHURRIED)
        page = context.new_page()
        player = Player(page, Finger(page) if "phone" in screen else Mouse(page))
        problems = player.problems

        def check_address(url: str) -> None:
            if not url.startswith((f"{server.url}/", f"ws://127.0.0.1:{server.port}/")):
                problems.append(f"A request left the server: {url}")

        def check_console(said: ConsoleMessage) -> None:
            if said.type == "error":
                problems.append(f"{said.text} at {said.location['url']}")

        page.on("request", lambda request: check_address(request.url))
        page.on("websocket", lambda socket: check_address(socket.url))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", check_console)
        yield player
        assert not problems, "\n".join(dict.fromkeys(problems))
