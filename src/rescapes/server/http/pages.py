"""Serves the browser's files, in whatever folder a proxy shows them."""

import os
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse


def serve_pages(app: FastAPI) -> None:
    app.state.pages = os.environ.get("RESCAPES_STATIC") or Path(__file__).parents[1] / "static"
    app.frontend("/", directory=app.state.pages, fallback=None, check_dir=False)


def is_for_a_page(request: Request) -> bool:
    path = request.scope["path"]
    is_ours = not path.startswith(("/api/", "/assets/")) and "." not in path.rpartition("/")[2]
    return request.method == "GET" and is_ours and _index(request).is_file()


def page(request: Request) -> HTMLResponse:
    """Every page is the same file, whose relative links are made to lead back up to the app."""
    way_up = "../" * (request.scope["path"].count("/") - 1) or "./"
    return HTMLResponse(_index(request).read_text("utf-8").replace('="./', f'="{way_up}'))


def _index(request: Request) -> Path:
    return Path(request.app.state.pages, "index.html")
