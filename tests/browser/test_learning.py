"""The guided games and the rules pages, from the shelf."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.learner import Learner
from tests.browser.player import Player
from tests.browser.test_access import audit
from tests.invariants.playing import GAMES
from tests.lessons import LESSONS, learning_words

every_game = pytest.mark.parametrize("game", GAMES)

ISLAND = LESSONS["island"]["steps"]


@every_game
@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_following_the_arrow_wins_and_leads_to_a_real_game(player: Player, game: str) -> None:
    learner = Learner(player)
    learner.start_from_shelf(game)
    for step in LESSONS[game]["steps"]:
        if "show" in step:
            expect(player.page.locator("[data-pointer]")).to_have_count(len(step["show"]))
        learner.follow(step)
    expect(player.page.locator("[data-ending] .won")).to_be_visible()
    player.page.get_by_role("link", name="Play a real game").click()
    expect(player.control("start")).to_be_visible()


# Atlantis has a rival, who must wait for each move to be shown.
@pytest.mark.parametrize(("game", "speed"), [("island", "instant"), ("atlantis", "fast")])
@pytest.mark.parametrize("step_by_step", [True])
def test_enter_alone_wins_whatever_the_settings(player: Player, game: str) -> None:
    learner = Learner(player)
    learner.start_from_shelf(game)
    player.control("next").focus()
    for step in LESSONS[game]["steps"]:
        learner.follow(step, keyboard=True)
    expect(player.page.locator("[data-ending] .won")).to_be_visible()


def test_only_the_move_asked_for_is_lit(player: Player) -> None:
    learner = Learner(player)
    learner.start_from_shelf("island")
    player.thing("tile:lost_lagoon").click(force=True, position={"x": 20, "y": 100})
    expect(player.popup).to_contain_text("Nothing to play just yet")
    for step in ISLAND[:2]:
        learner.follow(step)
    expect(player.page.locator("[data-lit]")).to_have_attribute("data-pick", "tile:lost_lagoon")
    # A legal move, in a real game.
    player.thing("tile:iron_gate").click(force=True)
    expect(player.popup).to_contain_text("follow the pink arrow")


def test_a_lesson_survives_a_reload_and_undo_and_can_be_left(player: Player) -> None:
    learner, page = Learner(player), player.page
    learner.start_from_shelf("island")
    for step in ISLAND[:7]:
        learner.follow(step)
    page.reload()
    expect(player.prompt).to_contain_text("Misty Marsh")
    player.control("undo").click()
    expect(player.prompt).to_contain_text("That was your third action")
    page.reload()
    expect(player.prompt).to_contain_text("That was your third action")
    learner.follow(ISLAND[5])
    expect(player.prompt).to_contain_text("has found Sandbags")

    page.get_by_role("link", name="All games").click()
    expect(page.locator('a[href="/learn/island"]')).to_be_visible()
    expect(player.control("delete")).to_have_count(0)
    page.locator('a[href="/new/island"]').click()
    expect(player.control("start")).to_be_visible()
    page.get_by_role("link", name="Learn to play").click()
    expect(player.prompt).to_contain_text("Welcome")


@every_game
def test_axe_finds_nothing_in_a_lesson(player: Player, game: str) -> None:
    learner = Learner(player)
    learner.start_from_shelf(game)
    for step in LESSONS[game]["steps"][:2]:
        learner.follow(step)
    audit(player)


@every_game
def test_the_rules_page_shows_all_its_words(player: Player, game: str) -> None:
    player.page.goto("/")
    player.page.locator(f'a[href="/rules/{game}"]').click()
    rules = player.page.locator("[data-rules]")
    expect(rules.get_by_role("heading", name="The goal")).to_be_visible()
    shown = rules.text_content() or ""
    source = learning_words(game, "en").partition("## The rules")[2]
    lines = [re.sub(r"^\S+ = ?", "", line.strip()) for line in source.splitlines()]
    # Around the numbers in force, and but for the forms that other numbers would take.
    lines = [line.removeprefix("*[other] ") for line in lines if not line.startswith(("[", "#"))]
    pieces = [piece.strip() for line in lines for piece in re.split(r"\{ \$\w+ (?:->|\})|\}", line)]
    assert [piece for piece in pieces if piece not in shown] == []
    audit(player)


@pytest.mark.parametrize("screen", ["phone"])
def test_the_rules_open_over_the_table(player: Player) -> None:
    player.start_from_shelf("island", seed=1)
    address = player.page.url
    player.choose("goal")
    player.control("rules").click()
    player.page.get_by_role("button", name="The roles").click()
    expect(player.page.get_by_role("heading", name="Diver", level=3).last).to_be_in_viewport()
    player.control("close-rules").click()
    player.control("understood").click()
    expect(player.page.locator("dialog")).to_have_count(0)
    assert player.page.url == address


@pytest.mark.parametrize("screen", ["phone"])
def test_a_lesson_on_a_phone_counts_the_actions(player: Player) -> None:
    learner = Learner(player)
    learner.start_from_shelf("pandemic")
    expect(player.page.locator("[data-actions]")).to_have_text("4 actions left")
    for step in LESSONS["pandemic"]["steps"][:3]:
        learner.follow(step)
    expect(player.page.locator("[data-actions]")).to_have_text("3 actions left")
