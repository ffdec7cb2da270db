import pytest

import rescapes
from rescapes.games.island.text.refusals import Refusal
from tests.island.table import FIVE_CARDS, LIFT, TREASURES, island

PILOT = {"roles": ["pilot", "diver"]}
NAVIGATOR = {"roles": ["navigator", "pilot"]}
CARDS = {"hands": {"p1": ["fire", LIFT, "sandbags"]}}
FOUR_FIRES = {"hands": {"p1": ["fire"] * 4}}
IN_THE_CAVE = {"pawns": {"p1": "cave_of_embers"}}
GAP = {"sunk": ["gold_gate"]}
SIX_CARDS = {"actions": 2, "hands": {"p2": [*FIVE_CARDS, "fire"]}}
WINDOW = {"phase": "flood", "draws": 1, "window": True, **CARDS}
SWIMMING = {"phase": "flood", "draws": 1, "pawns": {"p2": "watchtower"}, "sunk": ["watchtower"]}
STRANDED = {**SWIMMING, **CARDS, "sunk": ["watchtower", "observatory", "twilight_hollow"]}

CASES = [
    ("tile_sunk", GAP, "p1 move gold_gate"),
    ("tile_sunk", GAP, "p1 shore_up gold_gate"),
    ("tile_sunk", GAP | PILOT, "p1 fly gold_gate"),
    ("tile_sunk", GAP | CARDS, "p1 sandbags gold_gate"),
    ("tile_sunk", GAP | CARDS, "p1 lift gold_gate p1"),
    ("tile_sunk", SWIMMING, "p2 swim watchtower"),
    ("tile_sunk", STRANDED, "p1 lift observatory p2"),
    ("already_there", {}, "p1 move iron_gate"),
    ("already_there", PILOT, "p1 fly fools_landing"),
    ("already_there", NAVIGATOR, "p1 navigate p2 fools_landing"),
    ("already_there", CARDS, "p1 lift bronze_gate p2"),
    ("out_of_reach", {}, "p1 move howling_garden"),
    ("out_of_reach", {"flooded": ["watchtower"]}, "p1 shore_up watchtower"),
    ("out_of_reach", NAVIGATOR, "p1 navigate p2 watchtower"),
    ("out_of_reach", SWIMMING, "p2 swim misty_marsh"),
    ("not_flooded", {}, "p1 shore_up iron_gate"),
    ("not_flooded", {**CARDS, "flooded": ["gold_gate"]}, "p1 sandbags watchtower"),
    ("nothing_flooded", CARDS, "p1 sandbags watchtower"),
    ("already_flown", {**PILOT, "flown": True, "actions": 2}, "p1 fly watchtower"),
    ("not_oneself", CARDS, "p1 give p1 fire"),
    ("not_oneself", NAVIGATOR, "p1 navigate p1 iron_gate"),
    ("too_far_to_give", CARDS, "p1 give p2 fire"),
    ("not_together", CARDS, "p1 lift watchtower p1 p2"),
    ("special_card_gift", CARDS, "p1 give p2 sandbags"),
    ("special_card_gift", CARDS, f"p1 give p2 {LIFT}"),
    ("already_captured", {**FOUR_FIRES, **IN_THE_CAVE, "captured": ["fire"]}, "p1 capture fire"),
    ("wrong_tile", {**FOUR_FIRES, "pawns": {"p1": "coral_palace"}}, "p1 capture fire"),
    ("too_few_cards", CARDS | IN_THE_CAVE, "p1 capture fire"),
    ("must_discard", SIX_CARDS, "p1 end"),
    ("must_discard", SIX_CARDS, "p1 move gold_gate"),
    ("no_discard_needed", CARDS, "p1 discard fire"),
    ("must_swim", SWIMMING, "p1 continue"),
    ("not_swimming", {}, "p1 swim gold_gate"),
    ("not_swimming", SWIMMING, "p1 swim gold_gate"),
    ("must_rescue", STRANDED, "p2 swim misty_marsh"),
    ("must_rescue", STRANDED, "p1 lift gold_gate p1"),
    ("must_rescue", {**STRANDED, "flooded": ["gold_gate"]}, "p1 sandbags gold_gate"),
    ("no_passenger", CARDS, "p1 lift watchtower"),
    ("treasures_missing", {**CARDS, "captured": TREASURES[:3]}, "p1 take_off"),
    ("team_not_gathered", {**CARDS, **PILOT, "captured": TREASURES}, "p1 take_off"),
    ("wrong_role", {}, "p1 fly watchtower"),
    ("wrong_role", {}, "p1 navigate p2 fools_landing"),
    ("not_in_hand", {"pawns": {"p2": "iron_gate"}}, "p1 give p2 fire"),
    ("not_in_hand", CARDS, "p2 lift watchtower p1"),
    ("not_in_hand", CARDS, "p2 take_off"),
    ("not_in_hand", SIX_CARDS, "p2 discard ocean"),
    ("not_your_turn", {}, "p2 move fools_landing"),
    ("not_your_turn", {}, "p2 end"),
    ("not_your_turn", WINDOW, "p2 continue"),
    ("no_action_left", {"actions": 0}, "p1 move gold_gate"),
    ("actions_over", WINDOW, "p1 move gold_gate"),
    ("no_window", {}, "p1 continue"),
    ("no_such_seat", CARDS, "p1 lift watchtower p3"),
    ("no_draw_now", {}, "draw flood watchtower"),
    ("draw_awaited", {"phase": "flood", **CARDS}, "p1 lift watchtower p1"),
    ("cannot_be_drawn", {"phase": "flood", **GAP}, "draw flood gold_gate"),
    ("game_over", {"water": 10}, "p1 end"),
]


@pytest.mark.parametrize(("code", "fields", "move"), CASES)
def test_a_refusal_names_its_cause_and_changes_nothing(code, fields, move):
    game = island(**fields)
    with pytest.raises(rescapes.IllegalMove) as refusal:
        game.play(move)
    assert refusal.value.code == code
    assert (game.state, game.history) == (island(**fields).state, [])


def test_every_refusal_has_a_case():
    assert {refusal.name.lower() for refusal in Refusal} <= {code for code, _, _ in CASES}


def test_a_capture_on_the_wrong_tile_points_to_those_that_are_left():
    game = island(sunk=["cave_of_embers"], **FOUR_FIRES)
    with pytest.raises(
        rescapes.IllegalMove, match=r"fire treasure is captured on cave_of_shadows$"
    ):
        game.play("p1 capture fire")
