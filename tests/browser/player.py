"""Somebody at the screen, who makes any game's moves by touching the things that they name."""

import json
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Locator, Page, Route

from tests.browser.hands import Hand

Json = dict[str, Any]

APPEARS = """async (selector) => {
  const deadline = Date.now() + 20000;
  while (!document.querySelector(selector)) {
    if (Date.now() > deadline) throw new Error(`Nothing matches ${selector}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}"""

# Playwright's `wait_for_function` calls `eval` in the page, which the server's policy forbids.
UNTIL = """async (argument) => {
  const deadline = Date.now() + 20000;
  while (Date.now() < deadline) {
    const found = (CONDITION)(argument);
    if (found) return found;
    await new Promise(requestAnimationFrame);
  }
  throw new Error('The condition never held');
}"""

# Beside the box, panels come and go under the board, which takes its new size a frame later.
SETTLED = """async () => {
  if (!document.querySelector('.prompt.beside')) return;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}"""

ALWAYS_ALLOW = '[data-control="always"]'


def seeded_record(position: Json) -> str:
    return f"rescapes 1\ngame {position['game']}\nseed 1\nposition {json.dumps(position)}\n"


class Player:
    def __init__(self, page: Page, hand: Hand) -> None:
        self.page = page
        self.hand = hand
        self.tokens: dict[str, str] = {}
        self.problems: list[str] = []
        self.before_touch: Callable[[], None] = lambda: None

    def fix_the_deal(self, seed: int) -> None:
        """In the next request for a table, the seed takes the place of the lots."""

        def with_the_seed(route: Route) -> None:
            request = route.request.post_data_json or {}
            request["options"].pop("first", None)
            route.continue_(post_data=json.dumps({**request, "seed": seed}))

        self.page.route("**/api/tables", with_the_seed, times=1)

    def fix_the_day(self) -> None:
        """For the deal and the puzzle of the day. The page's clock runs on from noon."""
        self.page.clock.set_system_time("2026-03-01T12:00")

    def start_from_shelf(self, game: str, seed: int, players: int | None = None) -> None:
        """Two clicks."""
        self.fix_the_deal(seed)
        self.page.goto("/")
        self.page.locator(f'a[href="/new/{game}"]').click()
        if players:
            self.page.locator(f'[name="players"][value="{players}"]').check()
        self.control("start").click()
        self._sit_down()

    def start_from_position(self, position: Json, **request: Any) -> None:
        self.start_from_record(seeded_record(position), **request)

    def start_from_record(self, record: str, **request: Any) -> None:
        self.page.goto(f"/t/{self.hold_table(record=record, **request)}")
        self._sit_down()

    def hold_table(self, **request: Any) -> str:
        """Makes a table that this browser holds, and gives its id."""
        answer = self.page.request.post("/api/tables", data=request)
        assert answer.ok, answer.text()
        key = answer.json()
        self.tokens[key["id"]] = key["token"]
        if self.page.url == "about:blank":
            self.page.goto("/buoy.svg")
        keep = "(tokens) => localStorage.setItem('rescapes.tables', tokens)"
        self.page.evaluate(keep, json.dumps(self.tokens))
        return str(key["id"])

    @property
    def table_id(self) -> str:
        """An exercise's table isn't in its address."""
        *_, kind, name = self.page.url.partition("#")[0].split("/")
        scratch = "JSON.parse(localStorage.getItem('rescapes.lessons')).exercise.id"
        return str(self.page.evaluate(scratch)) if kind in ("puzzle", "drill", "retry") else name

    def solve(self, moves: list[str]) -> None:
        """Plays an exercise. Its last move is only judged."""
        self.page.wait_for_selector("main[data-ready]", state="attached")
        for move in moves[:-1]:
            self.play(move)
        self.propose(moves[-1])

    def view(self) -> Json:
        """The table as the server has it."""
        address = urlsplit(self.page.url)
        with closing(HTTPConnection(address.netloc)) as server:
            server.request("GET", f"{address.path.rsplit('/', 2)[0]}/api/tables/{self.table_id}")
            return dict(json.load(server.getresponse()))

    def until(self, condition: str, argument: object = None) -> Any:
        """What a JavaScript function gives, once that is truthy."""
        return self.page.evaluate(UNTIL.replace("CONDITION", condition), argument)

    def control(self, name: str) -> Locator:
        return self.page.locator(f'[data-control="{name}"]')

    def choose(self, name: str) -> None:
        """Presses a control that a phone keeps in its menu."""
        self.page.wait_for_selector("main[data-version]")
        if not self.control(name).count():
            self.control("menu").click()
        self.control(name).click()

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
        """Presses a lit thing. On a phone it may be in a sheet, under one, or zoomed past."""
        lit = f'[data-pick="{pick}"][data-lit]'
        self.before_touch()
        if self.hand.press(lit):
            return
        if pick.startswith("discarded:"):
            self.hand.press('[data-control="tray"]')
        self.page.evaluate(APPEARS, lit)
        if self.hand.press(lit):
            return
        for control in ("whole-board", "hands", "whole-board"):
            if self.hand.press(f'[data-control="{control}"]') and self.hand.press(lit):
                return
        raise AssertionError(f"{pick} is lit, but nothing of it can be reached")

    def play(self, move: str) -> None:
        self._await_change(self.propose(move))

    def propose(self, move: str) -> int:
        """Makes a move that may have to wait for others, and gives the version it was made at."""
        self.allow()
        view = self.view()
        offers = {offer["text"]: offer for offer in view["moves"]}
        assert move in offers, f"{move} is not among {list(offers)}"
        offer = offers[move]
        *earlier, last = [pick for group in offer["picks"] for pick in group]
        for pick in earlier:
            self.touch(pick)
            # A finger on a crowded place opens a close-up, where the piece is touched again.
            self.hand.press(f'[data-close-up] [data-pick="{pick}"][data-lit]')
            self.hand.press(f'[data-more="{offer["verb"]}"]')
        self.touch(last)
        self.hand.press(f'[data-move="{move}"]')
        if offer["warning"]:
            assert self.hand.press('[data-control="confirm"]'), f"{move} did not ask first"
        return int(view["version"])

    def follow(self, moves: list[str]) -> None:
        """Plays on at a table made `by_hand`, where the draws are posted."""
        for move in moves:
            if move.startswith("draw "):
                self._post(move)
            else:
                self.play(move)

    def close_windows(self) -> None:
        while offers := [offer for offer in self.view()["moves"] if offer["verb"] == "continue"]:
            self.play(offers[0]["text"])

    def allow(self) -> bool:
        """Gives consent for good, if the table is asking for it."""
        asked = self.hand.press(ALWAYS_ALLOW)
        if asked:
            self.page.locator(ALWAYS_ALLOW).wait_for(state="detached")
        return asked

    def undo(self) -> None:
        version = self.view()["version"]
        self.control("undo").click()
        self._await_change(version)

    def _sit_down(self) -> None:
        """Waits for the table, and puts its goal card away."""
        self.page.wait_for_selector("main[data-ready]", state="attached")
        self.page.evaluate(SETTLED)
        self.hand.press('[data-control="understood"]')

    def _post(self, move: str) -> None:
        view = self.view()
        answer = self.page.request.post(
            f"/api/tables/{view['id']}/moves",
            data={"version": view["version"], "move": move},
            headers={"Authorization": f"Bearer {self.tokens[view['id']]}"},
        )
        assert answer.ok, answer.text()
        self._await_change(view["version"])

    def _await_change(self, version: int) -> None:
        """A bot that asks for consent meanwhile gets it for good."""
        changed = f'main[data-ready]:not([data-version="{version}"])'
        self.page.evaluate(APPEARS, f"{changed}, {ALWAYS_ALLOW}")
        if self.allow():
            self.page.evaluate(APPEARS, changed)
        self.page.evaluate(SETTLED)
