"""Somebody at the screen, who makes any game's moves by touching the things that they name."""

import json
from contextlib import closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Locator, Page

Json = dict[str, Any]

# Plain scripts, because each use of a locator costs several round trips and a frame or two.
# A pawn may stand on the middle of a tile, so look for a point where the thing itself shows.
VISIBLE_POINT = """(selector) => {
  for (const element of document.querySelectorAll(selector)) {
    if (element.closest('[inert]')) continue;
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    for (const down of [0.5, 0.88, 0.12]) {
      const point = [x + width / 2, y + height * down];
      if (element.contains(document.elementFromPoint(...point))) return point;
    }
  }
  return null;
}"""

APPEARS = """async (selector) => {
  const deadline = Date.now() + 20000;
  while (!document.querySelector(selector)) {
    if (Date.now() > deadline) throw new Error(`Nothing matches ${selector}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}"""


class Player:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.problems: list[str] = []

    def start_from_shelf(self, game: str, seed: int) -> None:
        """Two clicks. The seed is slipped into the request, so that the deal is always the same."""
        self.page.route(
            "**/api/tables",
            lambda route: route.continue_(
                post_data=json.dumps({**(route.request.post_data_json or {}), "seed": seed})
            ),
            times=1,
        )
        self.page.goto("/")
        self.page.locator(f'a[href="/new/{game}"]').click()
        self.control("start").click()
        self._sit_down()

    def start_from_position(self, position: Json) -> None:
        record = f"rescapes 1\ngame {position['game']}\nposition {json.dumps(position)}\n"
        answer = self.page.request.post("/api/tables", data={"record": record})
        assert answer.ok, answer.text()
        key = answer.json()
        tokens = json.dumps({key["id"]: key["token"]})
        self.page.goto("/")
        self.page.evaluate("(tokens) => localStorage.setItem('rescapes.tables', tokens)", tokens)
        self.page.goto(f"/t/{key['id']}")
        self._sit_down()

    def view(self) -> Json:
        """The table as the server has it."""
        address = urlsplit(self.page.url)
        with closing(HTTPConnection(address.netloc)) as server:
            server.request("GET", address.path.replace("/t/", "/api/tables/"))
            return dict(json.load(server.getresponse()))

    def control(self, name: str) -> Locator:
        return self.page.locator(f'[data-control="{name}"]')

    def thing(self, pick: str) -> Locator:
        return self.page.locator(f'[data-pick="{pick}"]').first

    @property
    def prompt(self) -> Locator:
        return self.page.locator("[data-prompt]")

    @property
    def popup(self) -> Locator:
        return self.page.locator("[data-popup]")

    @property
    def log(self) -> Locator:
        return self.page.get_by_role("log")

    def touch(self, pick: str) -> None:
        """Clicks where a lit thing can be seen, first moving a phone's sheet if need be."""
        lit = f'[data-pick="{pick}"][data-lit]'
        if self._click(lit):
            return
        self.page.evaluate(APPEARS, lit)
        if not self._click(lit):
            self.control("hands").click()
            assert self._click(lit), f"{pick} is lit, but nothing of it can be touched"

    def play(self, move: str) -> None:
        view = self.view()
        offers = {offer["text"]: offer for offer in view["moves"]}
        assert move in offers, f"{move} is not among {list(offers)}"
        offer = offers[move]
        *earlier, last = [pick for group in offer["picks"] for pick in group]
        for pick in earlier:
            self.touch(pick)
            self._click(f'[data-more="{offer["verb"]}"]')
        self.touch(last)
        self._click(f'[data-move="{move}"]')
        if offer["warning"]:
            assert self._click('[data-control="confirm"]'), f"{move} did not ask first"
        self._await_change(view["version"])

    def close_windows(self) -> None:
        while offers := [offer for offer in self.view()["moves"] if offer["verb"] == "continue"]:
            self.play(offers[0]["text"])

    def undo(self) -> None:
        version = self.view()["version"]
        self.control("undo").click()
        self._await_change(version)

    def _sit_down(self) -> None:
        """Waits for the table, and puts its goal card away."""
        self.page.wait_for_selector("main[data-ready]", state="attached")
        self._click('[data-control="understood"]')

    def _click(self, selector: str) -> bool:
        """Clicks it if it is in sight, as a menu's entry is only when a menu was needed."""
        point = self.page.evaluate(VISIBLE_POINT, selector)
        if point:
            self.page.mouse.click(*point)
        return bool(point)

    def _await_change(self, version: int) -> None:
        self.page.evaluate(APPEARS, f'main[data-ready]:not([data-version="{version}"])')
