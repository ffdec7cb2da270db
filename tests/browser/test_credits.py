"""The credits, and the licences that go with the built page."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.test_access import audit

PACKAGE = Path(__file__).parents[2] / "web" / "package.json"
SITE_ONLY = {"comlink", "idb", "nanotar"}
BUILD_TOOLS = {"vite", "lightningcss", "@sveltejs/vite-plugin-svelte"}


def test_the_shelf_says_it_is_unofficial_and_leads_to_the_credits(player: Player) -> None:
    page = player.page
    page.goto("/")
    expect(page.locator("footer")).to_contain_text("unofficial")
    player.control("credits").click()
    for name in ("Matt Leacock", "Julian Courtland-Smith", "GeoNames", "Fraunces", "Lucide"):
        expect(page.locator("article")).to_contain_text(name)
    audit(player)
    with page.context.expect_page() as opened:
        player.control("licences").click()
    expect(opened.value.locator("body")).to_contain_text("SIL OPEN FONT LICENSE")


def test_every_bundled_package_ships_its_licence(player: Player) -> None:
    sections = player.page.request.get("/licenses.txt").text().split("\n## ")[1:]
    texts = {section.split()[0]: section.partition("\n")[2].strip() for section in sections}
    assert (
        json.loads(PACKAGE.read_text())["dependencies"].keys() - BUILD_TOOLS - SITE_ONLY
        <= texts.keys()
    )
    assert [name for name, text in texts.items() if not text] == ["@fluent/bundle"]
    assert "Apache License" in player.page.request.get("/apache-2.0.txt").text()
