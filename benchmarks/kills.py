"""Kills the server in mid-play, again and again, and counts the moves lost or doubled.

python -m benchmarks.kills [--kills 50] [--db URL]
"""

import argparse
import itertools
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import httpx2

from rescapes.games import GAMES
from tests.browser.serving import Server
from tests.server.visitor import Visitor, open_table


@dataclass
class Report:
    acknowledged: int = 0
    unanswered: int = 0
    lost: int = 0
    doubled: int = 0


@dataclass
class Diary:
    """What a player knows of a table: the moves acknowledged, and one that got no answer."""

    visitor: Visitor
    moves: list[str] = field(default_factory=list)
    unanswered: tuple[int, str] | None = None


def play_until_killed(client: httpx2.Client, game: str, diaries: list[Diary], seed: int) -> None:
    luck = random.Random(seed)
    try:
        while True:
            if not diaries or (view := diaries[-1].visitor.view())["outcome"]:
                diaries.append(Diary(open_table(client, game=game)))
                continue
            diary = diaries[-1]
            diary.unanswered = view["version"], luck.choice(view["moves"])["text"]
            send_again(diary)
    except httpx2.TransportError:
        return


def send_again(diary: Diary) -> None:
    """A 409 says that the move was stored before the kill, and only its answer was lost."""
    if diary.unanswered is not None:
        version, move = diary.unanswered
        reply = diary.visitor.send("/moves", version=version, move=move)
        if reply.status_code not in (200, 409):
            raise RuntimeError(reply.text)
        diary.moves.append(move)
        diary.unanswered = None


def compare(diary: Diary, report: Report) -> None:
    # The server closes quiet windows itself, so `continue` is counted by the version alone.
    def decisions(lines: list[str]) -> list[str]:
        return [line for line in lines if line[1:2].isdigit() and not line.endswith(" continue")]

    stored = decisions(diary.visitor.get("/record").text.splitlines())
    extra = diary.visitor.view()["version"] - 1 - len(diary.moves)
    report.acknowledged += len(diary.moves)
    report.doubled += max(0, extra)
    report.lost += max(0, -extra) or (not extra and stored != decisions(diary.moves))


def survive_kills(server: Server, kills: int) -> Report:
    """One player for each game plays as fast as the server answers."""
    report, luck, seeds = Report(), random.Random(0), itertools.count()
    diaries: dict[str, list[Diary]] = {game: [] for game in GAMES.names}
    with httpx2.Client(base_url=server.url, timeout=60) as client:
        for _ in range(kills):
            with ThreadPoolExecutor(len(diaries)) as pool:
                players = [
                    pool.submit(play_until_killed, client, game, kept, next(seeds))
                    for game, kept in diaries.items()
                ]
                time.sleep(luck.uniform(0.5, 1.2))
                server.kill()
            for player in players:
                player.result()
            server.start()
            for diary in itertools.chain(*diaries.values()):
                report.unanswered += diary.unanswered is not None
                send_again(diary)
        for diary in itertools.chain(*diaries.values()):
            compare(diary, report)
    return report


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--db", help="by default, a temporary SQLite file")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        running = Server(Path(folder), arguments.db)
        running.start()
        try:
            print(survive_kills(running, arguments.kills))
        finally:
            running.kill()
