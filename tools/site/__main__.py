"""Writes the whole table as static files, which any web host can serve from any folder."""

import argparse
import base64
import hashlib
import json
import os
import shutil
import subprocess
from pathlib import Path

from tools.site import runtime
from tools.site.places import ROOT, WEB, WORK, digest

WORKER = "service-worker.js"
# With no header to rely on, the page itself forbids anything but its own files.
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; object-src 'none'"
)
HEAD = f"""<meta http-equiv="Content-Security-Policy" content="{POLICY}" />
    <title>"""


def build(site: Path, is_compiled: bool) -> None:
    python = WORK / "runtime"
    shutil.rmtree(python, ignore_errors=True)
    runtime.gather(python, is_compiled)
    # Named by its content, so that no cache can mix two releases.
    folder = f"engine-{digest(python.iterdir())}"
    size = sum((python / name).stat().st_size for name in runtime.FIRST)
    subprocess.run(
        [
            "node",
            "node_modules/vite/bin/vite.js",
            "build",
            "--mode",
            "site",
            "--outDir",
            site,
            "--logLevel",
            "warn",
        ],
        cwd=WEB,
        env=os.environ | {"VITE_ENGINE": json.dumps({"folder": folder, "bytes": size})},
        check=True,
    )
    shutil.move(python, site / folder)
    shutil.copytree(WEB / "site", site, dirs_exist_ok=True)
    (site / "python-licenses.txt").write_text(runtime.licences(), "utf-8")
    page = site / "index.html"
    page.write_text(page.read_text("utf-8").replace("<title>", HEAD, 1), "utf-8")
    list_files(site)


def list_files(site: Path) -> None:
    """Tells the service worker what to keep."""
    paths = sorted(path for path in site.rglob("*") if path.is_file() and path.name != WORKER)
    files = {path.relative_to(site).as_posix(): _integrity(path) for path in paths}
    release = json.dumps({"release": digest(paths), "files": files})
    source = (WEB / "site" / WORKER).read_text("utf-8")
    (site / WORKER).write_text(source.replace("self.RELEASE", release), "utf-8")


def _integrity(path: Path) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--interpreted", action="store_true", help="needs no Emscripten, and gives slower bots"
    )
    build(ROOT / "site", not parser.parse_args().interpreted)
    print("The site is in site/. To try it: python3 -m http.server --directory site")


if __name__ == "__main__":
    main()
