"""Everyone knows who plays, who acted, and what a move would cost."""

import json
import re

from playwright.sync_api import expect

from tests.browser.player import ALWAYS_ALLOW, Player
from tests.browser.scripts import whole_game
from tests.browser.test_coach import LANDING_NEXT

DOWN_THE_LOG = """(line) =>
  line.getBoundingClientRect().y - line.closest('[role=log]').getBoundingClientRect().y"""
FROM_THE_FOOT = """(log) =>
  log.querySelector('p:last-child').getBoundingClientRect().bottom
    - log.getBoundingClientRect().bottom"""


def test_bots_wait_until_the_goal_has_been_read(player: Player) -> None:
    chosen = {"seats": ["random", "human"], "seed": 1}
    player.page.route(
        "**/api/tables",
        lambda route: route.continue_(post_data=json.dumps(route.request.post_data_json | chosen)),
    )
    player.page.goto("/new/island")
    player.control("start").click()
    expect(player.control("understood")).to_be_visible()
    expect(player.page.locator("[data-bot]")).to_have_text(["Bot"])
    expect(player.page.locator("[data-you]")).to_have_text(["You"])
    first = player.view()
    assert first["bots_wait"]
    player.control("understood").click()
    # The bot moves, or asks leave to.
    moved = f'main:not([data-version="{first["version"]}"]), {ALWAYS_ALLOW}'
    expect(player.page.locator(moved).first).to_be_visible()


def test_a_turn_ended_early_asks_first(player: Player) -> None:
    player.start_from_position({"game": "desert", "turn": 3})
    expect(player.page.locator("[data-you]")).to_have_count(0)
    before = player.view()["version"]
    player.touch("end")
    expect(player.popup).to_contain_text("Your unused actions will be lost")
    player.control("dismiss").click()
    assert player.view()["version"] == before


def test_a_bot_asked_for_its_forecast_says_who_will_order_the_cards(player: Player) -> None:
    position = {"game": "pandemic", "turn": 3, "hands": {"p2": ["forecast"]}}
    player.start_from_position(position, seats=["human", "casual"])
    player.touch("card:p2:forecast")
    expect(player.popup).to_contain_text("is a bot, and will order the next 6 infection cards")


def test_the_log_names_the_dispatcher(player: Player) -> None:
    player.start_from_position({"game": "pandemic", "turn": 3, "roles": ["dispatcher", "medic"]})
    player.play("p1 drive miami p2")
    player.play("p1 drive chicago")
    expect(player.log).to_contain_text("The Dispatcher moves the Medic to Miami.")
    expect(player.log).to_contain_text("The Dispatcher goes to Chicago.")


def test_the_log_adds_up_repeats_and_keeps_the_name_of_who_held_the_seat(player: Player) -> None:
    position = {"game": "desert", "turn": 3, "roles": ["explorer", "climber"], "sand": {"a2": 5}}
    player.start_from_position(
        position | {"pawns": {"p1": "a1", "p2": "e5"}}, seats=["open", "human"]
    )
    table, request = player.view()["id"], player.page.request
    url, host = f"/api/tables/{table}", {"Authorization": f"Bearer {player.tokens[table]}"}
    for name, digs in ("Zoé", 3), ("Marc", 1):
        request.put(f"{url}/seats/0", data={"kind": "open"}, headers=host)
        token = request.post(f"{url}/seats/0/take", data={"name": name}).json()["token"]
        for _ in range(digs):
            move = {"version": player.view()["version"], "move": "p1 dig a2"}
            request.post(f"{url}/moves", data=move, headers={"Authorization": f"Bearer {token}"})
    lines = ["Zoé clears 3 sand from a2.", "Marc clears 1 sand from a2."]
    expect(player.log.locator("p", has_text="clears")).to_have_text(lines)
    player.page.reload()
    expect(player.log.locator("p", has_text="clears")).to_have_text(lines)


def test_the_log_follows_the_game_unless_its_reader_has_gone_back(player: Player) -> None:
    script = whole_game("pandemic")
    start = script.middle(0.5)
    player.start_from_record(script.record(start), by_hand=True)
    table = player.view()["id"]

    def rush(turns: int) -> None:
        """Faster than the page can paint."""
        token = {"Authorization": f"Bearer {player.tokens[table]}"}
        view = player.view()
        for _ in range(8 * turns):
            move = {"version": view["version"], "move": view["moves"][-1]["text"]}
            url = f"/api/tables/{table}/moves"
            view = player.page.request.post(url, data=move, headers=token).json()
        expect(player.page.locator("main")).to_have_attribute("data-version", str(view["version"]))

    rush(1)
    assert player.log.evaluate(FROM_THE_FOOT) <= 1
    line = player.log.locator("p").nth(30)
    line.evaluate("(line) => line.scrollIntoView({ block: 'center' })")
    before = line.evaluate(DOWN_THE_LOG)
    rush(1)
    after = line.evaluate(DOWN_THE_LOG)
    assert abs(after - before) <= 1 < player.log.evaluate(FROM_THE_FOOT)


def test_a_failed_request_leaves_the_review_its_controls(player: Player) -> None:
    player.start_from_position(LANDING_NEXT)
    player.play("p1 end")
    page = player.page
    page.route("**/review?*", lambda route: route.abort(), times=1)
    player.control("review").click()
    player.control("retry").click()
    expect(player.control("show-answer")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)

    page.route("**/moments/*", lambda route: route.abort())
    player.control("later").click()
    expect(page.get_by_role("alert")).to_be_visible()
    page.unroute("**/moments/*")
    player.control("earlier").click()
    expect(page.get_by_role("alert")).to_have_count(0)
    player.problems[:] = [said for said in player.problems if not re.search("ERR_FAILED", said)]
