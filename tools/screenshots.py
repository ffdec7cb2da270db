"""Takes the pictures in docs/images: the shelf, and each board in mid-game."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from rescapes.games import GAMES
from tests.browser.scripts import whole_game
from tests.browser.serving import Server
from tests.browser.sitting import chromium, sitting

IMAGES = Path(__file__).parents[1] / "docs" / "images"
LARGEST = 250_000
# Far enough for the board to show damage, and early enough for it to be whole.
SHARE_PLAYED = 0.4


def photograph(page: Page, name: str) -> None:
    page.wait_for_load_state("networkidle")
    page.evaluate("document.fonts.ready")
    # Playwright's own screenshots can't be WebP.
    camera = page.context.new_cdp_session(page)
    for quality in range(90, 0, -10):
        shot = camera.send("Page.captureScreenshot", {"format": "webp", "quality": quality})
        picture = base64.b64decode(shot["data"])
        if len(picture) < LARGEST:
            break
    path = IMAGES / f"{name}.webp"
    path.write_bytes(picture)
    print(f"{path.name}: {len(picture) // 1000} KB")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium() as browser,
        sitting(browser, server, "desktop") as player,
    ):
        player.page.goto("/")
        player.page.wait_for_selector("[data-game]")
        photograph(player.page, "shelf")
        player.page.goto("/school")
        player.page.wait_for_selector("[data-class]")
        photograph(player.page, "school")
        for game in GAMES.names:
            script = whole_game(game)
            player.start_from_record(script.record(script.middle(SHARE_PLAYED)))
            photograph(player.page, game)


if __name__ == "__main__":
    main()
