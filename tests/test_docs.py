import re
import subprocess
import sys
from pathlib import Path

import pytest

from rescapes.play.replay import replay

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/**/*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.name}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)
        )
    ]


@pytest.mark.parametrize("program", blocks("python"))
def test_python_examples_run(program, tmp_path):
    inside = f"import os; os.chdir({str(tmp_path)!r})\n{program}"
    run = subprocess.run([sys.executable, "-c", inside], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


@pytest.mark.parametrize(
    "record", [b for b in blocks("text") if b.values[0].startswith("rescapes 1")]
)
def test_example_records_replay(record):
    assert replay(record).history


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
