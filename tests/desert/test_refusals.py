import pytest

import rescapes
from rescapes.games.desert.text.refusals import Refusal
from tests.desert.audit import EQUIPMENT, STORM
from tests.desert.table import SUN, TUNNELS, team

KIT = {"hands": {"p1": list(EQUIPMENT)}}
WINDOW = {"phase": "storm", "window": True, **KIT}
LOOK = {"phase": "bottom", "looked": [SUN, "wind_east_3"]}
LAST_TWO = [card for card in STORM.elements() if card not in ("wind_east_3", "wind_west_3")]
SHORT_LOOK = {"phase": "order", "looked": ["wind_east_3", "wind_west_3"], "storm_discard": LAST_TWO}
PLACING = {**LOOK, "phase": "order", "placed": [SUN], "tick": 2}
PAIR = "explorer b2, climber b2"

CASES = [
    ("explorer b2", {}, "p1 move c3", "in_the_storm"),
    ("explorer b2", {"sand": {"b3": 2}}, "p1 move b3", "tile_blocked"),
    ("climber b2", {"dug": TUNNELS, "sand": {"b2": 2}}, "p1 move d4", "tile_blocked"),
    ("explorer a5", {}, "p1 move b1", "too_far"),
    ("explorer b2", {"sand": {"b2": 2}}, "p1 move b3", "pawn_buried"),
    ("explorer b2", {"actions": 0}, "p1 move b3", "no_action_left"),
    ("explorer b2", {}, "p2 move e4", "not_your_turn"),
    (PAIR, {}, "p1 move b3 p2", "wrong_role"),
    ("climber b2", {}, "p1 move b3 p2", "not_together"),
    ("climber b2", {}, "p1 move b3 p1", "not_oneself"),
    ("climber b2", {}, "p1 move b3 p5", "no_such_seat"),
    ("explorer b2", {}, "p1 dig b3", "no_sand"),
    ("explorer b2", {"sand": {"b4": 1}}, "p1 dig b4", "too_far"),
    ("explorer b2", {"sand": {"b2": 1}}, "p1 excavate", "under_sand"),
    ("explorer b2", {"dug": TUNNELS}, "p1 excavate", "already_excavated"),
    ("explorer b2", {}, "p1 take engine", "part_not_found"),
    ("explorer b2", {"parts": {"engine": "b2"}}, "p1 take engine", "not_excavated"),
    ("explorer b2", {"parts": {"engine": "b3"}}, "p1 take engine", "part_elsewhere"),
    ("explorer b2", {"taken": ["engine"]}, "p1 take engine", "part_already_taken"),
    ("explorer b2", {}, "p1 look", "wrong_role"),
    ("navigator b2", {}, "p1 navigate p2 e5", "already_on_cell"),
    ("navigator b2", {}, "p1 navigate p1 b3", "not_oneself"),
    ("navigator b2", {"sand": {"e5": 2}}, "p1 navigate p2 e4", "pawn_buried"),
    ("navigator b2", {"guided": "p2", "actions": 0}, "p1 navigate p2 a1", "too_far"),
    ("water_carrier b2", {}, "p1 refill", "not_on_a_well"),
    ("water_carrier b2", {"dug": {"b2": "well"}}, "p1 refill", "no_room"),
    ("water_carrier b2", {}, "p1 give_water p2 1", "too_far"),
    (PAIR, {}, "p1 give_water p2 1", "no_room"),
    (PAIR, {}, "p1 give_water p2 0", "empty_gift"),
    (PAIR, {"water": {"p1": 1, "p2": 0}}, "p1 give_water p2 2", "not_enough_water"),
    (PAIR, {"gifts": {"p1": 10}, **KIT}, "p1 give p2 jet_pack", "too_many_gifts"),
    ("explorer b2", KIT, "p1 give p2 jet_pack", "not_together"),
    ("explorer b2", {}, "p1 jet_pack a1", "not_in_hand"),
    ("explorer b2", KIT, "p1 jet_pack a1 p2", "not_together"),
    ("explorer b2", {"shields": ["p1"], **KIT}, "p1 solar_shield", "already_shielded"),
    ("explorer b2", {"dug": TUNNELS, **KIT}, "p1 terrascope d4", "already_seen"),
    ("explorer b2", KIT, "p1 secret_water_reserve", "canteens_full"),
    ("explorer b2", WINDOW, "p1 time_throttle", "actions_over"),
    ("explorer b2", WINDOW, "p1 move b3", "actions_over"),
    ("explorer b2", {}, "p1 continue", "no_window"),
    ("meteorologist b2", {"spared": 2}, "p1 spare", "nothing_to_spare"),
    ("meteorologist b2", {}, f"p1 place {SUN}", "not_looking"),
    ("meteorologist b2", LOOK, "p1 end", "must_return_cards"),
    ("meteorologist b2", LOOK, "p1 place wind_west_1", "not_in_hand"),
    ("meteorologist b2", PLACING, f"p1 bottom {SUN}", "bottom_comes_first"),
    ("meteorologist b2", SHORT_LOOK, "p1 bottom wind_east_3", "no_deck_left"),
]


@pytest.mark.parametrize(("seats", "fields", "move", "code"), CASES)
def test_a_refusal_names_its_cause(seats, fields, move, code):
    with pytest.raises(rescapes.IllegalMove) as refusal:
        team(*seats.split(", "), **fields).play(move)
    assert refusal.value.code == code


def test_every_refusal_has_a_case():
    assert {cause.name.lower() for cause in Refusal} <= {case[-1] for case in CASES}
