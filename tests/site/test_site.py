"""The static site in Chromium, served from a folder by a host that knows nothing of it."""

import json
import re
import shutil
import time
from urllib.parse import urljoin

from playwright.sync_api import expect

import rescapes
from tests.browser.scripts import whole_game
from tests.browser.test_school import STORED
from tests.site.hosting import FOLDER, SITE, WebHost, visiting
from tools.site.__main__ import list_files

ISLAND = {"game": "island", "turn": 3, "roles": ["pilot", "diver"]}
FLIGHT = "p1 fly watchtower"


def test_after_one_visit_a_bot_and_the_coach_play_offline(player, host):
    player.wait_until_kept()
    host.go_offline()
    player.open_shelf()
    player.page.locator('a[href$="?/new/pandemic"]').click()
    expect(player.page.locator("[data-needs-server]")).to_be_visible()
    # A fixed deal, in which the bot can't fill the person's hand and no chain of outbreaks ends it.
    options = {"players": 2, "roles": ["medic", "scientist"], "first": "p2"}
    player.page.goto(f"{host.url}?/deal/pandemic#seed=1&options={json.dumps(options)}")
    player.page.get_by_text("Play with bots").click()
    player.control("start").click()
    player.control("understood").click()
    player.page.reload()
    deadline = time.monotonic() + 120
    # Whichever is on offer: the bot may ask for consent at any moment.
    picks = [f'[data-pick="{pick}"][data-lit]' for pick in ("end", "continue")]
    controls = [f'[data-control="{name}"]' for name in ("understood", "confirm", "always")]
    while (view := player.view())["turn"] < 4:
        assert time.monotonic() < deadline, view["prompt"]
        any(map(player.hand.press, [*controls, *picks]))
    assert [seat["kind"] for seat in view["seats"]] == ["human", "expert"]
    while not player.hand.press('[data-control="coach"]'):
        assert time.monotonic() < deadline
        any(map(player.hand.press, controls))
    while not player.page.locator("[data-planned]").count():
        assert time.monotonic() < deadline
        player.allow()
        assert not player.problems
    expect(player.page.locator("[data-chance]")).to_contain_text("%")


def test_the_shelf_needs_no_engine(player, context):
    player.start_from_position(ISLAND)
    context.route("**/*.{wasm,bin}", lambda route: None)
    player.open_shelf()
    expect(player.page.locator("[data-table]")).to_have_count(1)
    expect(player.page.locator("[data-loading]")).to_be_visible()


def test_two_tabs_keep_to_one_game(player, context, host):
    player.start_from_position(ISLAND)
    with visiting(context, host) as other:
        other.page.goto(player.page.url)
        other.page.wait_for_selector("main[data-ready]")
        player.play(FLIGHT)
        expect(other.log).to_contain_text("Watchtower")
        other.undo()
        expect(player.prompt).to_contain_text("3 actions")


def test_a_file_takes_the_shelf_to_another_browser(player, browser, host, tmp_path):
    player.start_from_position(ISLAND)
    player.play(FLIGHT)
    played = player.view()
    player.open_shelf()
    with player.page.expect_download() as download:
        player.control("save-shelf").click()
    download.value.save_as(saved := tmp_path / "shelf.json")
    (damaged := tmp_path / "damaged.json").write_text(saved.read_text()[:-20])
    with browser.new_context() as context, visiting(context, host) as other:
        other.open_shelf()
        for file, answer in (damaged, "damaged"), (saved, "1 game was"), (saved, "already had"):
            other.page.locator("[data-keeping] input").set_input_files(file)
            expect(other.page.locator("[data-keeping]")).to_contain_text(answer)
        other.page.locator("[data-table] a.table").click()
        other.page.wait_for_selector("main[data-ready]")
        assert other.view()["position"] == played["position"]
        other.undo()


def test_a_full_store_keeps_the_move_off_the_board_and_offers_the_record(player):
    player.start_from_position(ISLAND)
    worker = next(worker for worker in player.page.workers if "tables" in worker.url)
    full = "() => { throw new DOMException('', 'QuotaExceededError') }"
    worker.evaluate(f"IDBObjectStore.prototype.put = {full}; 0")
    player.propose(FLIGHT)
    expect(player.popup).to_contain_text("no room left")
    expect(player.prompt).to_contain_text("3 actions")
    with player.page.expect_download() as download:
        player.control("download").click()
    assert rescapes.load(download.value.path()).state.position() == player.view()["position"]


def test_a_link_holds_a_game_or_a_position(player):
    player.page.goto(f"{player.url}?/open#position={json.dumps(ISLAND)}")
    player.page.wait_for_selector("main[data-ready]")
    player.play(FLIGHT)
    first = player.view()
    player.control("settings").click()
    player.control("share").click()
    link = player.page.locator("[data-link]").input_value()
    player.page.goto(link)
    expect(player.prompt).to_contain_text("2 actions")
    assert player.view()["id"] != first["id"]
    assert player.view()["position"] == first["position"]
    player.page.goto(link[:-20])
    expect(player.page.get_by_role("alert")).to_contain_text("incomplete")


def test_a_finished_game_is_reviewed_and_its_deal_played_again(player):
    script = whole_game("pandemic")
    player.start_from_record(script.record(len(script.states)))
    expect(player.page.locator("[data-expert]")).to_contain_text(re.compile("expert (won|lost)"))
    player.control("review").click()
    player.control("branch").click()
    expect(player.page).to_have_url(re.compile(r"\?/t/"))


def test_an_update_waits_until_the_game_is_closed(context, tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site")
    release = "document.querySelector('meta[name=release]')?.content"
    with WebHost(site) as host:
        with visiting(context, host) as player:
            player.wait_until_kept()
            player.start_from_position(ISLAND)
            page = site / "index.html"
            page.write_text(
                page.read_text().replace("<title>", '<meta name="release" content="2"><title>')
            )
            list_files(site)
            player.page.evaluate(UPDATE)
            player.page.reload()
            player.page.wait_for_selector("main[data-ready]")
            player.play(FLIGHT)
            assert player.page.evaluate(release) is None
        with context.new_page() as outside:
            outside.goto(urljoin(host.url, "/"))
            outside.evaluate(TAKEN_OVER)
        with visiting(context, host) as player:
            player.open_shelf()
            assert player.page.evaluate(release) == "2"
            expect(player.page.locator("[data-table]")).to_have_count(1)


UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
}"""
TAKEN_OVER = """async () => {
  const [registration] = await navigator.serviceWorker.getRegistrations();
  while (registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
}"""


def test_one_visit_keeps_every_file_and_puzzles_then_work_offline(player, host):
    player.wait_until_kept()
    files = {path.relative_to(SITE).as_posix() for path in SITE.rglob("*") if path.is_file()}
    assert files <= {path.removeprefix(FOLDER) for path in host.asked}
    host.go_offline()
    puzzle = rescapes.puzzles("pandemic")[0]
    player.page.goto(f"{host.url}?/puzzle/{puzzle.id}")
    player.solve(puzzle.solution)
    expect(player.page.locator('[data-card="right"]')).to_be_visible()
    player.open_shelf()
    expect(player.page.locator("[data-table]")).to_have_count(0)


def test_the_shelf_of_each_released_form_is_restored(player):
    player.open_shelf()
    player.page.locator("[data-keeping] input").set_input_files(STORED)
    player.control("school").click()
    expect(player.control("drills")).to_be_visible()
    player.open_shelf()
    player.page.locator("[data-table] a.table").click()
    expect(player.log).to_contain_text("Watchtower")
    player.undo()
    expect(player.prompt).to_contain_text("3 actions")
