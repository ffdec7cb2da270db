"""The static site's memory, in a Chromium that records nothing of the network.

Playwright has the browser keep a copy of each download, in the very process that is measured.
"""

import json
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar
from urllib.request import ProxyHandler, build_opener

import psutil
from websockets.sync.client import connect

from tests.browser.scripts import whole_game
from tests.browser.sitting import chromium_program
from tests.site.hosting import WebHost, link_to

Found = TypeVar("Found")

FLAGS = [
    *("--headless", "--no-sandbox", "--disable-gpu", "--window-size=1280,720", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    "--remote-debugging-port=0",
]
PATIENCE = 60  # In seconds.


def awaited(look: Callable[[], Found]) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.1)
    return found


def megabytes_after_a_hint(game: str) -> int:
    """Of the largest renderer, which holds the page and its workers. Shared pages count in part."""
    script = whole_game(game)
    with WebHost() as host, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        link = host.url + link_to(script.record(script.middle()))
        command = [chromium_program() or "chromium", *FLAGS, f"--user-data-dir={profile}", link]
        browser = psutil.Popen(command, stderr=subprocess.DEVNULL)
        try:
            ask_for_a_hint(Path(profile) / "DevToolsActivePort")
            ours = [p for p in browser.children(True) if "--type=renderer" in " ".join(p.cmdline())]
            return round(max(process.memory_full_info().pss for process in ours) / 1e6)
        finally:
            for process in [*browser.children(True), browser]:
                process.kill()


def ask_for_a_hint(port_file: Path) -> None:
    port = awaited(lambda: port_file.exists() and port_file.read_text().split())[0]
    local, listing = build_opener(ProxyHandler({})), f"http://127.0.0.1:{port}/json"
    pages = awaited(lambda: [t for t in json.load(local.open(listing)) if t["type"] == "page"])
    with connect(pages[0]["webSocketDebuggerUrl"], proxy=None) as page:

        def run(expression: str) -> object:
            asked = {"id": 1, "method": "Runtime.evaluate", "params": {"expression": expression}}
            page.send(json.dumps(asked))
            return json.loads(page.recv()).get("result", {}).get("result", {}).get("value")

        awaited(lambda: run("!!document.querySelector('main[data-ready]')"))
        run("document.querySelector('[data-control=coach]').click()")
        awaited(lambda: run("!!document.querySelector('[data-planned]')"))
