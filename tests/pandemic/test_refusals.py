import pytest

import rescapes
from rescapes.games.pandemic.text.refusals import Refusal
from tests.pandemic.table import EVENTS, RED, SIX_STATIONS, pandemic

FOUR, FIVE, SIX = (" ".join(RED[:number]) for number in (4, 5, 6))
REDS = {"hands": {"p1": RED[:6]}}
CARDS = {"hands": {"p1": ["paris", *EVENTS]}}
EIGHT = {"hands": {"p1": RED[:8]}}
DISPATCHER = {"roles": ["dispatcher"]}
EXPERT = {"roles": ["operations_expert"], **CARDS}
FLYING = {**EXPERT, "actions": 3, "flight": "lima"}
AWAY = {"pawns": {"p1": "miami"}}
BRINK = {
    "brink": True,
    "hands": {"p1": ["special_orders", "new_assignment", "rapid_vaccine_deployment"]},
}
STRAIN = {
    "virulent": True,
    "strain": "blue",
    "epidemics": 1,
    "virulent_done": ["government_interference"],
}
REMOVING = {
    "brink": True,
    "hospital": True,
    "removing": "mobile_hospital",
    "remover": "p1",
    "cubes": {"atlanta": {"blue": 1, "red": 1}, "lima": 1},
}
TWO_MUTATIONS = {
    "mutation": True,
    "phase": "mutation",
    "mutations_pending": ["mutation_spreads", "mutation_threatens"],
}
FORECAST = {"forecaster": "p2", "player_discard": ["forecast"], "forecast_hand": RED[:6]}
INTENSIFY = {**CARDS, "phase": "intensify", "window": True, "infection_discard": ["lima"]}

CASES = [
    ({}, "p1 drive atlanta", "already_there"),
    (CARDS, "p1 airlift p2 atlanta", "already_there"),
    ({}, "p1 drive paris", "not_linked"),
    ({}, "p1 drive miami p1", "own_pawn_named"),
    ({}, "p1 drive miami p2", "wrong_role"),
    ({}, "p1 direct_flight paris", "not_in_hand"),
    (CARDS, "p1 charter_flight paris", "not_in_hand"),
    ({}, "p1 shuttle_flight paris", "no_station"),
    ({"stations": ["atlanta", "miami"]}, "p1 shuttle_flight miami", "same_as"),
    ({**DISPATCHER, **AWAY}, "p1 dispatch miami p2", "same_as"),
    (DISPATCHER, "p1 dispatch paris p2", "no_pawn_there"),
    (CARDS, "p1 expert_flight lima", "wrong_role"),
    ({**EXPERT, "actions": 3, "flown": True}, "p1 expert_flight lima", "already_flown"),
    ({**EXPERT, "hands": {}}, "p1 expert_flight lima", "no_city_card"),
    (FLYING, "p1 pay airlift", "not_a_city_card"),
    (FLYING, "p1 forecast", "must_pay"),
    (EXPERT, "p1 pay paris", "nothing_to_pay"),
    ({}, "p1 build", "station_there"),
    (AWAY, "p1 build", "not_in_hand"),
    ({**EXPERT, **AWAY}, "p1 build atlanta", "stations_left"),
    ({**CARDS, "stations": SIX_STATIONS}, "p1 government_grant essen", "no_station_left"),
    ({**CARDS, "stations": SIX_STATIONS}, "p1 government_grant essen milan", "no_station"),
    ({}, "p1 treat blue", "no_cube"),
    (CARDS, "p1 give p1 paris", "not_oneself"),
    ({**CARDS, **AWAY}, "p1 give p2 paris", "not_together"),
    (CARDS, "p1 give p2 paris", "wrong_city"),
    (CARDS, "p1 take p2 paris", "not_in_hand"),
    (REDS, f"p1 cure {FOUR} paris", "mixed_colours"),
    ({**REDS, "cured": ["red"]}, f"p1 cure {FIVE}", "already_cured"),
    ({}, f"p1 cure {FIVE}", "too_few_cards"),
    ({**REDS, **AWAY}, f"p1 cure {FIVE}", "no_station"),
    (REDS, f"p1 cure {SIX}", "wrong_card_count"),
    (REDS, "p1 cure", "wrong_card_count"),
    ({}, "p1 store paris", "not_an_event"),
    ({}, "p1 store airlift", "not_discarded"),
    ({"stored": "forecast"}, "p1 store airlift", "already_stored"),
    (CARDS, "p1 resilient_population lima", "not_discarded"),
    (EIGHT, "p1 end", "must_discard"),
    (EIGHT, "p1 discard paris", "not_in_hand"),
    (CARDS, "p1 discard paris", "no_discard_needed"),
    (FORECAST, "p1 place tokyo", "must_order_forecast"),
    (FORECAST, "p2 place paris", "not_in_forecast"),
    ({}, "p1 place paris", "no_forecast"),
    (INTENSIFY, "p1 forecast", "only_resilient_population"),
    (INTENSIFY, "p1 drive miami", "actions_over"),
    (INTENSIFY, "p2 continue", "not_your_turn"),
    (
        {"stored": "one_quiet_night", "quiet_night": True},
        "p1 one_quiet_night",
        "night_already_quiet",
    ),
    ({}, "p1 continue", "no_window"),
    ({}, "p2 drive miami", "not_your_turn"),
    ({"actions": 0}, "p1 drive miami", "no_action_left"),
    ({**STRAIN, "cubes": {"atlanta": 1}}, "p1 drive miami", "held_back"),
    ({"roles": ["archivist"], "powers_used": ["archivist"]}, "p1 retrieve", "power_used"),
    ({}, "p1 return_sample red", "no_sample"),
    ({**REDS, "mutation": True}, f"p1 cure_purple {FIVE}", "no_purple_city"),
    (REDS, f"p1 cure_purple {FIVE}", "no_mutation"),
    (REMOVING, "p1 end", "must_remove"),
    (REMOVING, "p1 remove lima yellow", "cube_out_of_reach"),
    ({}, "p1 stop", "not_removing"),
    (TWO_MUTATIONS, "p1 end", "must_order_mutations"),
    ({}, "p1 resolve mutation_spreads", "no_mutation_drawn"),
    ({**BRINK, "phase": "infect", "window": True}, "p1 special_orders p2", "only_during_actions"),
    ({**BRINK, "orders": ["p2"]}, "p1 special_orders p2", "already_in_play"),
    (BRINK, "p1 special_orders p1", "orders_to_oneself"),
    (BRINK, "p1 rapid_vaccine_deployment lima", "only_after_a_cure"),
    (BRINK, "p1 new_assignment p1 dispatcher", "role_unavailable"),
    ({**CARDS, "mutation": True}, "p1 resilient_population mutation", "mutation_stays"),
]


@pytest.mark.parametrize(("fields", "move", "code"), CASES)
def test_a_refusal_names_its_cause(fields, move, code):
    with pytest.raises(rescapes.IllegalMove) as refusal:
        pandemic(**fields).play(move)
    assert refusal.value.code == code


def test_every_refusal_has_a_case():
    assert {refusal.name.lower() for refusal in Refusal} <= {code for *_, code in CASES}
