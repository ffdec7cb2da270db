"""The moments that need more than one touch, and what the board shows of them."""

import re
from typing import Any

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

on_both_screens = pytest.mark.parametrize("screen", ["desktop", "phone"])

ISLAND = {
    "a3": "watchtower", "a4": "phantom_rock",
    "b2": "temple_of_the_moon", "b3": "bronze_gate", "b4": "copper_gate", "b5": "howling_garden",
    "c1": "lost_lagoon", "c2": "cave_of_embers", "c3": "fools_landing", "c4": "gold_gate",
    "c5": "coral_palace", "c6": "misty_marsh",
    "d1": "observatory", "d2": "iron_gate", "d3": "silver_gate", "d4": "tidal_palace",
    "d5": "temple_of_the_sun", "d6": "crimson_forest",
    "e2": "whispering_garden", "e3": "cave_of_shadows", "e4": "breakers_bridge",
    "e5": "twilight_hollow",
    "f3": "cliffs_of_abandon", "f4": "dunes_of_deception",
}  # fmt: skip


def sit(player: Player, roles: list[str], **fields: Any) -> None:
    """Everyone stands on Fools' Landing with no card, unless the fields say otherwise."""
    pawns = {f"p{seat}": "fools_landing" for seat in range(1, len(roles) + 1)}
    position = {"game": "island", "players": len(roles), "roles": roles, "tiles": ISLAND}
    player.start_from_position({**position, "pawns": pawns, **fields})


def position(player: Player) -> dict[str, Any]:
    return dict(player.view()["position"])


def test_a_far_tile_offers_the_walk_there(player: Player) -> None:
    sit(player, ["engineer", "diver"])
    player.touch("tile:coral_palace")
    walk = player.popup.get_by_role("button", name="Walk here")
    expect(walk).to_contain_text("2 actions")
    walk.click()
    expect(player.log).to_contain_text("The Engineer goes to the Coral Palace.")
    assert position(player)["actions"] == 1
    player.undo()
    assert position(player)["actions"] == 3


def test_a_tile_out_of_reach_says_why(player: Player) -> None:
    sit(player, ["engineer", "diver"], sunk=["gold_gate"])
    player.thing("tile:gold_gate").click(force=True)
    expect(player.popup).to_contain_text("Gold Gate")
    assert position(player)["actions"] == 3


def test_the_engineer_dries_two_tiles_for_one_action(player: Player) -> None:
    sit(player, ["engineer", "diver"], flooded=["fools_landing", "gold_gate"])
    expect(player.thing("tile:gold_gate")).to_have_accessible_name(re.compile("flooded"))
    player.play("p1 shore_up fools_landing")
    expect(player.prompt).to_contain_text("second tile")
    player.play("p1 shore_up gold_gate")
    expect(player.thing("tile:gold_gate")).to_have_accessible_name(re.compile("dry"))
    assert position(player)["actions"] == 2


@on_both_screens
def test_the_pilot_flies_and_the_navigator_guides(player: Player) -> None:
    sit(player, ["pilot", "navigator"], active="p2")
    player.play("p2 navigate p1 coral_palace")
    assert position(player)["pawns"] == {"p1": "coral_palace", "p2": "fools_landing"}

    sit(player, ["pilot", "navigator"])
    player.play("p1 fly dunes_of_deception")
    assert position(player)["pawns"]["p1"] == "dunes_of_deception"


@on_both_screens
def test_a_lift_carries_the_pawns_that_were_touched(player: Player) -> None:
    roles = ["engineer", "diver", "explorer", "messenger"]
    sit(player, roles, hands={"p4": ["helicopter_lift"]})
    player.play("p4 lift observatory p1 p3")
    assert list(position(player)["pawns"].values()) == ["observatory", "fools_landing"] * 2


@on_both_screens
def test_a_sixth_card_is_settled_out_of_turn(player: Player) -> None:
    hands = {"p1": ["fire"], "p2": ["earth", "earth", "wind", "ocean", "sandbags"]}
    sit(player, ["messenger", "diver"], hands=hands, flooded=["watchtower"])
    player.play("p1 give p2 fire")
    expect(player.prompt).to_contain_text("The Diver holds too many cards")
    player.play("p2 sandbags watchtower")
    assert position(player)["flooded"] == []

    sit(player, ["messenger", "diver"], hands=hands)
    player.play("p1 give p2 fire")
    player.play("p2 discard wind")
    assert position(player)["treasure_discard"] == ["wind"]


