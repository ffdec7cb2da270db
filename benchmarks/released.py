"""A seat for the `expert` of another installation, such as an earlier release.

    RELEASED_PYTHON=old/.venv/bin/python rescapes simulate atlantis --players 2 \\
        --bot expert,benchmarks/released.py:Released
"""

import json
import os
import subprocess
from functools import cache

SERVER = """
import json, sys, rescapes
expert = rescapes.bot("expert", seed=1)
for line in sys.stdin:
    state = rescapes.from_position(json.loads(line))
    print(state.text(expert.choose(state)), flush=True)
"""


@cache
def other_installation():
    return subprocess.Popen(
        [os.environ["RELEASED_PYTHON"], "-I", "-c", SERVER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


class Released:
    def choose(self, state):
        process = other_installation()
        print(json.dumps(state.position()), file=process.stdin, flush=True)
        return state.parse(process.stdout.readline().strip())
