"""A seat and a table outlive a lost answer, a cleared browser and a dead network."""

import re

from playwright.sync_api import Browser, Route, expect

from tests.browser.player import Player
from tests.browser.serving import Server
from tests.browser.sitting import sitting
from tests.browser.test_together import GUIDE, NAVIGATOR, manage, pair


def test_the_owners_link_finds_a_table_from_a_new_browser(
    player: Player, browser: Browser, server: Server
) -> None:
    table = player.hold_table(game="island", seed=6)
    secret = re.findall(r"/owner#([\w-]+)", server.output.read_text())[-1]
    with sitting(browser, server, "phone", speed="instant") as owner:
        owner.page.goto("/")
        expect(owner.page.locator("[data-game]").first).to_be_visible()
        expect(owner.page.locator("[data-table]")).to_have_count(0)
        owner.page.goto(f"/owner#{secret}")
        owner.page.locator(f'[data-table="{table}"] a.table').click()
        owner.control("understood").click()
        owner.play("p1 move cave_of_embers")
        assert secret not in owner.page.url


def test_a_seat_outlives_the_pages_storage(player: Player) -> None:
    player.start_from_shelf("island", seed=6)
    table = player.view()["id"]
    with player.page.expect_response("**/api/browser/keys"):
        player.page.goto("/")
    player.page.evaluate("localStorage.removeItem('rescapes.tables')")
    player.page.reload()
    player.page.locator(f'[data-table="{table}"] a.table').click()
    player.control("understood").click()
    player.play("p1 move cave_of_embers")


def test_the_host_reaches_a_phone_though_the_answer_is_lost(
    player: Player, browser: Browser, server: Server
) -> None:
    def lose_the_answer(route: Route) -> None:
        route.fetch()
        route.abort()

    with (
        sitting(browser, server, "desktop", speed="instant") as guest,
        sitting(browser, server, "phone", speed="instant") as phone,
    ):
        pair(player, guest, NAVIGATOR)
        manage(player, "p1", "personal-link")
        phone.page.route("**/take", lose_the_answer, times=1)
        phone.page.goto(player.page.get_by_role("textbox", name="Personal link").input_value())
        phone.control("claim").click()
        expect(phone.control("end")).to_have_attribute("data-lit", "")
        assert phone.view()["host"] == phone.view()["seats"][0]["person"]
        phone.problems.clear()  # The browser reports the lost answer.


def test_stop_at_draws_outlives_a_reload(player: Player) -> None:
    player.start_from_position({"game": "island", "turn": 3})
    with player.page.expect_response("**/hold"):
        player.control("hold").click()
    player.page.reload()
    expect(player.control("hold")).to_have_attribute("aria-pressed", "true")
    expect(player.page.locator("main[data-ready]")).to_be_attached()
    assert player.view()["holding"] == [0]


def test_a_guest_is_told_of_a_bot_in_their_seat_and_the_asker_that_the_request_lapsed(
    player: Player, browser: Browser, server: Server
) -> None:
    with sitting(browser, server, "phone", speed="instant") as guest:
        pair(player, guest, NAVIGATOR)
        player.propose(GUIDE)
        expect(guest.control("allow")).to_be_visible()
        table = player.view()["id"]
        token = {"Authorization": f"Bearer {player.tokens[table]}"}
        player.page.request.put(
            f"/api/tables/{table}/seats/1", data={"kind": "casual"}, headers=token
        )
        expect(guest.page.locator("[data-notice]")).to_contain_text("A bot is playing in your")
        expect(player.page.locator("[data-notice]")).to_contain_text("your move wasn")
