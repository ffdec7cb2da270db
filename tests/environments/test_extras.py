import re
import sys
import tomllib
from importlib import import_module

import pytest

from rescapes.lab.extras import LIBRARIES
from tests.manual.pages import ROOT


@pytest.mark.parametrize(
    ("module", "library", "extra"),
    [
        ("gymnasium", "gymnasium", "lab"),
        ("pettingzoo", "pettingzoo", "lab"),
        ("openspiel", "pyspiel", "openspiel"),
    ],
)
def test_a_missing_library_says_what_to_install(module, library, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"rescapes.lab.{module}", raising=False)
    with pytest.raises(ModuleNotFoundError, match=f"the {extra} extra") as missing:
        import_module(f"rescapes.lab.{module}")
    assert sys.executable in str(missing.value)
    assert f"-m pip install {LIBRARIES[extra]}" in str(missing.value)


def test_the_advice_and_the_manual_name_each_extras_libraries():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = {
        extra: re.findall(r"[a-z][\w-]+", " ".join(libraries))
        for extra, libraries in project["optional-dependencies"].items()
    }
    assert {extra: re.findall(r"[\w-]+", said) for extra, said in LIBRARIES.items()} == wanted
    for page in ("lab.md", "environments.md"):
        assert f"pip install {LIBRARIES['lab']}`" in (ROOT / "docs" / page).read_text("utf-8")
