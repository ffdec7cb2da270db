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
    with pytest.raises(ModuleNotFoundError, match=f"the {extra} extra") as missing:
        import_module(f"rescapes.lab.{module}")
    assert sys.executable in str(missing.value)
    assert f'-m pip install "rescapes[{extra}]"' in str(missing.value)
