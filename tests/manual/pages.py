"""The manual's pages, and a shell in which to type what they show."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
BIN = Path(sys.executable).parent


def blocks(text):
    """Each example's language and text, in order."""
    return re.findall(r"^```(\w*)\n(.*?)^```", text, re.S | re.M)


def stand_in(folder, name, flags=""):
    """Writes `.venv/bin/NAME` there, which runs that module in this run's environment."""
    program = folder / ".venv" / "bin" / name
    program.parent.mkdir(parents=True, exist_ok=True)
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m {name} "$@" {flags}\n')
    program.chmod(0o755)


class Shell:
    """Bash in a folder. What a script leaves running ends with the `with` block."""

    def __init__(self, folder, prelude="", **environment):
        self.folder = folder
        self.prelude = f'rescapes() {{ "{sys.executable}" -m rescapes "$@"; }}\n{prelude}'
        path = os.pathsep.join([str(BIN), os.environ["PATH"], "/usr/sbin"])
        sources = os.pathsep.join(str(Path(each).resolve()) for each in sys.path)
        self.environment = os.environ | environment | {"PATH": path, "PYTHONPATH": sources}
        self.environment["RESCAPES_TEST_SHELL"] = str(folder)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.environ().get("RESCAPES_TEST_SHELL") == str(self.folder):
                    process.kill()

    def run(self, script):
        # To a file, since a pipe would wait for whatever the script left running.
        log = self.folder / "shell.log"
        with log.open("w") as output:
            status = subprocess.call(
                ["bash", "-e", "-c", f"{self.prelude}\n{script}"],
                cwd=self.folder,
                env=self.environment,
                stdout=output,
                stderr=output,
                timeout=300,
            )
        printed = log.read_text("utf-8")
        assert status == 0, f"{script}\n{printed}"
        return printed
