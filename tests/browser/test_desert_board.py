"""The Desert's moments that need more than one touch, and what its board shows of them."""

import re
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

on_both_screens = pytest.mark.parametrize("screen", ["desktop", "phone"])


def sit(player: Player, roles: list[str], **fields: Any) -> None:
    """Everyone stands on a1, in a desert with no sand, unless the fields say otherwise."""
    pawns = {f"p{seat}": "a1" for seat in range(1, len(roles) + 1)}
    position = {"game": "desert", "players": len(roles), "roles": roles}
    player.start_from_position({**position, "pawns": pawns, "sand": {}, **fields})


def position(player: Player) -> dict[str, Any]:
    return dict(player.view()["position"])


def test_the_climber_chooses_her_passenger_in_the_menu(player: Player) -> None:
    sit(player, ["climber", "explorer", "navigator"], sand={"a2": 2})
    expect(player.thing("tile:a2")).to_have_accessible_name(re.compile("Blocked by 2 sand"))
    player.touch("tile:a2")
    player.popup.get_by_role("button", name="Move here with the Navigator").click()
    expect(player.log).to_contain_text("The Climber takes the Navigator along.")
    assert position(player)["pawns"] == {"p1": "a2", "p2": "a1", "p3": "a2"}


def test_a_jet_pack_takes_a_passenger(player: Player) -> None:
    sit(player, ["explorer", "navigator"], hands={"p1": ["jet_pack"]})
    player.touch("card:p1:jet_pack")
    player.touch("tile:e5")
    player.popup.get_by_role("button", name="Fly to e5 with the Navigator").click()
    player.control("confirm").click()
    expect(player.log).to_contain_text("The Explorer takes the Navigator along.")
    assert position(player)["pawns"] == {"p1": "e5", "p2": "e5"}


def test_the_navigator_guides_a_whole_path_for_one_action(player: Player) -> None:
    sit(player, ["navigator", "archeologist"])
    player.touch("pawn:p2")
    player.touch("tile:a3")
    path = player.popup.get_by_role("button", name="Guide the Archeologist here")
    expect(path).to_contain_text("1 action")
    path.click()
    expect(player.prompt).to_contain_text("1 more step for free")
    player.play("p1 navigate p2 a4")
    assert position(player)["actions"] == 3


@on_both_screens
def test_the_meteorologist_buries_a_card_and_orders_the_rest(player: Player) -> None:
    cards = ["sun_beats_down", "wind_east_1", "wind_north_2"]
    sit(player, ["meteorologist", "climber"], tick=2, storm_deck=[cards])
    player.play("p1 look")
    player.play("p1 bottom sun_beats_down")
    player.play("p1 place wind_north_2")
    deck = position(player)["storm_deck"]
    assert [*deck[:2], deck[-1]] == [["wind_north_2"], ["wind_east_1"], ["sun_beats_down"]]
    expect(player.prompt).to_contain_text("3 actions")


@on_both_screens
def test_water_and_equipment_pass_between_two_storm_cards(player: Player) -> None:
    sit(
        player,
        ["climber", "explorer", "water_carrier"],
        phase="storm",
        draws=1,
        window=True,
        water={"p1": 0},
        hands={"p2": ["terrascope"]},
        storm_deck=[["sun_beats_down"]],
    )
    expect(player.thing("canteen:p1")).to_have_accessible_name(re.compile("would lose the game"))
    player.play("p2 give p3 terrascope")
    player.play("p3 give_water p1 2")
    player.close_windows()
    assert position(player)["water"] == {"p1": 1, "p2": 3, "p3": 2}
    assert position(player)["hands"]["p3"] == ["terrascope"]


@pytest.mark.parametrize("screen", ["phone"])
def test_nothing_covers_the_corner_tile(player: Player) -> None:
    sit(player, ["climber", "explorer"])
    corner = player.thing("tile:e5")
    box = corner.bounding_box()
    assert box and box["width"] >= 44
    corner.tap(position={"x": box["width"] - 8, "y": box["height"] - 8}, force=True)
    expect(player.popup).to_contain_text("e5")
