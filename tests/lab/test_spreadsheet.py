"""A batch's CSV comes back from a spreadsheet as it was, and older files still resume."""

import csv
import shutil
import subprocess
from pathlib import Path

import pytest

import rescapes
from rescapes import lab
from tests.lab.command import figures

RELEASED = Path(__file__).with_name("released")
# What LibreOffice's dialogue proposes: comma, semicolon and tab; double quotes; UTF-8.
DIALOGUE = "--infilter=Text - txt - csv (StarCalc):44/59/9,34,76"
BATCHES = {
    "thirds": ["atlantis", "--bot", "=1-2 Zoé.py:Idle", "--players", 3, "--hurricane"],
    "times": ["pandemic", "--bot", "random", "--sweep", "events", "--timed", "--keep", "all"],
    "errors": ["island", "--bot", "=1-2 Zoé.py:Moody", "--records", "+1/2"],
}


def cells(file):
    return list(csv.DictReader(Path(file).read_text("utf-8").splitlines()))


@pytest.fixture
def sheets(mine):
    text = mine.read_text().replace('KeyError("=cross<script>")', r"OSError('1/2;\x01=3')")
    Path("=1-2 Zoé.py").write_text(text)
    return {
        name: figures(*words, "--games", 4, "--out", f"{name}.csv")
        for name, words in BATCHES.items()
    }


def test_no_number_has_more_digits_than_a_spreadsheet_keeps(sheets):
    for name in sheets:
        for cell in (cell for row in cells(f"{name}.csv") for cell in row.values()):
            if (digits := cell.replace(".", "")).isdecimal():
                assert len(digits.lstrip("0")) <= 15
    seeds = [row["seed"] for row in lab.simulate("island", "random", 4)]
    assert [int(row["seed"]) for row in cells("errors.csv")] == seeds


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
@pytest.mark.parametrize("options", [[], [DIALOGUE]], ids=["command", "dialogue"])
def test_every_cell_survives_libreoffice(sheets, options, tmp_path):
    command = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    saving = "csv:Text - txt - csv (StarCalc):44,34,76" if options else "csv"
    files = [f"{name}.csv" for name in sheets]
    subprocess.run(
        [*command, *options, "--convert-to", saving, "--outdir", "saved", *files], check=True
    )
    for name, words in BATCHES.items():
        saved = f"saved/{name}.csv"
        assert cells(saved) == cells(f"{name}.csv")
        again = figures(*words, "--games", 4, "--out", saved, "--resume")
        assert again["reasons"] == sheets[name]["reasons"]


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
def test_the_first_releases_files_resume_with_the_same_deals(mine, name):
    """They have the first two deals of this batch."""
    words = ["pandemic", "--bot", "random", "--seed", 7, "--sweep", "roles=medic,random+scientist"]
    shutil.copy(RELEASED / name, name)
    assert figures(*words, "--games", 3, "--out", name, "--resume") == figures(*words, "--games", 3)
    assert Path(name).read_bytes().startswith((RELEASED / name).read_bytes())
    old = cells(RELEASED / "rows.csv")[0]
    (new,) = lab.simulate("pandemic", "random", 1, 7, roles=["medic"])
    assert (new["seed"], new["turns"]) == (int(old["seed"]), int(old["turns"]))
    dealt = rescapes.new_game("pandemic", seed=new["seed"], roles=["medic"])
    assert dealt.state.position()["roles"] == old["roles"].split()
