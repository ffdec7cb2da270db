"""Serves the table from the source, for contributors: python -m tools.dev

Vite reloads a changed component in place, and passes the API on to a server that restarts whenever
a Python file changes. Its tables are kept apart from those of `make play`.
"""

import subprocess
import sys
from pathlib import Path

from watchfiles import PythonFilter, run_process

ROOT = Path(__file__).parents[1]
PORT = 8643  # `web/vite.config.ts` has it too.


def main() -> None:
    (ROOT / "build").mkdir(exist_ok=True)
    serve = f'"{sys.executable}" -m rescapes serve --no-browser --port {PORT} --db build/dev.db'
    with subprocess.Popen(["node", "node_modules/vite/bin/vite.js"], cwd=ROOT / "web") as vite:
        try:
            run_process(
                ROOT / "src", target=serve, target_type="command", watch_filter=PythonFilter()
            )
        finally:
            vite.terminate()


if __name__ == "__main__":
    main()
