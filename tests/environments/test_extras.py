import sys
from importlib import import_module

import pytest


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
    with pytest.raises(ModuleNotFoundError, match=rf'pip install "\.\[{extra}\]"'):
        import_module(f"rescapes.lab.{module}")
