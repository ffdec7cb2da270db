"""Feeds the parsers spoilt moves, positions and records, and counts the faults by kind.

python -m benchmarks.fuzz moves positions records [--seconds 600] [--first 0]
"""

import argparse
import faulthandler
import itertools
import time
import traceback
from collections import Counter

from rescapes.core.build import COMPILED
from tests.inputs.fuzzing import PARSERS, case

_SECONDS_A_REPORT = 60


def fuzz(parser: str, first: int, seconds: float) -> None:
    verdicts: Counter[str] = Counter()
    faults: Counter[str] = Counter()
    began, told = time.process_time(), 0.0
    for number in itertools.count(first):
        given, check = case(parser, number)
        try:
            verdicts["accepted" if check() else "refused"] += 1
        except Exception as fault:
            place = traceback.extract_tb(fault.__traceback__)[-1]
            fields = [getattr(fault, "arguments", {}).get(name) for name in ("field", "other")]
            kind = f"{type(fault).__name__} at {place.filename}:{place.lineno} {fields}"
            faults[kind] += 1
            if faults[kind] == 1:
                print(f"{parser} {number}: {kind}: {fault}\n  {given!a:.3000}", flush=True)
        if (spent := time.process_time() - began) >= min(told + _SECONDS_A_REPORT, seconds):
            told, counts = spent, {**verdicts, "faults": faults.total(), **faults}
            print(f"{parser}: {number - first + 1} inputs, {spent:.0f} s: {counts}", flush=True)
            if spent >= seconds:
                return


if __name__ == "__main__":
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("parsers", nargs="+", choices=list(PARSERS))
    options.add_argument("--seconds", type=float, default=600, help="of CPU, for each parser")
    options.add_argument("--first", type=int, default=0, help="the number of the first input")
    asked = options.parse_args()
    faulthandler.enable()
    print("compiled" if COMPILED else "interpreted")
    for name in asked.parsers:
        fuzz(name, asked.first, asked.seconds)
