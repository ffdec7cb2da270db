"""The built files use nothing that the oldest supported browsers lack."""

import json
import subprocess
from pathlib import Path

import pytest

from rescapes import server
from tests.manual.pages import ROOT


def check(folder):
    command = ["node", ROOT / "web" / "tools" / "check-browsers.js", folder]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_build_suits_them():
    done = check(Path(server.__file__).with_name("static"))
    assert done.returncode == 0, done.stderr


TOO_NEW = {
    "a{color:light-dark(red,blue)}": "light-dark()",
    "a{color:rgb(from red r g b)}": "a relative colour",
    "a{anchor-name:--a}": "anchor-name",
    "a:popover-open{color:red}": ":popover-open",
    "@starting-style{a{color:red}}": "@starting-style",
    "a{b{color:red}}": "nesting",
    "Object.groupBy([], f);": "Object.groupBy",
    "AbortSignal.any([]);": "AbortSignal.any",
    "requestIdleCallback(f);": "requestIdleCallback",
    "a.checkVisibility();": "checkVisibility()",
    "a.union(b);": "union()",
    "a.keys().map(f);": "an iterator's map()",
    "f(`<div popover></div>`);": "popover",
}


def test_the_check_finds_what_is_too_new(tmp_path):
    names = [f"{n}.{'js' if text.endswith(';') else 'css'}" for n, text in enumerate(TOO_NEW)]
    for name, text in zip(names, TOO_NEW, strict=True):
        (tmp_path / name).write_text(text)
    done = check(tmp_path)
    assert done.returncode == 1
    for name, feature in zip(names, TOO_NEW.values(), strict=True):
        assert f"{name}: {feature} is too new" in done.stderr


@pytest.mark.parametrize("browser", ["Chrome", "Firefox", "Safari", "iOS"])
def test_the_manual_names_them(browser):
    oldest = json.loads((ROOT / "web" / "browsers.json").read_text("utf-8"))
    page = (ROOT / "docs" / "installing.md").read_text("utf-8")
    assert f"{browser} {oldest[browser.lower()]}" in page
