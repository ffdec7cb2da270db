import re
from pathlib import Path

import pytest

from tests.promises.surface import SNAPSHOTS, SURFACES

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("file", SURFACES)
def test_what_programs_rely_on_has_not_changed(file):
    """An addition is recorded as `surface.py` says. Nothing released may go or change."""
    assert SURFACES[file]().splitlines() == (SNAPSHOTS / file).read_text("utf-8").splitlines()


@pytest.mark.parametrize(
    ("file", "pattern"), [("python.txt", r"\.([a-z]\w*)(?=\(|$)"), ("commands.txt", r"--[\w-]+")]
)
def test_all_of_it_is_in_the_manual(file, pattern):
    promised = re.findall(pattern, (SNAPSHOTS / file).read_text("utf-8"), re.M | re.I)
    manual = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", manual, re.S))
    assert promised
    assert sorted(set(promised) - set(re.findall(r"[\w-]+", code))) == []
