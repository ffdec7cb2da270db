"""Somebody at the screen, who makes any game's moves by touching the things that they name."""

import json
from typing import Any

from playwright.sync_api import Locator, Page, expect

Json = dict[str, Any]

# A pawn may stand on the middle of a tile, so look for a point where the thing itself shows.
VISIBLE_POINT = """(element) => {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  for (const down of [0.5, 0.88, 0.12]) {
    const point = [x + width / 2, y + height * down];
    if (element.contains(document.elementFromPoint(...point))) return point;
  }
  return null;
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
        self._await_version(0)

    def start_from_position(self, position: Json) -> None:
        record = f"rescapes 1\ngame {position['game']}\nposition {json.dumps(position)}\n"
        answer = self.page.request.post("/api/tables", data={"record": record})
        assert answer.ok, answer.text()
        key = answer.json()
        tokens = json.dumps({key["id"]: key["token"]})
        self.page.goto("/")
        self.page.evaluate("(tokens) => localStorage.setItem('rescapes.tables', tokens)", tokens)
        self.page.goto(f"/t/{key['id']}")
        self._await_version(0)

    def view(self) -> Json:
        """The table as the server has it."""
        table = self.page.url.rsplit("/", 1)[1]
        return dict(self.page.request.get(f"/api/tables/{table}").json())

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
        things = self.page.locator(f'[data-pick="{pick}"][data-lit]')
        expect(things.first).to_be_attached()
        if not self._click_any(things):
            self.control("hands").click()
            assert self._click_any(things), f"{pick} is lit, but nothing of it can be touched"

    def play(self, move: str) -> None:
        view = self.view()
        offers = {offer["text"]: offer for offer in view["moves"]}
        assert move in offers, f"{move} is not among {list(offers)}"
        offer = offers[move]
        *earlier, last = [pick for group in offer["picks"] for pick in group]
        for pick in earlier:
            self.touch(pick)
            self._choose(f'[data-more="{offer["verb"]}"]')
        self.touch(last)
        self._choose(f'[data-move="{move}"]')
        if offer["warning"]:
            self.control("confirm").click()
        self._await_version(view["version"] + 1)

    def close_windows(self) -> None:
        while offers := [offer for offer in self.view()["moves"] if offer["verb"] == "continue"]:
            self.play(offers[0]["text"])

    def undo(self) -> None:
        version = self.view()["version"]
        self.control("undo").click()
        self._await_version(version + 1)

    def _click_any(self, things: Locator) -> bool:
        for thing in things.all():
            if point := thing.evaluate(VISIBLE_POINT):
                self.page.mouse.click(*point)
                return True
        return False

    def _choose(self, entry: str) -> None:
        """Settles the menu, if the last touch opened one."""
        if self.page.locator('[data-popup="menu"]').count():
            self.popup.locator(entry).first.click()

    def _await_version(self, version: int) -> None:
        self.page.wait_for_selector("main[data-ready]", state="attached")
        shown = "Number(document.querySelector('main[data-ready]')?.dataset.version)"
        self.page.wait_for_function(f"(version) => {shown} >= version", arg=version)
