"""Bots as company."""

from pathlib import Path

from playwright.sync_api import Browser, expect

from tests.browser.player import Json, Player
from tests.browser.serving import Server
from tests.browser.sitting import sitting

SWIMMER = Path(__file__).parents[2] / "examples" / "swimmer.py"


def sit_with_a_bot(player: Player, position: Json) -> None:
    player.start_from_position(
        {"game": "island", **position}, seats=["human", "expert"], consent=True
    )


def test_one_switch_seats_the_bots(player: Player) -> None:
    player.page.goto("/")
    player.page.locator('a[href="/new/island"]').click()
    player.page.locator('[name="bots"]').check()
    player.control("start").click()
    expect(player.prompt).to_be_visible()
    assert [seat["kind"] for seat in player.view()["seats"]] == ["human", "expert"]


def test_a_bot_says_what_it_is_doing(player: Player) -> None:
    position = {
        "turn": 3,
        "hands": {"p2": ["earth"] * 4},
        "pawns": {"p1": "iron_gate", "p2": "temple_of_the_sun"},
        "treasure_deck": [["fire"], ["wind"]],
    }
    sit_with_a_bot(player, position)
    player.propose("p1 end")
    expect(player.page.locator("[data-remark]")).to_contain_text("capture the Earth Stone")
    expect(player.log).to_contain_text("The Engineer: “I can capture the Earth Stone")


def test_a_bot_plays_the_card_that_a_person_touches(player: Player) -> None:
    sit_with_a_bot(player, {"turn": 3, "hands": {"p2": ["sandbags"]}, "flooded": ["watchtower"]})
    player.play("p2 sandbags watchtower")
    assert player.view()["position"]["flooded"] == []


def test_a_bot_that_the_host_brought_is_named_as_a_bot(browser: Browser, tmp_path: Path) -> None:
    with (
        Server(tmp_path, None, "--bot", f"{SWIMMER}:Swimmer") as server,
        sitting(browser, server, "desktop", language="fr") as player,
    ):
        player.page.goto("/new/island")
        player.control("options").click()
        expect(player.page.locator('[name="kind-2"] [value="swimmer"]')).to_have_text(
            "Robot (Swimmer)"
        )
