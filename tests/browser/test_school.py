"""Puzzles, drills, the teaching game, the editor, the club's day and slow games."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import Locator, expect

import rescapes
from tests.browser.player import Player
from tests.browser.test_access import audit
from tests.browser.test_coach import both_screens, open_coach
from tests.browser.test_together import NAVIGATOR, Arrive, arrive, pair
from tests.invariants.playing import GAMES
from tests.school.test_rollouts import END, LANDING_NEXT, SHORE_UP

__all__ = ["arrive"]

STORED = Path(__file__).parents[1] / "promises" / "shelf-1.json"


def card(player: Player, name: str) -> Locator:
    return player.page.locator(f'[data-card="{name}"]')


def progress(player: Player) -> dict:
    return json.loads(player.page.evaluate("localStorage.getItem('rescapes.school')"))


@both_screens
@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_is_solved_and_the_next_one_follows(player: Player, game: str) -> None:
    player.page.add_init_script("Math.random = () => 0.5")  # It picks the puzzle.
    player.page.goto("/")
    player.control("school").click()
    player.page.locator(f'[data-class="{game}"] [data-control="puzzles"]').click()
    player.page.wait_for_url(re.compile(f"/puzzle/{game}-"))
    [puzzle] = [each for each in rescapes.puzzles(game) if player.page.url.endswith(each.id)]
    player.solve(puzzle.solution)
    expect(card(player, "right")).to_contain_text("estimated by a model")
    audit(player, "dialog[open]")
    assert progress(player)["ratings"][game]["rating"] > 1000
    player.control("go-on").click()
    expect(player.page).to_have_url(re.compile(f"/puzzle/(?!{puzzle.id}){game}-"))


@both_screens
def test_a_missed_puzzle_comes_back_as_a_drill(player: Player) -> None:
    puzzle = next(each for each in rescapes.puzzles("island") if each.theme == "stop_loss")
    player.page.goto(f"/puzzle/{puzzle.id}")
    player.solve([puzzle.solution[0], puzzle.solution[-1]])
    expect(card(player, "wrong")).to_contain_text(re.compile(r"still have a \d+% risk"))
    expect(player.page.locator("[data-solution]")).to_have_count(0)
    player.control("try-again").click()
    player.until(
        "(version) => document.querySelector(`[data-ready][data-version='${version}']`)", 3
    )
    assert player.view()["position"] == puzzle.position
    player.solve(puzzle.solution)
    expect(card(player, "right")).to_be_visible()
    assert progress(player)["ratings"]["island"]["rating"] < 1000

    card(player, "right").get_by_role("link", name="The school").click()
    audit(player)
    player.control("drills").click()
    player.page.wait_for_url(f"**/drill/{puzzle.id}")
    player.solve(puzzle.solution)
    player.control("go-on").click()
    expect(player.page.locator("[data-studying]")).to_contain_text("Your next drill")


def test_no_card_is_drawn_in_the_middle_of_a_solution(player: Player) -> None:
    puzzle = next(each for each in rescapes.puzzles("island") if each.id == "island-ffb19d")
    player.page.goto(f"/puzzle/{puzzle.id}")
    player.solve(puzzle.solution)
    expect(card(player, "right")).to_be_visible()


def test_the_puzzle_of_the_day_is_everybodys(player: Player, arrive: Arrive) -> None:
    other = arrive("phone")
    for person in player, other:
        person.fix_the_day()
        person.page.goto("/puzzle/today")
        person.page.wait_for_selector("main[data-ready]", state="attached")
    assert player.page.url == other.page.url


@both_screens
def test_a_teaching_game_stops_a_costly_move_before_the_draw(player: Player) -> None:
    player.start_from_position(LANDING_NEXT)
    open_coach(player)
    player.page.locator('[name="teaching"]').select_option("10")
    player.page.reload()
    player.solve(["p1 fly watchtower", END])
    expect(card(player, "teacher").locator("[data-why]")).to_contain_text("risk of losing")
    assert player.view()["position"]["phase"] == "actions"
    player.control("try-again").click()
    expect(player.prompt).to_contain_text("3 actions")
    player.solve([END])
    player.control("play-anyway").click()
    expect(player.page.locator("[data-ending]")).to_be_visible()


def test_a_teaching_game_lets_the_coachs_own_plan_through(player: Player) -> None:
    player.fix_the_deal(1)
    player.page.goto("/school")
    player.page.locator('[data-class="pandemic"] [data-control="teach"]').click()
    player.control("start").click()
    player.control("understood").click()
    with player.page.expect_response("**/verdict"):
        while (view := player.view())["turn"] == 1:
            player.play(rescapes.advise(rescapes.from_position(view["position"])).plan[0])
    expect(card(player, "teacher")).to_have_count(0)


def test_a_mistake_is_tried_again_confirmed_and_drilled(player: Player) -> None:
    player.start_from_position(LANDING_NEXT)
    player.play(END)
    player.control("review").click()
    expect(player.page.locator("[data-grade]")).to_contain_text("beginner")
    expect(player.page.locator("[data-better]")).to_have_count(0)
    player.control("try-again").click()
    player.page.wait_for_url(re.compile("/retry/"))
    player.solve([END])
    player.control("show-answer").click()
    expect(player.page.locator("[data-solution]")).to_contain_text("shores up Fools")
    player.control("rollout").click()
    expect(player.page.locator("[data-rollouts]")).to_contain_text("of 400 games")

    player.page.goto("/school")
    expect(player.page.locator('[data-commonest="upkeep"]')).to_be_visible()
    expect(player.control("drills")).to_contain_text("1 drill", timeout=120_000)
    [drill] = progress(player)["drills"].values()
    assert SHORE_UP in drill["problem"]["solution"]
    player.control("drills").click()
    player.page.wait_for_url(re.compile(r"/drill/.*-\d"))
    player.solve(drill["problem"]["solution"])
    expect(card(player, "right")).to_be_visible()


def test_progress_that_was_saved_to_a_file_comes_back(player: Player, tmp_path: Path) -> None:
    player.page.goto("/school")
    player.page.locator('[type="file"]').set_input_files(STORED)
    expect(player.control("drills")).to_contain_text("1 drill")
    with player.page.expect_download() as download:
        player.control("save-shelf").click()
    download.value.save_as(saved := tmp_path / "progress.json")
    assert json.loads(saved.read_text())["school"] == json.loads(STORED.read_text())["school"]


@both_screens
@pytest.mark.parametrize("game", GAMES)
def test_a_position_is_edited_on_the_board_and_then_asked_about(player: Player, game: str) -> None:
    tool, pick, field = {
        "island": ("pawn:p1", "tile:watchtower", "pawns"),
        "desert": ("sand", "tile:b2", "sand"),
        "pandemic": ("stations", "city:paris", "stations"),
        "atlantis": ("sunk", "cell:d4", "sunk"),
    }[game]
    page = player.page
    page.goto(f"/edit/{game}#position=" + json.dumps({"seed": 1}))
    tools = page.locator('[name="tool"]')
    # A name that is missing is a console error.
    for index in range(tools.evaluate("(list) => list.length")):
        tools.select_option(index=index)
    tools.select_option(tool)
    # Each tool's panel gives the board another size, to which a phone then zooms.
    page.evaluate(
        "async () => { for (let n = 10; n--; ) await new Promise(requestAnimationFrame) }"
    )
    with page.expect_response("**/positions") as answer:
        player.touch(pick)
    edited = answer.value.json()["position"]
    assert pick.partition(":")[2] in json.dumps(edited[field])
    tools.select_option("numbers")
    page.get_by_role("button", name="Add").first.click()
    expect(player.popup).to_contain_text("must stay between 0 and")
    player.problems[:] = [said for said in player.problems if "422" not in said]
    audit(player)
    page.reload()
    player.control("ask").click()
    page.wait_for_url(re.compile("/t/"))
    expect(player.control("follow")).to_be_visible()
    assert player.view()["position"] == edited


def test_the_club_sees_a_first_try_and_watches_it_after_playing(
    player: Player, arrive: Arrive
) -> None:
    other = arrive("phone")
    for person, name in (player, "Zoé"), (other, "Léa"):
        person.fix_the_day()
        person.page.goto("/daily/island")
        if person is other:
            expect(other.page.locator("[data-club]")).to_contain_text("Zoé")
            expect(other.control("watch")).to_have_count(0)
        person.page.locator('[name="host"]').fill(name)
        person.control("start").click()
        person.control("understood").click()
        while (view := person.view())["outcome"] is None:
            person.play(view["moves"][-1]["text"])
    expect(other.page.locator("[data-club] li")).to_have_count(2)
    other.page.get_by_role("button", name="Watch the game: Zoé").click()
    expect(other.page.locator("[data-grade]").first).to_contain_text("Zoé")


SPY = """
  window.told = [];
  navigator.setAppBadge = async (count) => (window.badge = count);
  Notification.requestPermission = async () => 'granted';
  ServiceWorkerRegistration.prototype.showNotification = async (title) => told.push(title);
"""
HIDE = """
  Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
"""


def test_a_slow_game_says_whose_turn_it_is(player: Player, arrive: Arrive) -> None:
    guest = pair(player, arrive("phone"), NAVIGATOR)
    guest.page.add_init_script(SPY)
    guest.page.goto("/")
    expect(guest.page.locator("[data-whose]")).to_have_text("Waiting for Léa")
    guest.page.locator('[name="notify"]').check()
    player.play(END)
    player.close_windows()
    guest.page.evaluate(HIDE)
    guest.until("() => told.join() === 'Your turn' && badge === 1")
    guest.page.reload()
    expect(guest.page.locator("[data-whose]")).to_have_text("Your turn")
