"""Measures the static site in Chromium, beside the native build. Run `make site` first."""

import gzip
import inspect
import json
import statistics
import time
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks import thinking
from benchmarks.feel import Stopwatch, spread
from benchmarks.site_memory import megabytes_after_a_hint
from rescapes.games import GAMES
from tests.browser.scripts import whole_game
from tests.browser.sitting import SCREENS, chromium
from tests.site.hosting import FOLDER, SITE, SitePlayer, WebHost, visiting
from tools.site.places import WEB

TAPS, OPENINGS = 25, 5
NANOTAR = WEB / "node_modules" / "nanotar" / "dist" / "index.mjs"

# As `transport/site/python.ts` does it, but in the page.
IN_PYODIDE = """async ([folder, program, nanotar]) => {
  const module = URL.createObjectURL(new Blob([nanotar], { type: 'text/javascript' }));
  const { parseTar } = await import(module);
  const inflated = async (name) => {
    const { body } = await fetch(`${folder}/${name}.bin`);
    return new Response(body.pipeThrough(new DecompressionStream('gzip')));
  };
  const python = await (await import(`${folder}/pyodide.js`)).loadPyodide({
    indexURL: folder,
    createPyodideModule: (await import(`${folder}/pyodide.asm.js`)).default,
    stdLibURL: URL.createObjectURL(await (await inflated('python_stdlib')).blob()),
  });
  for (const name of ['tables', 'thinker']) {
    for (const file of parseTar(await (await inflated(name)).arrayBuffer())) {
      const path = `${python.FS.cwd()}/${file.name}`;
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      python.FS.writeFile(path, file.data ?? '');
    }
  }
  return python.runPython(`${program}\nimport json; json.dumps(measure())`);
}"""


def kilobytes(paths: list[str]) -> int:
    """As a host that compresses with gzip sends them."""
    files = {SITE / (path.removeprefix(FOLDER).partition("?")[0] or "index.html") for path in paths}
    sizes = [min(len(c), len(gzip.compress(c))) for c in map(Path.read_bytes, files)]
    return round(sum(sizes) / 1000)


def downloads(browser: Browser) -> dict[str, int]:
    with WebHost() as host, browser.new_context() as context, visiting(context, host) as player:
        player.open_shelf()
        player.page.evaluate("document.fonts.ready")
        shelf = [p for p in host.asked if "worker" not in p and ("engine-" not in p or "json" in p)]
        player.page.locator('a[href$="/new/island"]').click()
        player.control("start").click()
        player.page.wait_for_selector("main[data-ready]", state="attached", timeout=60_000)
        first = [path for path in host.asked if "thinker" not in path]
        return {"shelf_kb": kilobytes(shelf), "first_game_kb": kilobytes(first)}


def seconds_to_a_move(player: SitePlayer) -> float:
    """From opening a saved game, with everything cached, until a move's result shows."""
    player.start_from_position({"game": "island", "turn": 3, "roles": ["pilot", "diver"]})
    table = player.page.url
    player.page.goto(f"{player.url}buoy.svg")
    began = time.perf_counter()
    player.page.goto(table)
    player.touch("tile:watchtower")
    player.hand.press('[data-move="p1 fly watchtower"]')
    player.until("() => document.querySelector('main').dataset.version === '2'")
    return time.perf_counter() - began


def taps(player: SitePlayer, game: str) -> list[float]:
    script, hand = whole_game(game), player.hand
    start = script.middle(0.25)
    player.start_from_record(script.record(start))
    player.hand = watch = Stopwatch(hand)
    for move in script.moves(start):
        if len(watch.clock) < TAPS and not move.startswith("draw "):
            player.play(move)
    player.hand = hand
    return watch.clock


def playing(browser: Browser) -> dict[str, object]:
    with (
        WebHost() as host,
        browser.new_context(viewport=SCREENS["desktop"]) as context,
        visiting(context, host, speed="normal") as player,
    ):
        player.wait_until_kept()
        openings = [seconds_to_a_move(player) for _ in range(OPENINGS)]
        tapped = {game: round(spread(taps(player, game))[1]) for game in GAMES.names}
    return {"first_move_s": round(statistics.median(openings), 2), "tap_p95_ms": tapped}


def in_webassembly(browser: Browser) -> dict[str, object]:
    (engine,) = SITE.glob("engine-*")
    with WebHost() as host, browser.new_page() as page:
        page.goto(f"{host.url}licenses.txt")
        given = [host.url + engine.name, inspect.getsource(thinking), NANOTAR.read_text()]
        return dict(json.loads(page.evaluate(IN_PYODIDE, given)))


def main() -> None:
    with chromium() as browser:
        print(downloads(browser), playing(browser), sep="\n", flush=True)
        print("WebAssembly", in_webassembly(browser), flush=True)
    print({"memory_mb": megabytes_after_a_hint("pandemic")})
    print("Native", thinking.measure())


if __name__ == "__main__":
    main()
