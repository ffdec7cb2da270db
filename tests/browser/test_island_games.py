"""Whole games, from the shelf to the end scene, by clicking alone."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import rescapes
from tests.browser.player import Player

WIN = Path(__file__).parents[1] / "records" / "island-escaped.rescapes"


def test_a_game_is_won(player: Player) -> None:
    won = rescapes.load(WIN)
    assert won.dealer is not None
    player.start_from_shelf("island", won.dealer.seed)
    for move in re.findall(r"^p\d .+", WIN.read_text(), re.MULTILINE):
        player.close_windows()
        player.play(move)

    ending = player.page.locator('[data-ending="escaped"]')
    expect(ending).to_contain_text("You got away!")
    expect(ending).to_contain_text("4/4")
    assert player.view()["position"] == won.state.position()


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_a_team_that_does_nothing_loses(player: Player) -> None:
    player.start_from_shelf("island", seed=1)
    idle_first = {"continue": 0, "end": 0, "swim": 0, "discard": 0}
    while offers := player.view()["moves"]:
        player.play(min(offers, key=lambda offer: idle_first.get(offer["verb"], 1))["text"])

    reason = player.view()["outcome"]["reason"]
    expect(player.page.locator(f'[data-ending="{reason}"]')).to_contain_text("Defeat")
    player.control("see-board").click()
    expect(player.page.get_by_role("button", name=": sunk.").first).to_be_visible()
