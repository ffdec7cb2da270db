"""What a table does whatever the game, tried on the Island."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import Route, expect

import rescapes
from tests.browser.player import Player
from tests.browser.scripts import whole_game
from tests.browser.serving import Server

# The Engineer starts, and can walk to the Cave of Embers.
SEED = 6
STEP = "p1 move cave_of_embers"


def test_undo_goes_back_to_the_last_draw_and_no_further(player: Player) -> None:
    player.start_from_shelf("island", SEED)
    before = player.view()["position"]
    player.play(STEP)
    expect(player.log).to_contain_text("goes to the Cave of Embers")

    player.undo()
    assert player.view()["position"] == before
    expect(player.log).not_to_contain_text("goes to the Cave of Embers")
    expect(player.prompt).to_contain_text("3 actions")

    player.play(STEP)
    player.play("p1 end")
    player.close_windows()
    expect(player.control("undo")).to_be_disabled()


def test_the_language_changes_in_mid_game_and_is_remembered(player: Player) -> None:
    player.start_from_shelf("island", SEED)
    player.play(STEP)
    player.control("settings").click()
    player.page.get_by_text("Français").click()
    player.control("close").click()
    expect(player.log).to_contain_text("L\u2019Ingénieur va à la Caverne du Brasier.")
    expect(player.thing("tile:coral_palace")).to_contain_text("Palais de Corail")

    player.page.reload()
    expect(player.control("end")).to_contain_text("Fin du tour")


def test_a_game_goes_on_after_the_server_is_killed(player: Player, server: Server) -> None:
    player.start_from_shelf("island", SEED)
    player.play(STEP)
    before = player.view()["position"]

    server.kill()
    try:
        expect(player.prompt).to_contain_text("Reconnecting")
    finally:
        server.start()
    expect(player.prompt).to_contain_text("2 actions")
    assert player.view()["position"] == before
    player.play("p1 shore_up lost_lagoon")
    expect(player.log).to_contain_text("shores up the Lost Lagoon")

    # Chromium itself reports each attempt to reach the server while it was down.
    player.problems[:] = [said for said in player.problems if "ERR_CONNECTION" not in said]


def test_a_page_follows_a_database_restored_from_a_backup(player: Player, server: Server) -> None:
    player.start_from_shelf("island", SEED)
    with closing(sqlite3.connect(server.database)) as live, closing(sqlite3.connect("")) as backup:
        live.backup(backup)
        player.play(STEP)
        server.kill()
        backup.backup(live)
    server.start()
    expect(player.prompt).to_contain_text("3 actions")
    player.problems[:] = [said for said in player.problems if "ERR_CONNECTION" not in said]


def test_a_page_says_that_its_table_is_damaged(player: Player, server: Server) -> None:
    player.start_from_shelf("island", SEED)
    with closing(sqlite3.connect(server.database)) as live, live:
        live.execute("UPDATE tables SET progress = '7' WHERE id = ?", [player.view()["id"]])
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(player.page.get_by_role("alert")).to_have_text("This saved game is damaged.")
    player.problems[:] = [said for said in player.problems if "410" not in said]


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_the_table_fits_the_screen(player: Player) -> None:
    player.start_from_shelf("island", SEED)
    tiles = player.page.locator('[data-pick^="tile:"]')
    expect(tiles).to_have_count(24)
    for thing in [*tiles.all(), player.prompt, player.control("end")]:
        expect(thing).to_be_in_viewport(ratio=0.99)


def test_the_goal_card_opens_again(player: Player) -> None:
    player.start_from_shelf("island", SEED)
    player.control("goal").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("play a Helicopter Lift")


def test_a_watcher_is_told_why_nothing_is_lit(player: Player) -> None:
    player.start_from_shelf("island", SEED)
    player.page.evaluate("localStorage.removeItem('rescapes.tables')")
    player.page.context.clear_cookies()
    player.page.reload()
    player.control("understood").click()
    expect(player.prompt).to_contain_text("You are watching")
    player.thing("tile:coral_palace").click(force=True)
    expect(player.popup).to_contain_text("You are watching")


def test_the_shelf_leaves_out_a_game_with_no_board(player: Player) -> None:
    def add_a_game(route: Route) -> None:
        catalogue = route.fetch().json()
        catalogue["games"].append({**catalogue["games"][0], "name": "chess"})
        route.fulfill(json=catalogue)

    player.page.route("**/api/games", add_a_game)
    player.page.goto("/")
    expect(player.page.locator('a[href="/new/island"]')).to_be_visible()
    expect(player.page.locator('a[href="/new/chess"]')).to_have_count(0)


@pytest.mark.parametrize("is_over", [False, True])
def test_the_record_is_downloaded_at_the_table(player: Player, is_over: bool) -> None:
    script = whole_game("island")
    player.start_from_record(script.record(len(script.states) if is_over else script.middle()))
    if not is_over:
        player.control("settings").click()
    with player.page.expect_download() as download:
        player.control("download").click()
    assert download.value.suggested_filename.endswith(".rescapes")
    assert rescapes.load(download.value.path()).state.position() == player.view()["position"]


@pytest.mark.parametrize("screen", ["phone"])
def test_the_hold_button_shows_its_words_on_a_phone(player: Player) -> None:
    player.start_from_shelf("island", SEED)
    expect(player.control("hold")).to_have_text("Stop at draws")
    expect(player.control("hold").locator(".unseen")).to_have_count(0)
