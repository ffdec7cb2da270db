"""The commands of docs/installing.md. `make smoke` installs in earnest, so here pip only plans."""

import re
import shutil
import tomllib

from tests.manual.pages import ROOT, Shell, blocks, stand_in

PAGE = (ROOT / "docs" / "installing.md").read_text("utf-8")
PLANNING = "--dry-run --no-deps --no-index --no-build-isolation --ignore-installed"


def test_the_commands_would_install_it(tmp_path):
    stand_in(tmp_path, "pip", PLANNING)
    stand_in(tmp_path, "rescapes")
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "src").mkdir()
    script = "".join(text for language, text in blocks(PAGE) if language == "sh")
    with Shell(tmp_path, prelude='python3() { python "$@" --without-pip; }') as shell:
        printed = shell.run(script)
    assert printed.count("Would install rescapes") == 2 and "engine)" in printed


def test_windows_gets_the_same_steps():
    (_, steps), (_, on_windows), *_ = blocks(PAGE)
    assert on_windows == steps.replace("python3", "py").replace("/bin/", "\\Scripts\\")


def test_every_extra_is_described():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert set(re.findall(r"^\| `(\w+)` \|", PAGE, re.M)) == set(project["optional-dependencies"])
