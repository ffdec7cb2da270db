"""How soon a tap shows its result on loopback, and how much a first visit downloads.

Plays each game's record from a quarter of the way in, with the animations on. A tap is timed from
its event until the frame after the one that draws its result, which for a move is the server's.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Request
from rich.console import Console
from rich.table import Table

from rescapes.games import GAMES
from tests.browser.hands import Hand
from tests.browser.scripts import whole_game
from tests.browser.serving import Server
from tests.browser.sitting import SCREENS, chromium, sitting

SLOWEST_MS = 100
HEAVIEST_KB = 400

TIME_TAPS = """() => {
  const frame = () => new Promise(requestAnimationFrame);
  const table = document.querySelector('main').dataset;
  addEventListener('click', (event) => {
    // The browser's own date, not the one that the tests give each press.
    const timeStamp = Reflect.get(Event.prototype, 'timeStamp', event);
    const before = table.version;
    window.painted = (async () => {
      // A table that is not ready, at the same version, is waiting for the server.
      do await frame(); while (table.version === before && !('ready' in table));
      await frame();
      return performance.now() - timeStamp;
    })();
  }, { capture: true });
}"""

# The next tap must not pay for the last one's animation, or miss a card in flight. Svelte starts a
# transition when a placeholder for its delay has finished, hence two rounds.
SETTLE = """async () => {
  document.querySelector('[data-control="skip"]')?.click();
  await new Promise((resolve) => setTimeout(resolve, 100));
  for (let round = 0; round < 2; round++) {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    await new Promise(requestAnimationFrame);
  }
}"""


class Stopwatch(Hand):
    """Times another hand's taps: by the clock, and by the CPU time of the page's main thread."""

    def __init__(self, hand: Hand) -> None:
        super().__init__(hand.page)
        self.clock: list[float] = []
        self.cpu: list[float] = []
        self._hand = hand
        self._devtools = self.page.context.new_cdp_session(self.page)
        self._devtools.send("Performance.enable")
        self.page.evaluate(TIME_TAPS)

    def press(self, selector: str) -> bool:
        before = self._cpu_ms()
        if not self._hand.press(selector):
            return False
        self.clock.append(self.page.evaluate("window.painted"))
        self.cpu.append(self._cpu_ms() - before)
        self.page.evaluate(SETTLE)
        return True

    def _cpu_ms(self) -> float:
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(float(m["value"]) for m in metrics if m["name"] == "ThreadTime")


def time_taps(browser: Browser, server: Server, screen: str, game: str, taps: int) -> Stopwatch:
    script = whole_game(game)
    start = script.middle(0.25)
    with sitting(browser, server, screen, motion=True, stepByStep=True) as player:
        player.start_from_record(script.record(start))
        if screen == "phone":
            # It may be zooming in on the pawn, and a tap would miss.
            player.page.evaluate(SETTLE)
        player.hand = watch = Stopwatch(player.hand)
        for move in script.moves(start):
            if len(watch.clock) < taps and not move.startswith("draw "):
                player.play(move)
    return watch


def weigh(browser: Browser, server: Server, screen: str, game: str) -> tuple[float, float]:
    """Kilobytes on the wire with nothing cached: the shelf, then all the way to the table."""
    with sitting(browser, server, screen) as player:
        page = player.page
        requests: list[Request] = []
        page.on("request", lambda request: requests.append(request))

        def since_last_time(selector: str) -> float:
            page.wait_for_selector(selector, state="attached")
            page.evaluate("document.fonts.ready")
            sizes = [request.sizes() for request in requests]
            requests.clear()
            return sum(s["responseHeadersSize"] + s["responseBodySize"] for s in sizes) / 1000

        page.goto("/", wait_until="networkidle")
        shelf = since_last_time("[data-game]")
        page.locator(f'a[href="/new/{game}"]').click()
        player.control("start").click()
        return shelf, since_last_time("main[data-ready]")


def spread(times: list[float]) -> tuple[float, float]:
    """The median and the 95th percentile."""
    return statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES.names, action="append")
    parser.add_argument("--screen", choices=SCREENS, default="desktop")
    parser.add_argument("--taps", type=int, default=60)
    asked = parser.parse_args()

    table = Table("Game", "Taps", "First", "Median", "95%", "CPU", "CPU 95%", "Shelf", "Game adds")
    table.caption = f"In ms and KB. The budget is {SLOWEST_MS} ms a tap, {HEAVIEST_KB} KB a screen."
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium() as browser,
    ):
        for game in asked.game or GAMES.names:
            weights = weigh(browser, server, asked.screen, game)
            watch = time_taps(browser, server, asked.screen, game, asked.taps)
            figures = [len(watch.clock), watch.clock[0], *spread(watch.clock), *spread(watch.cpu)]
            table.add_row(game, *(f"{figure:.0f}" for figure in [*figures, *weights]))
    Console().print(table)


if __name__ == "__main__":
    main()
