"""Times the refusal of input past each limit, and the reading of longer and longer records.

python -m benchmarks.inputs
"""

import random
import resource
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from fastapi.testclient import TestClient

import rescapes
from rescapes.play.replay import replay
from rescapes.server.http.app import create_app
from rescapes.server.storage.database import open_database
from tests.inputs.excesses import EXCESSES

MEMORY_CAP = 10**9
LENGTHS = (300, 1000, 3000)  # In moves and draws. A usual game has 100 to 300.


def refusals(folder: Path) -> None:
    """The time includes making the input."""
    usual = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, usual[1]))
    for name, (give, _) in EXCESSES.items():
        began = time.perf_counter()
        try:
            give(folder)
        except rescapes.RescapesError as error:
            print(f"{name}: {error.code} in {1000 * (time.perf_counter() - began):.0f} ms")
        else:
            raise SystemExit(f"{name} was accepted")
    resource.setrlimit(resource.RLIMIT_AS, usual)


def long_record(moves: int) -> str:
    """Random play among four rivals goes on long after the island has sunk."""
    game, luck = rescapes.new_game("atlantis", players=4, seed=5), random.Random(5)
    while len(game.history) < moves:
        game.play(luck.choice(game.state.legal_moves()))
    return game.record().text()


def cost(work: Callable[[], object]) -> str:
    """The least CPU time of five runs, and the most memory that Python held in another."""
    times = []
    for _ in range(5):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return f"{1000 * min(times):.0f} ms, {peak / 1e6:.2f} MB"


def upload(client: TestClient, text: str) -> None:
    client.post("/api/tables", json={"record": text}).raise_for_status()


def growth(folder: Path) -> None:
    app = create_app(open_database(str(folder / "tables.db")))
    with TestClient(app, "http://127.0.0.1") as client:
        for moves in LENGTHS:
            text = long_record(moves)
            read, uploaded = cost(partial(replay, text)), cost(partial(upload, client, text))
            print(f"{moves} moves, {len(text)} characters: read {read}; uploaded {uploaded}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        refusals(Path(scratch))
        growth(Path(scratch))
