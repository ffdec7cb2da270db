"""Holds many live tables on one server process, and times each move to its last broadcast.

python -m benchmarks.load [--tables 500] [--rate 200] [--seconds 30] [--db URL] [--masters 20]

With `--masters`, so many tables of `master` bots play meanwhile, and at one more table a person
plays with a `casual` bot and asks for a hint each turn.
"""

import argparse
import asyncio
import gc
import gzip
import json
import math
import os
import random
import resource
import statistics
import tempfile
import time
from collections import deque
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from typing import Any

import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

import rescapes
from rescapes.games import GAMES
from rescapes.play.record import Record
from tests.browser.serving import Server

PLAYERS = 4
MOST_MOVES = 40


class Household:
    """One table and its four sockets, at an address of its own as a reverse proxy reports it."""

    def __init__(self, port: int, number: int) -> None:
        self.port = port
        self.address = f"127.1.{number // 250}.{number % 250 + 1}"
        self.luck = random.Random(number)
        self.game = GAMES.names[number % len(GAMES)]
        self.token = ""
        self.stream: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def request(self, method: str, path: str, body: object = None) -> Any:
        """Keeps its connection and takes gzip, as a browser does, but is far lighter."""
        content = b"" if body is None else json.dumps(body).encode()
        if self.stream is None or self.stream[0].at_eof():
            self.stream = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.stream
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n"
            f"X-Forwarded-For: {self.address}\r\nAuthorization: Bearer {self.token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        writer.write(head.encode() + content)
        status = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(status.split(b"content-length:")[1].split()[0]))
        if not status.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(reply)
        return from_json(gzip.decompress(reply) if b"content-encoding" in status else reply)

    def game_under_way(self, lasts: int) -> str:
        """A random game's record, stopped in its first half with `lasts` moves left in `plan`."""
        decisions: dict[int, str] = {}  # By their place in the history.
        while len(decisions) <= lasts:
            game = rescapes.new_game(self.game, players=PLAYERS, seed=self.luck.getrandbits(32))
            state, decisions = game.state, {}
            while game.outcome is None and len(game.history) < 600:
                if state.at_window:  # As the server does with most of them.
                    game.close_window()
                    game.deal()
                else:
                    move = self.luck.choice(state.legal_moves())
                    decisions[len(game.history)] = state.text(move)
                    game.play(move)
        made = self.luck.randrange(min(len(decisions) // 2, len(decisions) - lasts))
        self.plan = deque(list(decisions.values())[made:])
        past = game.history[: list(decisions)[made]]
        return Record(game.start, past, game.names, game.record().seed).text()

    async def sit_down(self, lasts: int) -> None:
        key = await self.request("POST", "/api/tables", {"record": self.game_under_way(lasts)})
        self.path, self.token = f"/api/tables/{key['id']}", key["token"]
        self.choose(await self.request("GET", self.path))
        self.sockets = [await self.open_socket() for _ in range(PLAYERS)]

    async def open_socket(self) -> ClientConnection:
        socket = await connect(
            f"ws://127.0.0.1:{self.port}{self.path}/live",
            additional_headers={"X-Forwarded-For": self.address},
            proxy=None,
            ping_interval=None,
        )
        await socket.recv()
        await socket.send(json.dumps({"type": "hello", "token": self.token}))
        return socket

    def choose(self, view: Any) -> None:
        closing = [offer["text"] for offer in view["moves"] if offer["verb"] == "continue"]
        self.next_move = {
            "version": view["version"],
            "move": closing[0] if closing else self.plan.popleft(),
        }

    async def move(self) -> None:
        view = await self.request("POST", f"{self.path}/moves", self.next_move)
        self.choose(view)
        mark = f'"revision":{view["revision"]},'.encode()
        for socket in self.sockets:
            while mark not in await socket.recv(decode=False):
                pass


class BotTable(Household):
    """Starts another game whenever one ends."""

    async def start(self, seats: list[str]) -> Any:
        body = {"game": self.game, "seats": seats, "seed": self.luck.getrandbits(32)}
        key = await self.request("POST", "/api/tables", body)
        self.path, self.token = f"/api/tables/{key['id']}", key["token"]
        return await self.request("GET", self.path)

    async def run_masters(self, moves: list[int]) -> None:
        while True:
            view = await self.start(["master"] * PLAYERS)
            while view["outcome"] is None:
                await asyncio.sleep(2)
                before, view = view, await self.request("GET", self.path)
                moves.append(view["version"] - before["version"])

    async def run_beside_casual(self, answers: list[float], hints: list[float]) -> None:
        """An answer is timed from the change before it, so it includes the bot's usual pause."""
        for self.game in cycle(["pandemic", "island", "desert"]):
            view, hinted = await self.start(["human", "casual"]), 0
            while view["outcome"] is None and view["turn"] < 5:
                began = time.monotonic()
                if view["waiting"] != [0]:
                    revision = view["revision"]
                    while view["revision"] == revision:
                        await asyncio.sleep(0.03)
                        view = await self.request("GET", self.path)
                    answers.append(time.monotonic() - began)
                elif hinted != view["turn"]:
                    await self.request("GET", f"{self.path}/hint")
                    hints.append(time.monotonic() - began)
                    view, hinted = await self.request("GET", self.path), view["turn"]
                else:
                    ours = [m for m in view["moves"] if m["seat"] == 0 or m["verb"] == "continue"]
                    move = min(ours, key=lambda m: m["verb"] not in ("end", "continue"))["text"]
                    with suppress(RuntimeError):  # The bot may have played a card meanwhile.
                        body = {"version": view["version"], "move": move}
                        await self.request("POST", f"{self.path}/moves", body)
                    view = await self.request("GET", self.path)


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) // 1024


async def run(
    server: Server, tables: int, rate: float, seconds: float, masters: int
) -> dict[str, float]:
    lasts = math.ceil(rate * seconds / tables) + 2  # So that every table is in play to the end.
    if lasts > MOST_MOVES:
        raise SystemExit("Random games don't last that long: give more tables or fewer seconds.")
    households = [Household(server.port, number) for number in range(tables)]
    for household in households:
        await household.sit_down(lasts)
    bot_moves, answers, hints = [], [], []
    bots = [BotTable(server.port, tables + n).run_masters(bot_moves) for n in range(masters)]
    if masters:
        bots.append(BotTable(server.port, tables + masters).run_beside_casual(answers, hints))
    background = list(map(asyncio.create_task, bots))
    gc.disable()  # This process's own pauses must not be blamed on the server.
    idle, delays = deque(households), []

    async def timed(household: Household, due: float) -> None:
        # Timed from when it was due, so that a backlog counts against the server.
        await household.move()
        delays.append(1000 * (time.monotonic() - due))
        idle.append(household)

    began, cpu = time.monotonic(), cpu_seconds(server.process.pid)
    async with asyncio.timeout(4 * seconds + 10), asyncio.TaskGroup() as moves:
        for number in range(int(rate * seconds)):
            due = began + number / rate
            await asyncio.sleep(due - time.monotonic())
            while not idle:
                await asyncio.sleep(0.001)
            moves.create_task(timed(idle.popleft(), due))
    for task in background:
        if not task.cancel():
            task.result()  # It failed.
    beside = {}
    if masters:
        beside = {
            "master_moves": sum(bot_moves),
            "casual_answers": len(answers),
            "casual_worst_s": round(max(answers), 2),
            "hints": len(hints),
            "hint_worst_s": round(max(hints), 2),
        }
    percentiles = statistics.quantiles(delays, n=100)
    return {
        "sockets": PLAYERS * tables,
        "moves_per_second": round(len(delays) / (time.monotonic() - began)),
        "median_ms": round(percentiles[49], 1),
        "p99_ms": round(percentiles[98], 1),
        "server_cpu_ms_per_move": round(
            1000 * (cpu_seconds(server.process.pid) - cpu) / len(delays), 2
        ),
        "server_peak_mb": peak_megabytes(server.process.pid),
        **beside,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--rate", type=float, default=200)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--masters", type=int, default=0)
    parser.add_argument("--db", help="by default, a temporary SQLite file")
    arguments = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 16384), most))
    with tempfile.TemporaryDirectory() as folder:
        running = Server(Path(folder), arguments.db)
        running.start()
        try:
            load = arguments.tables, arguments.rate, arguments.seconds, arguments.masters
            print(uvloop.run(run(running, *load)))
        finally:
            running.kill()
