import re
import shlex
import sys

import pytest

from rescapes.play.replay import replay
from tests.browser.serving import free_port
from tests.manual.pages import PAGES, ROOT, Shell, blocks

# These pages install and start things, and have tests of their own.
STEPS = {"README.md", "README.fr.md", "hosting.md", "installing.md", "contributing.md"}
STEPS |= {"static-site.md"}


def examples(page):
    return [
        (language, text)
        for language, text in blocks(page.read_text("utf-8"))
        if language == "python" or (language == "sh" and page.name not in STEPS)
    ]


def shortened(commands):
    """With few games, and a cluster on free loopback ports."""
    commands = re.sub(r"--games \d{3,}", "--games 4", commands)
    port, quiet = free_port(), "--no-dashboard --dashboard-address 127.0.0.1:0"
    commands = commands.replace("dask scheduler", f"dask scheduler --port {port} {quiet}")
    return commands.replace("dask worker", f"dask worker {quiet}").replace("8786", str(port))


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_examples_run_one_after_the_other(page, tmp_path):
    with Shell(tmp_path) as shell:
        for language, text in examples(page):
            if language == "sh":
                shell.run(shortened(text))
                continue
            named = re.match(r"# (\w+\.py)\n", text)
            program = named[1] if named else "example.py"
            (tmp_path / program).write_text(text, "utf-8")
            shell.run(shlex.join([sys.executable, program]))
            for command in re.findall(r"# then: (.*)", text):
                shell.run(command)


def test_every_example_is_of_a_kind_that_runs():
    kinds = {language for page in PAGES for language, _ in blocks(page.read_text("utf-8"))}
    # A `py` block needs PyTorch, which the tests go without.
    assert kinds == {"python", "py", "sh", "text"}


def test_example_records_replay():
    texts = [text for page in PAGES for _, text in blocks(page.read_text("utf-8"))]
    records = [text for text in texts if text.startswith("rescapes 1")]
    assert records and all(replay(record).history for record in records)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", re.sub(r"(?s)```.*?```", "", page.read_text("utf-8")), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_leads_to_every_page():
    readme = next(page for page in PAGES if page.name == "README.md").read_text("utf-8")
    assert [page.name for page in PAGES if f"{page.name})" not in readme] == ["README.md"]


def test_every_file_that_contributors_are_sent_to_exists():
    page = (ROOT / "docs" / "where-to-change.md").read_text("utf-8")
    paths = re.findall(r"`([\w<>./-]*(?:/|\.(?:py|toml))[\w<>./-]*)`", page)
    roots = [ROOT, ROOT / "src" / "rescapes", ROOT / "web" / "src"]
    assert len(paths) > 80
    for path in paths:
        assert any(list(root.glob(path.replace("<game>", "*"))) for root in roots), path
