"""The real server, in a process of its own."""

import socket
import subprocess
import sys
import time
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from typing import Self

# A first start migrates the database, and a busy machine imports slowly.
STARTUP_SECONDS = 60


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Server:
    """`rescapes serve` on a loopback port and a database that it keeps across restarts."""

    def __init__(self, folder: Path, database: str | None = None, *options: str) -> None:
        self.options = options
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = database or folder / "tables.db"
        self.output = folder / f"server-{self.port}.log"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        command = [sys.executable, "-m", "rescapes", "serve", "--no-browser"]
        command += ["--port", str(self.port), "--db", str(self.database), *self.options]
        with self.output.open("a") as output:
            self.process = subprocess.Popen(command, stdout=output, stderr=output)
        deadline = time.monotonic() + STARTUP_SECONDS
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output.read_text()}")
            time.sleep(0.05)

    def kill(self) -> None:
        """Ends it as a power cut would, with no chance to save anything."""
        self.process.kill()
        self.process.wait()

    def _answers(self) -> bool:
        # The port is open before the database is, so a connection alone proves nothing.
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=STARTUP_SECONDS)) as probe:
            try:
                probe.request("GET", "/api/games")
                return probe.getresponse().status == HTTPStatus.OK
            except OSError:
                return False
