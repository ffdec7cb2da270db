"""Checks an installation from outside the checkout, with nothing but the standard library.

Run it with the environment's own Python: ENV/bin/python tools/smoke.py [--engine compiled]
"""

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from importlib.metadata import files
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

GAMES = ["island", "desert", "pandemic", "atlantis"]
COMMAND = shutil.which("rescapes", path=sysconfig.get_path("scripts")) or "not installed"
# In seconds, for any one step. Only a hang should exceed it, even on a busy machine.
PATIENCE = 180
MEDIA = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}


def require(holds: object, failure: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {failure}")


def run(*words: str) -> str:
    done = subprocess.run([COMMAND, *words], capture_output=True, timeout=PATIENCE)
    require(done.returncode == 0, f"rescapes {' '.join(words)}: {done.stderr!r}")
    return done.stdout.decode()


class Client:
    def __init__(self, address: str) -> None:
        self.address = address
        self.token = ""

    def fetch(self, path: str, body: object = None) -> tuple[str, bytes]:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.token}"}
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.address + path, data, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
            return reply.headers.get_content_type(), reply.read()

    def ask(self, path: str, body: object = None) -> Any:
        return json.loads(self.fetch(path, body)[1])


@contextmanager
def serving(is_compiled: bool) -> Iterator[Client]:
    words = [COMMAND, "serve", "--no-browser", "--port", "0", "--db", "tables.db"]
    with Path("errors.txt").open("wb") as errors:
        server = subprocess.Popen(words, stdout=subprocess.PIPE, stderr=errors, text=True)
    try:
        address = re.search(r"http://\S+", server.stdout.readline())
        require(address, "the server did not start")
        yield Client(address[0])
        # On Windows, Ctrl-C can't be sent to one process.
        server.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        server.communicate(timeout=PATIENCE)  # Workers share the pipe, so this waits for them too.
    finally:
        server.kill()
        said = Path("errors.txt").read_text("utf-8", "replace")
        print(said, end="", file=sys.stderr)
    require(os.name == "nt" or server.returncode == 0, "Ctrl-C did not end the server cleanly")
    notices = ["slower" in line for line in said.splitlines()]
    require(notices == ([] if is_compiled else [True]), "the server should say only if it is slow")


def check_contents() -> None:
    names = [file.as_posix() for file in files("rescapes") or ()]
    for wanted in ("rescapes/py.typed", "licenses/LICENSE", "static/licenses.txt", "lab/page.html"):
        require(any(name.endswith(wanted) for name in names), f"{wanted} is not installed")
    junk = [name for name in names if re.search(r"node_modules|\.(c|h|map|ts|svelte)$", name)]
    require(not junk, f"these should not be installed: {junk}")


def check_boards(client: Client) -> None:
    """Fetches the page, and every script, style and font that it leads to."""
    texts, seen = [client.fetch("/")[1].decode()], set()
    for text in texts:
        for name in set(re.findall(r"assets/[\w.-]+\.(?:js|css|woff2)\b", text)) - seen:
            seen.add(name)
            kind, content = client.fetch(f"/{name}")
            require(kind == MEDIA[Path(name).suffix], f"{name} is served as {kind}")
            texts.append(content.decode(errors="replace"))
    for game in GAMES:
        entry = f"games/{game}/game.ts"  # The page loads a board under its source's name.
        require(any(entry in text for text in texts), f"the page has no {game} board")


def check_play(client: Client, game: str) -> None:
    """A person asks for a hint, and plays until the expert has moved."""
    key = client.ask(
        "/api/tables", {"game": game, "seats": ["human", "expert"], "seed": 1, "coach": True}
    )
    path, client.token = f"/api/tables/{key['id']}", key["token"]
    require(client.ask(f"{path}/hint")["plans"], f"the coach gave no hint in {game}")
    deadline = time.monotonic() + PATIENCE
    while b"\np2 " not in client.fetch(f"{path}/record")[1]:
        require(time.monotonic() < deadline, f"the expert did not move in {game}")
        view = client.ask(path)
        if view["to_act"] == 0 and view["waiting"] == [0]:
            mine = [move["text"] for move in view["moves"] if move["seat"] == 0]
            client.ask(f"{path}/moves", {"version": view["version"], "move": mine[-1]})
        else:
            time.sleep(0.2)


def check_batch(game: str) -> None:
    figures = json.loads(run("simulate", game, "--games", "2", "--jobs", "2", "--json"))
    require(figures["games"] == 2, f"a batch of {game} gave {figures}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=["compiled", "interpreted"], help="the one expected")
    engine = parser.parse_args().engine
    require(Path(COMMAND).is_file(), f"rescapes is not installed beside {sys.executable}")
    os.environ.pop("PYTHONPATH", None)
    os.environ.pop("RESCAPES_STATIC", None)
    with tempfile.TemporaryDirectory(prefix="rescapés ") as folder, chdir(folder):
        version = run("--version").strip()
        require(engine is None or engine in version, f"this is {version}")
        check_contents()
        with serving("compiled" in version) as client:
            check_boards(client)
            for game in GAMES:
                check_play(client, game)
        for game in GAMES:
            check_batch(game)
    print(f"{version} works on Python {sys.version.split()[0]}, {sysconfig.get_platform()}.")


if __name__ == "__main__":
    main()