@on_both_screens
def test_a_pawn_swims_off_a_sinking_tile(player: Player) -> None:
    pawns = {"p1": "fools_landing", "p2": "watchtower"}
    known = {"flood_deck": [["watchtower"]], "treasure_deck": [["earth", "fire"]]}
    sit(player, ["engineer", "explorer"], pawns=pawns, flooded=["watchtower"], **known)
    player.play("p1 end")
    expect(player.prompt).to_contain_text("The Explorer is in the water")
    player.play("p2 swim copper_gate")
    assert position(player)["pawns"]["p2"] == "copper_gate"


@on_both_screens
def test_a_lift_rescues_a_pawn_with_nowhere_to_swim(player: Player) -> None:
    pawns = {"p1": "watchtower", "p2": "fools_landing"}
    sunk = ["watchtower", "phantom_rock", "bronze_gate"]
    hands = {"p2": ["helicopter_lift"]}
    sit(player, ["engineer", "diver"], phase="flood", draws=0, pawns=pawns, sunk=sunk, hands=hands)
    expect(player.prompt).to_contain_text("Only a helicopter can save the Engineer")
    player.play("p2 lift gold_gate p1")
    assert position(player)["pawns"]["p1"] == "gold_gate"


@pytest.mark.parametrize("speed", ["normal"])
def test_draws_are_shown_one_at_a_time_and_can_be_skipped(player: Player) -> None:
    sit(player, ["engineer", "diver"], treasure_deck=[["earth"], ["fire"]])
    player.touch("end")
    player.control("confirm").click()
    expect(player.page.get_by_text("Bring four to a temple")).to_be_visible()
    assert player.thing("card:p1:fire").count() == 0
    player.control("skip").click()
    expect(player.prompt).to_contain_text("Diver")
    expect(player.thing("card:p1:fire")).to_be_visible()


def test_a_move_by_keyboard(player: Player) -> None:
    sit(player, ["engineer", "diver"])
    player.thing("tile:gold_gate").focus()
    player.page.keyboard.press("ArrowDown")
    player.page.keyboard.press("ArrowLeft")
    player.page.keyboard.press("Enter")
    expect(player.log).to_contain_text("The Engineer goes to the Silver Gate.")


def test_the_flood_deck_shows_what_is_known_of_its_top(player: Player) -> None:
    sit(player, ["engineer", "diver"], flood_deck=[["watchtower", "observatory"]])
    player.page.get_by_role("button", name="Flood deck").click()
    top = player.page.get_by_role("dialog").get_by_role("list").first
    expect(top.get_by_role("listitem")).to_have_count(2)
    expect(top).to_contain_text("Watchtower")


@on_both_screens
def test_cards_and_warnings_explain_themselves(player: Player) -> None:
    pawns = {"p1": "gold_gate", "p2": "watchtower"}
    sit(player, ["pilot", "diver"], pawns=pawns, hands={"p1": ["fire"]}, flooded=["fools_landing"])
    player.page.locator('[data-pick="card:p1:fire"]:visible').click(force=True)
    expect(player.popup).to_contain_text("Bring four to a cave")
    expect(player.popup).to_contain_text("To give this card")
    player.page.get_by_role("button", name="nobody can leave").click()
    expect(player.popup).to_contain_text("the game is lost")


def test_a_window_says_why_and_the_ending_names_the_lost_treasure(player: Player) -> None:
    doomed = {"sunk": ["coral_palace"], "flooded": ["tidal_palace"], "hands": {"p2": ["sandbags"]}}
    decks = {"flood_deck": [["tidal_palace"]], "treasure_deck": [["earth", "fire"]]}
    sit(player, ["engineer", "diver"], **doomed, **decks)
    player.play("p1 end")
    expect(player.prompt).to_contain_text("The next draw could lose the game")
    player.close_windows()
    expect(player.page.locator("[data-ending]")).to_contain_text("Chalice is lost")


def test_a_message_leaves_the_board_still(player: Player) -> None:
    sit(player, ["engineer", "diver"], hands={"p1": ["earth"]})
    before = player.thing("tile:watchtower").bounding_box()
    player.touch("card:p1:earth")
    expect(player.page.locator("[data-message]")).to_be_visible()
    assert player.thing("tile:watchtower").bounding_box() == before
