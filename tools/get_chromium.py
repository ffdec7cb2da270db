"""Makes sure that the browser tests will find Chromium, or says how to get it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell comes first because it is much the lightest.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
HOW = (
    "The browser tests need Chromium. Install it (for example `sudo apt-get install chromium` or "
    "`brew install chromium`), or set RESCAPES_CHROMIUM to a Chromium or Chrome program."
)


def is_there() -> bool:
    names = [os.environ.get("RESCAPES_CHROMIUM"), *PROGRAMS]
    if any(name and shutil.which(name) for name in names):
        return True
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def install() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        for package in PROGRAMS[:2]:
            if not is_there():
                subprocess.run(["apt-get", "install", "-y", "-qq", package], check=False)
    if not is_there():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


if __name__ == "__main__" and not is_there():
    install()
    if not is_there():
        sys.exit(HOW)
