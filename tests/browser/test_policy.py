"""The other tests fail on any breach of the content security policy, but animate nothing."""

import pytest
from playwright.sync_api import Browser

from tests.browser.player import Player
from tests.browser.scripts import whole_game
from tests.browser.serving import Server
from tests.browser.sitting import sitting
from tests.invariants.playing import GAMES


def test_a_breach_is_noticed(player: Player) -> None:
    player.page.goto("/")
    with player.page.expect_console_message():
        player.page.evaluate("document.body.setAttribute('style', 'color: red')")
    assert "Content Security Policy" in player.problems.pop()


@pytest.mark.parametrize("game", GAMES)
def test_a_board_moves_under_the_policy(browser: Browser, server: Server, game: str) -> None:
    script = whole_game(game)
    start, stop = script.middle(), len(script.states)
    turn = script.states[start].turn
    stop = next((i for i in range(start, stop) if script.states[i].turn > turn), stop)
    with sitting(browser, server, "desktop", motion=True, speed="fast", stepByStep=True) as player:
        player.start_from_record(script.record(start))
        player.control("goal").click()
        player.control("understood").click()
        player.follow([move for move in script.moves(start, stop) if not move.startswith("draw ")])


@pytest.mark.parametrize("path", ["/favicon.ico", "/apple-touch-icon.png"])
def test_the_icons_that_a_browser_asks_for_unbidden_are_there(player: Player, path: str) -> None:
    assert player.page.request.get(path).headers["content-type"].startswith("image/")
