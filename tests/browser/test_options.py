"""Who starts, house rules and On the Brink, from the set-up page to the table."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("screen", ["phone", "desktop"])


def set_up(player, server, game):
    player.page.goto(f"{server.url}/new/{game}")
    player.control("options").click()
    player.control("house").locator("summary").click()
    return player.page


def start(player):
    player.control("start").click()
    player.page.wait_for_selector("main[data-ready]")


def test_house_rules_reach_the_table_and_its_rules(player, server):
    page = set_up(player, server, "island")
    page.locator("select[name=actions]").select_option("5")
    page.locator("select[name=first]").select_option("p2")
    for seat in (1, 2):
        page.locator(f"select[name=role-{seat}]").select_option("none")
    page.get_by_text("Draw your own island").click()
    page.locator("[data-cell=a5]").click()
    player.control("start").click()
    expect(page.get_by_role("alert")).to_contain_text("yours is 23")
    player.problems[:] = [said for said in player.problems if "422" not in said]
    page.locator("[data-cell=c2]").click()
    start(player)
    expect(page.get_by_role("dialog")).to_contain_text("5 actions a turn")
    player.control("rules").click()
    expect(page.locator("[data-rules]")).to_contain_text("up to 5 actions")
    assert player.view()["waiting"] == [1]
    assert "c1" in player.view()["position"]["tiles"]


def test_five_players_bring_the_expansion_and_its_events(player, server):
    page = set_up(player, server, "pandemic")
    expect(page.locator("[name=borrowed_time]")).not_to_be_checked()
    page.get_by_text("5 players").click()
    expect(page.locator("[name=borrowed_time]")).to_be_checked()
    page.get_by_text("Mutation", exact=True).click()
    start(player)
    player.control("understood").click()
    expect(page.locator('[data-pick="cure:purple"]').first).to_be_visible()


def test_atlantis_draws_lots(player, server):
    page = set_up(player, server, "atlantis")
    expect(page.locator("select[name=first]")).to_have_value("random")
    start(player)
    assert player.view()["options"]["first"] == "random"
