"""Each game to its end on the static site, with its host gone. These take several minutes."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.scripts import whole_game
from tests.browser.sitting import SCREENS, chromium
from tests.invariants.playing import GAMES
from tests.site.hosting import WebHost, visiting

pytestmark = pytest.mark.long


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def offline(request):
    if request.param == "chromium":
        with chromium() as browser:
            yield from kept_in(browser)
        return
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "These tests need Firefox"
    with sync_playwright() as playwright:
        # This channel drives an ordinary Firefox, through WebDriver BiDi.
        yield from kept_in(
            playwright.firefox.launch(channel="moz-firefox", executable_path=program)
        )


def kept_in(browser):
    with WebHost() as host, browser.new_context(viewport=SCREENS["desktop"]) as context:
        with visiting(context, host) as player:
            player.wait_until_kept()
        host.go_offline()
        yield context, host


@pytest.mark.parametrize("game", GAMES)
def test_a_seeded_game_is_played_to_its_end(offline, game):
    script = whole_game(game)
    start = script.first_decision()
    with visiting(*offline) as player:
        player.start_from_record(script.record(start))
        player.follow([move for move in script.moves(start) if not move.startswith("draw ")])
        expect(player.page.locator("[data-ending]")).to_be_visible()
        assert player.view()["position"] == script.game.state.position()
