"""A doubled tap, click or key is one move. `test_games` plays whole games that way."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.doubling import ALL_HANDS, ANSWERED, DELIBERATE_MS, QUICK_MS, Twice, played
from tests.browser.player import Player
from tests.browser.test_coach import LANDING_NEXT

# The slow pair shows that the second press does land on another move.
quick_and_slow = pytest.mark.parametrize(("pause", "moves"), [(QUICK_MS, 1), (DELIBERATE_MS, 2)])


@quick_and_slow
@pytest.mark.parametrize(("screen", "by"), ALL_HANDS[:2])
def test_a_step_in_the_desert_is_no_excavation(
    player: Player, by: str, pause: int, moves: int
) -> None:
    pawns = {"p1": "a1", "p2": "e5"}
    player.start_from_position({"game": "desert", "turn": 3, "pawns": pawns, "sand": {}})
    before = player.view()["version"]
    Twice(player, by, pause).press('[data-pick="tile:a2"][data-lit]')
    assert player.view()["version"] == before + moves


@quick_and_slow
def test_enter_ends_one_turn(player: Player, pause: int, moves: int) -> None:
    # At a practice table, no question stands in the way.
    deck = [["fire"], ["wind"], ["earth"], ["ocean"]]
    player.start_from_position({"game": "island", "turn": 3, "treasure_deck": deck}, practice=True)
    Twice(player, "keyboard", pause).press('[data-pick="end"][data-lit]')
    assert player.view()["turn"] == 3 + moves


@quick_and_slow
@pytest.mark.parametrize(("screen", "by"), ALL_HANDS[:2])
def test_one_card_is_entered_beside_the_box(
    player: Player, by: str, pause: int, moves: int
) -> None:
    position = '{"turn": 3, "phase": "flood", "draws": 2}'
    player.start_from_record(f"rescapes 1\ngame island\nposition {position}\n", by_hand=True)
    assert Twice(player, by, pause).press("[data-card]")
    assert len(played(player)) == moves


@pytest.mark.parametrize(("screen", "by"), ALL_HANDS)
def test_play_from_here_opens_one_table(player: Player, by: str) -> None:
    player.start_from_position(LANDING_NEXT)
    player.play("p1 end")
    player.control("review").click()
    expect(player.control("branch")).to_be_enabled()
    page, opened = player.page, []
    page.evaluate("window.isReview = true")
    # The answer is held back, so that the second press finds the button still there.
    page.route("**/api/tables", lambda route: opened.append(route))
    assert Twice(player, by).press('[data-control="branch"]')
    while not opened:
        page.evaluate(ANSWERED, DELIBERATE_MS)
    opened[0].continue_()
    page.wait_for_url(re.compile("/t/"))
    assert len(opened) == 1
