"""Somebody who follows a guided game, knowing nothing but what the screen points at."""

from playwright.sync_api import expect

from tests.browser.player import Player

# The middle of a ring may be hidden, by a pawn on a tile for one.
POINTED_AT = """() => {
  const ring = document.querySelector('[data-pointer]')?.getBoundingClientRect();
  for (const down of ring ? [0.5, 0.88, 0.12] : []) {
    const point = [ring.x + ring.width / 2, ring.y + ring.height * down];
    if (document.elementFromPoint(...point)?.closest('[data-lit]')) return point;
  }
  return null;
}"""

STATE = """() => {
  const main = document.querySelector('main[data-ready]');
  const lit = [...document.querySelectorAll('[data-lit]')].map(({ dataset }) => dataset.pick);
  const popup = document.querySelector('[data-popup=menu], [data-popup=warning]');
  const over = document.querySelector('[data-ending]');
  if (!main || !(lit.length || over)) return null;
  const line = document.querySelector('[data-prompt]').textContent;
  return JSON.stringify([main.dataset.version, line, lit, popup?.dataset.popup]);
}"""


class Learner:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.page = player.page

    def start_from_shelf(self, game: str) -> None:
        self.page.goto("/")
        self.page.locator(f'a[href="/learn/{game}"]').click()
        self.player.until(STATE)

    def start(self, game: str) -> None:
        self.page.goto(f"/learn/{game}")
        self.player.until(STATE)

    def follow(self, step: dict[str, object], *, keyboard: bool = False) -> None:
        """Does what one step asks, however many touches that takes."""
        line = self.player.prompt.inner_text()
        while self.player.prompt.inner_text() == line:
            before = self.page.evaluate(STATE)
            if self.page.locator("[data-move], [data-control=confirm]").count():
                answer = self.page.locator("[data-move], [data-control=confirm]")
                answer.press("Enter") if keyboard else answer.click()
            elif keyboard:
                expect(self.page.locator("[data-lit]:focus")).to_have_count(1)
                self.page.keyboard.press("Enter")
            elif "move" in step:
                self.player.before_touch()
                self.page.mouse.click(*self.player.until(POINTED_AT))
            else:
                self.player.before_touch()
                self.player.control("next").click()
            self.player.until(f"(before) => ![null, before].includes(({STATE})())", before)
