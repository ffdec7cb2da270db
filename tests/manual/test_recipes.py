"""Types the README's and the contributors' commands, on the build that is under test."""

import re
import shlex
import shutil

import pytest

from tests.browser.serving import STARTUP_SECONDS, free_port
from tests.manual.pages import ROOT, Shell, blocks, stand_in

READMES = "\n".join(page.read_text("utf-8") for page in sorted(ROOT.glob("README*.md")))
HOSTING = (ROOT / "docs" / "hosting.md").read_text("utf-8")
# Without python3-venv, Debian's fails at the same point.
IDLE_PYTHON = """#!/bin/sh
[ "$2" = venv ] || exit 0
mkdir -p .venv/bin && touch .venv/pyvenv.cfg
[ -z "$NO_PIP" ] && cp "$0" .venv/bin/python && cp "$0" .venv/bin/rescapes
"""


@pytest.fixture
def clone(tmp_path):
    """A folder whose `.venv` stands for the environment of this run."""
    stand_in(tmp_path, "rescapes")
    stand_in(tmp_path, "pytest")
    for name in ("src", "web", "tests"):
        (tmp_path / name).symlink_to(ROOT / name)
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    with Shell(tmp_path, no_proxy="*", MAKEFLAGS="", MAKELEVEL="0") as shell:
        yield shell


@pytest.mark.parametrize(
    "flags", sorted(set(re.findall(r'make play(?: ARGS="(.*?)")?', READMES + HOSTING)))
)
def test_make_play_serves_the_shelf(clone, flags):
    port = free_port()
    args = shlex.quote(f"{flags} --no-browser --port {port} --db tables.db")
    printed = clone.run(
        f"make --assume-old=.venv/.built play ARGS={args} &\n"
        f"curl --silent --fail --retry {STARTUP_SECONDS} --retry-delay 1 --retry-connrefused "
        f"http://127.0.0.1:{port}/api/games"
    )
    assert f":{port}" in printed and '"atlantis"' in printed


@pytest.fixture
def newcomer(clone):
    """Nothing is built. Its Python copies itself to make an environment, and does nothing else."""
    shutil.rmtree(clone.folder / ".venv")
    for name in ("setup.py", "no_trashcan.h", "requirements.txt"):
        shutil.copy(ROOT / name, clone.folder)
    (clone.folder / "python").write_text(IDLE_PYTHON)
    (clone.folder / "python").chmod(0o755)
    return clone


def test_a_first_make_play_speaks_in_sentences_and_a_second_only_serves(newcomer):
    lines = newcomer.run("make play PYTHON=./python").splitlines()
    assert [line.split()[0] for line in lines] == ["Preparing", "Building", "Installing..."]
    assert newcomer.run("make play PYTHON=./python") == ""


def test_an_environment_that_failed_half_way_is_made_again(newcomer):
    newcomer.run("! NO_PIP=1 make play PYTHON=./python")
    assert "Preparing" in newcomer.run("make play PYTHON=./python")


def test_the_source_is_tested_without_a_build(clone):
    [(_, command)] = blocks((ROOT / "docs" / "contributing.md").read_text("utf-8"))
    assert " passed" in clone.run(command)
