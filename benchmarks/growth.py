"""Checks that nothing slows down as a game gets long, or as tables pile up.

python -m benchmarks.growth [--tables 10000] [--db URL URL]
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import httpx2

import rescapes
from rescapes.server.storage.database import open_database
from rescapes.server.storage.repository import Repository
from rescapes.table.create import open_table as make_table
from rescapes.table.schemas import NewTable
from tests.browser.serving import Server
from tests.server.visitor import open_table

SHELF = 20


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def early_and_late(client: httpx2.Client) -> dict[str, float]:
    """The same moves from the same position, with a long history behind it and with none."""
    game, luck = rescapes.new_game("atlantis", players=4, seed=1), random.Random(1)
    while game.outcome is None and len(game.history) < 1500:
        game.play(luck.choice(game.state.legal_moves()))
    seedless = rescapes.Game(game.state)
    early = open_table(client, game="atlantis", record=seedless.record().text(), by_hand=True)
    late = open_table(client, game="atlantis", options={"players": 4}, by_hand=True)
    tables = {"early_move_ms": early, "late_move_ms": late}
    for version, move in enumerate(game.history, start=1):
        late.send("/moves", version=version, move=game.state.text(move)).raise_for_status()
        time.sleep(0.005)  # Under the limit on requests.
    versions = {name: table.view()["version"] for name, table in tables.items()}
    times: dict[str, list[float]] = {name: [] for name in tables}
    while seedless.outcome is None and len(seedless.history) < 100:
        move = seedless.state.text(luck.choice(seedless.state.legal_moves()))
        for name, table in tables.items():
            version = versions[name] + len(seedless.history)
            began = time.perf_counter()
            table.send("/moves", version=version, move=move).raise_for_status()
            times[name].append(1000 * (time.perf_counter() - began))
        seedless.play(move)
    medians = {name: round(statistics.median(taken), 2) for name, taken in times.items()}
    return {"history": len(game.history), "timed": len(seedless.history), **medians}


def in_turn(works: list[Callable[[], object]], rounds: int) -> list[float]:
    """Each one's median. They take turns, so that the machine's drift falls on all alike."""
    times = [[milliseconds(work) for work in works] for _ in range(rounds)]
    return [round(statistics.median(taken), 1) for taken in zip(*times, strict=True)]


def restart(server: Server) -> None:
    server.kill()
    server.start()


def shelf_of(client: httpx2.Client) -> Callable[[], object]:
    ids = [open_table(client, game="pandemic").id for _ in range(SHELF)]
    return lambda: client.post("/api/shelf", json={"ids": ids}).raise_for_status()


def pile_up(database: str, count: int) -> None:
    repository = Repository(open_database(database))
    table, first, _ = make_table(NewTable(game="pandemic"))
    for number in range(count):
        table.id = f"stored-{number}"
        repository.add(table, first)
    repository.engine.dispose()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument(
        "--db", nargs=2, help="two empty databases; by default, temporary SQLite files"
    )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        places = arguments.db or [str(Path(folder, name)) for name in ("few.db", "many.db")]
        pile_up(places[1], arguments.tables)
        servers = [stack.enter_context(Server(Path(folder), place)) for place in places]
        callers = [stack.enter_context(httpx2.Client(base_url=s.url, timeout=60)) for s in servers]
        print("stored_tables", [SHELF, SHELF + arguments.tables])
        print("shelf_ms", in_turn([shelf_of(caller) for caller in callers], 50))
        print("start_ms", in_turn([partial(restart, server) for server in servers], 9))
        print(early_and_late(callers[0]))
