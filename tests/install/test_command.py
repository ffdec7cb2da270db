"""The command as a process of its own: what it loads, and what consoles it can write to."""

import os
import re
import subprocess
import sys

import pytest

import rescapes

SLOW = {"numpy", "fastapi", "sqlalchemy", "uvicorn", "loky", "matplotlib", "jinja2"}


def run(*words, flags=(), **environment):
    command = [sys.executable, *flags, "-m", "rescapes", *map(str, words)]
    return subprocess.run(command, capture_output=True, env=os.environ | environment)


@pytest.mark.parametrize("words", ["--version", "--help", "serve --help", "simulate --help"])
def test_help_and_version_load_nothing_slow(words):
    done = run(*words.split(), flags=["-X", "importtime"])
    loaded = set(re.findall(r"\| +([\w.]+)$", done.stderr.decode(), re.M))
    assert done.returncode == 0 and "typer" in loaded
    loaded.discard("rescapes.games.added")  # It only lists the games that users wrote.
    assert [name for name in loaded if name in SLOW or name.startswith("rescapes.games.")] == []


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_console_without_unicode_is_written_to(encoding, tmp_path):
    bot, record = tmp_path / "łódź.py", tmp_path / "łódź.rescapes"
    bot.write_text("class Last:\n    def choose(self, state): return state.legal_moves()[-1]\n")
    rescapes.new_game("pandemic", seed=1).save(record)
    batch = ["simulate", "island", "--games", 1, "--bot", f"{bot}:Last"]
    for words, shown in [(["--help"], b"Usage"), (["replay", record], b"Not"), (batch, b" won ")]:
        done = run(*words, PYTHONIOENCODING=encoding)
        assert done.returncode == 0 and shown in done.stdout, done.stderr
