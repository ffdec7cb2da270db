"""Atlantis's hard moments: set-up, crowded cells, a sinking hex, the spinner and the ending."""

from typing import Any

import pytest
from playwright.sync_api import Browser, expect

from tests.browser.player import Player
from tests.browser.serving import Server
from tests.browser.sitting import sitting

on_both_screens = pytest.mark.parametrize("screen", ["desktop", "phone"])

BEACHES = [
    "d4", "d5", "d6", "d7", "e4", "e8", "f4", "f9", "g3",
    "g9", "h4", "h9", "i4", "i8", "j4", "j5", "j6", "j7",
]  # fmt: skip


def sit(player: Player, **fields: Any) -> None:
    """The beaches have sunk, and each player has a pawn inland, unless the fields say otherwise."""
    pawns = {"p1": ["g5"], "p2": ["g7"]}
    player.start_from_position({"game": "atlantis", "sunk": BEACHES, "pawns": pawns, **fields})


def position(player: Player) -> dict[str, Any]:
    return dict(player.view()["position"])


def test_pawns_are_placed_for_one_seat_and_then_for_everybody(player: Player) -> None:
    player.start_from_shelf("atlantis", seed=1)
    player.control("place-mine").click()
    expect(player.prompt).to_contain_text("Blue: touch a lit hex")
    player.touch("cell:g6")
    expect(player.prompt).to_contain_text("(11 left)")
    expect(player.log.get_by_text("Blue places a pawn on g6.")).to_have_count(1)
    player.control("place-all").click()
    expect(player.prompt).to_contain_text("Red has 3 points", timeout=60_000)
    assert {len(cells) for cells in position(player)["pawns"].values()} == {12}


def test_an_undo_stops_the_placing(player: Player) -> None:
    player.start_from_shelf("atlantis", seed=1)
    player.control("place-mine").click()
    expect(player.prompt).to_contain_text("Blue: touch a lit hex")
    player.undo()
    player.touch("cell:g6")
    expect(player.prompt).to_contain_text("Blue: touch a lit hex")
    assert position(player)["pawns"]["p1"] == ["g6"]


@pytest.mark.parametrize("screen", ["phone"])
def test_a_finger_on_a_crowded_cell_shows_its_pieces_large(player: Player) -> None:
    pawns, swimmers = {"p1": ["g3"], "p2": ["g7"]}, {"p1": ["g3"], "p2": ["g3"]}
    sit(player, boats=["g3"], pawns=pawns, swimmers=swimmers, animals={"dolphin": ["g3"]})
    player.touch("pawn:p1:g3")
    close_up = player.page.locator("[data-close-up]")
    expect(close_up.locator("[data-pick]")).to_have_count(5)
    swimmer = close_up.get_by_role("button", name="Red\u2019s swimmer")
    box = swimmer.bounding_box()
    assert box and box["height"] >= 44
    swimmer.click()
    expect(close_up).to_have_count(0)
    player.touch("cell:g3")
    expect(player.prompt).to_contain_text("2 points")
    assert position(player)["pawns"]["p1"] == ["g3", "g3"]


@on_both_screens
def test_a_sinking_hex_asks_who_leaves_first(player: Player) -> None:
    sit(player, phase="sinking", pawns={"p1": ["g4"], "p2": ["g4", "g7"]})
    player.touch("cell:g4")
    player.page.locator("[data-close-up]").get_by_role("button", name="Blue\u2019s pawn").click()
    player.touch("cell:g8")
    expect(player.prompt).to_contain_text("move the pawn off")
    assert position(player)["pawns"] == {"p1": ["g4"], "p2": ["g7", "g8"]}


def test_only_the_animals_spun_are_lit(player: Player) -> None:
    animals = {"shark": ["c3", "k3"], "monster": ["c8"]}
    sit(player, phase="animal", spin="shark_1", animals=animals, swimmers={"p2": ["k4"]})
    expect(player.page.locator("[data-board] [data-lit]")).to_have_count(2)
    player.touch("animal:shark:k3")
    player.touch("cell:k4")
    expect(player.log).to_contain_text("The shark takes Blue\u2019s swimmer at k4.")


@pytest.mark.parametrize("speed", ["fast"])
def test_the_needle_stops_on_what_was_spun(player: Player) -> None:
    sit(player, phase="sinking")
    player.touch("cell:e5")
    spinner = player.page.locator(".gauges [data-spinner]")
    degrees = spinner.locator(".needle").evaluate("(n) => parseFloat(getComputedStyle(n).rotate)")
    (spun,) = [frame for frame in player.view()["frames"] if frame["code"] == "spun"]
    games = player.page.request.get("/api/games").json()["games"]
    (sectors,) = [game["components"]["spinner"] for game in games if game["name"] == "atlantis"]
    assert sectors[int(degrees / 360 * len(sectors))] == spun["args"]["result"]


def test_a_fatal_swim_is_marked_and_asks_first(player: Player) -> None:
    sit(player, swimmers={"p1": ["c3"]}, animals={"shark": ["c4"]})
    player.touch("swimmer:p1:c3")
    expect(player.page.locator("[data-fatal]")).to_have_attribute("data-fatal", "c4")
    player.touch("cell:c4")
    expect(player.popup).to_contain_text("Your swimmer would be eaten here.")
    player.control("dismiss").click()
    assert position(player)["swimmers"]["p1"] == ["c3"]


def test_one_of_the_crew_offers_the_whole_journey_to_coral(player: Player) -> None:
    sit(player, boats=["b3"], pawns={"p1": ["b3", "g5"], "p2": ["g7"]})
    player.touch("pawn:p1:b3")
    player.touch("coral:coral_nw")
    player.popup.get_by_role("button", name="Reach the coral island 3 points").click()
    expect(player.log).to_contain_text("Red\u2019s pawn is safe on the north-west coral island!")


@pytest.mark.parametrize(("blue", "verdict"), [(0, "Red wins"), (1, "Red and Blue")])
def test_the_ending_names_the_winners_and_scores(player: Player, blue: int, verdict: str) -> None:
    sit(player, pawns={}, swimmers={"p1": ["b1"]}, saved={"p2": ["coral_se"] * blue})
    player.play("p1 land b1")
    ending = player.page.locator("[data-ending]")
    expect(ending).to_contain_text(verdict)
    expect(ending.locator("dd")).to_have_text(["1/12", f"{blue}/12"])


def test_the_prompt_keeps_the_secret_while_the_needle_turns(
    browser: Browser, server: Server
) -> None:
    with sitting(browser, server, "desktop", motion=True) as player:
        sit(player, turn=3, phase="sinking")
        player.touch("cell:e5")
        line = "document.querySelector('[data-prompt]').textContent"
        spinning = player.until(f"() => document.querySelector('.wheel') && {line}")
        assert spinning == "Red spins the spinner…"
        player.until(f"() => {line}.startsWith('Red spins: ')")


@on_both_screens
def test_going_overboard_asks_first(player: Player) -> None:
    sit(player, boats=["b3"], pawns={"p1": ["b3", "g5"], "p2": ["g7"]})
    player.touch("pawn:p1:b3")
    player.hand.press('[data-close-up] [data-pick="pawn:p1:b3"]')
    player.touch("cell:b3")
    expect(player.popup).to_contain_text("give up its place in the boat")
    player.control("dismiss").click()
    assert position(player)["pawns"]["p1"] == ["b3", "g5"]
