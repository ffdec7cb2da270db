"""What a second process gains in `rescapes simulate`, and whether its memory grows."""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

SPEED = {"random": 400_000, "casual": 700}  # Games, for about 20 seconds alone.
MEMORY = (100_000, 1_000_000)


def simulate(bot, games, jobs):
    """The whole command's seconds, and the peak of its processes' memory, in MB."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "rescapes", "simulate", "island", "--bot", bot]
        command += ["--games", str(games), "--jobs", str(jobs), "--out", Path(folder, "rows.csv")]
        began, peak = time.perf_counter(), 0
        batch = psutil.Popen(command, stdout=subprocess.DEVNULL)
        while batch.poll() is None:
            with suppress(psutil.Error):
                processes = [batch, *batch.children(recursive=True)]
                peak = max(peak, sum(process.memory_info().rss for process in processes))
                batch.wait(0.5)
        if batch.returncode:
            raise subprocess.CalledProcessError(batch.returncode, command)
        return time.perf_counter() - began, peak / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["speed", "memory"])
    if parser.parse_args().measure == "memory":
        for games in MEMORY:
            print(f"{games:,} games: {simulate('random', games, 2)[1]:.0f} MB", flush=True)
        return
    for bot, games in SPEED.items():
        alone, shared = (simulate(bot, games, jobs)[0] for jobs in (1, 2))
        print(f"{bot}: {alone:.1f} s alone, {shared:.1f} s with two: {alone / shared:.2f} times")


if __name__ == "__main__":
    main()
