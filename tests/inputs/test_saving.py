"""Saving never leaves half a file."""

import os
import stat
from contextlib import contextmanager
from pathlib import Path

import pytest

import rescapes
from rescapes import lab
from tests.lab.command import figures, run

resource = pytest.importorskip("resource")


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@contextmanager
def room_for(size):
    """As on a full disk, a write stops part of the way."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


SAVERS = {
    "record": lambda path: rescapes.new_game("island").save(path),
    "position": lambda path: rescapes.Game(rescapes.new_game("desert").state).save(path),
    "report": lambda path: lab.write_report(lab.simulate("island", "random", 1), path),
}


@pytest.mark.parametrize("kind", SAVERS)
def test_a_failed_save_leaves_the_last_whole_file_and_nothing_else(kind):
    SAVERS[kind]("old")
    content = Path("old").read_bytes()
    for name in ("old", "new"):
        with pytest.raises(OSError, match=f"'{name}'"), room_for(100):
            SAVERS[kind](name)
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"old": content}


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_a_batch_on_a_full_disk_leaves_whole_rows(name):
    words = ["island", "--bot", "random", "--games", 12]
    whole = figures(*words, "--out", f"whole-{name}")
    with room_for(1000):
        result = run("simulate", *words, "--out", name)
    assert (result.exit_code, name in result.stderr) == (1, True)
    assert Path(name).read_bytes().endswith(b"\n")
    assert figures(*words, "--out", name, "--resume") == whole
    assert Path(name).read_bytes() == Path(f"whole-{name}").read_bytes()


def test_saving_again_keeps_a_link_and_who_may_read():
    game, path, link = rescapes.new_game("island"), Path("game"), Path("link")
    path.touch(0o600)
    link.symlink_to(path)
    game.save(link)
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode)) == (True, 0o600)
    assert path.read_text() == game.record().text()


def test_a_pipe_is_written_to_and_not_replaced():
    game = rescapes.new_game("island")
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
        game.save("pipe")
        assert pipe.read() == game.record().text()
