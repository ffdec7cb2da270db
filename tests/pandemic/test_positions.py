import pytest

import rescapes
from tests.pandemic.table import BLUE, RED, SIX_STATIONS, pandemic
from tests.table import odds, play, seen

FORECAST = {"forecaster": "p1", "player_discard": ["forecast"]}
EXPERT = {"roles": ["operations_expert"], "actions": 3, "hands": {"p1": ["paris"]}}


def test_cubes_are_read_in_short_or_by_colour():
    game = pandemic(cubes={"lima": 2, "chicago": {"blue": 1, "yellow": 2}, "paris": 0})
    assert seen(game, "cubes") == {"chicago": {"blue": 1, "yellow": 2}, "lima": {"yellow": 2}}


def test_known_top_cards_are_drawn_for_sure_and_the_piles_follow():
    game = pandemic(phase="draw", draws=1, player_top=["epidemic"])
    assert odds(game) == {"epidemic": 1}
    play(game, "draw player epidemic")
    assert seen(game, "piles") == [19, 19, 18]


def test_cards_left_out_of_a_given_deck_are_in_the_discard():
    assert len(seen(pandemic(player_deck=["paris"]), "player_discard")) == 52


def test_a_forecast_from_the_planners_store_is_read_back():
    game = pandemic(stored="forecast")
    play(game, "p1 forecast")
    assert rescapes.from_position(game.state.position()) == game.state


def test_a_set_up_may_give_its_cubes_in_short():
    game = pandemic(roles=["medic", "scientist"], phase="first_infections", cubes={"lima": 3})
    assert seen(game, "infection_discard") == ["lima"]


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"cubes": {"paris": 4}}, "cubes.paris"),
        ({"cubes": {"paris": {"green": 1}}}, "cubes.paris.green"),
        ({"cubes": dict.fromkeys(BLUE[:9], 3)}, "cubes"),
        ({"roles": ["medic"], "cured": ["blue"], "cubes": {"atlanta": 1}}, "cubes"),
        ({"eradicated": ["blue"], "cubes": {"paris": 1}}, "eradicated"),
        ({"eradicated": ["blue"], "cured": ["red"]}, "eradicated"),
        ({"cured": ["blue", "yellow", "black", "red"]}, "cured"),
        ({"pawns": {"p1": "atlantis"}}, "pawns.p1"),
        ({"stations": []}, "stations"),
        ({"stations": [*SIX_STATIONS, "essen"]}, "stations"),
        ({"hands": {"p1": ["paris"], "p2": ["paris"]}}, "hands.p2"),
        ({"hands": {"p1": ["epidemic"]}}, "hands.p1"),
        ({"hands": {"p1": ["airlift"]}, "events": False}, "hands.p1"),
        ({"hands": {"p1": RED[:9]}}, "hands"),
        ({"hands": {"p2": RED[:8]}, "phase": "infect"}, "hands"),
        ({"hands": {"p1": RED[:8]}, "phase": "infect", "draws": 1}, "hands"),
        ({"stored": "paris"}, "stored"),
        ({"stored": "airlift", "roles": ["medic", "scientist"]}, "stored"),
        ({"player_removed": ["paris"]}, "player_removed"),
        ({"player_top": ["epidemic"] * 5}, "player_top"),
        ({"player_top": ["paris", "paris"]}, "player_top"),
        ({"piles": [57]}, "piles"),
        ({"piles": [10, 10, 10, 10]}, "piles"),
        ({"piles": [9, 12, 12, 12, 12]}, "piles"),
        ({"epidemics": 5}, "epidemics"),
        ({"epidemics_pending": 1}, "epidemics_pending"),
        ({"phase": "increase", "epidemics": 4}, "epidemics_pending"),
        ({"phase": "draw", "player_deck": ["paris"], "epidemics": 4}, "player_deck"),
        ({"infection_removed": ["paris"]}, "infection_removed"),
        ({"infection_discard": ["paris"], "infection_deck": [["paris"]]}, "infection_deck"),
        ({"quiet_night": True}, "quiet_night"),
        ({"forecast_hand": ["paris"]}, "forecast_hand"),
        ({"forecaster": "p1"}, "forecaster"),
        ({**FORECAST, "phase": "draw"}, "forecaster"),
        ({**FORECAST, "phase": "increase"}, "forecaster"),
        ({**FORECAST, "phase": "infect", "draws": 0}, "forecaster"),
        ({"forecaster": "p1", "stored": "forecast"}, "forecaster"),
        ({"forecaster": "p2", "player_removed": ["forecast"]}, "forecaster"),
        ({"forecaster": "p1", "player_removed": ["forecast"], "stored": "airlift"}, "forecaster"),
        ({**FORECAST, "forecast_hand": RED[:7]}, "forecast_hand"),
        ({**FORECAST, "forecast_hand": RED[:2], "forecast_placed": ["paris"]}, "forecast_placed"),
        ({"flown": True}, "flown"),
        ({**EXPERT, "flight": "atlanta"}, "flight"),
        ({**EXPERT, "flight": "lima", "hands": {}}, "flight"),
        ({"outbreaks": 8}, "outbreaks"),
        ({"outcome": "cubes"}, "outcome"),
        ({"phase": "over"}, "phase"),
        ({"phase": "infect", "window": True}, "window"),
        ({"roles": ["medic", "scientist"], "phase": "deal", "cubes": {"lima": 1}}, "cubes"),
    ],
)
def test_what_could_not_be_on_a_table_is_refused_by_name(fields, field):
    with pytest.raises(rescapes.BadPosition) as refusal:
        pandemic(**fields)
    assert refusal.value.arguments["field"] == field
