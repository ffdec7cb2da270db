import pytest

from rescapes.games.pandemic.ui import UI
from rescapes.table.move_options import why_not
from tests.pandemic.table import BLUE, EVENTS, RED, pandemic, playing
from tests.table import play

GUIDE = UI.guide
WINDOW = {"hands": {"p2": EVENTS}, "window": True}


def touched(picks):
    return [group.split("+") for group in picks.split()]


@pytest.mark.parametrize(
    ("text", "picks", "cost"),
    [
        ("p1 drive miami", "city:miami", 1),
        ("p1 shuttle_flight lima", "city:lima", 1),
        ("p1 dispatch lima p2", "pawn:p2 city:lima", 1),
        ("p1 direct_flight tokyo", "card:p1:tokyo city:tokyo", 1),
        ("p1 charter_flight lima p2", "pawn:p2 card:p1:atlanta city:lima", 1),
        ("p1 expert_flight lima", "power:expert_flight city:lima", 1),
        ("p1 pay tokyo", "card:p1:tokyo", 0),
        ("p1 build", "build", 1),
        ("p1 build lima", "build station:lima", 1),
        ("p1 treat red", "cube:atlanta:red", 1),
        ("p1 give p2 tokyo", "card:p1:tokyo pawn:p2", 1),
        ("p1 take p2 lima", "card:p2:lima pawn:p1", 1),
        ("p1 cure beijing seoul tokyo", "cure:red samples", 1),
        ("p1 cure beijing seoul", "cure:red samples card:p1:beijing+card:p1:seoul", 1),
        ("p1 store airlift", "discarded:airlift", 1),
        ("p2 discard lima", "card:p2:lima", 0),
        ("p2 place lima", "infection:lima", 0),
        ("p2 airlift p1 lima", "card:p2:airlift pawn:p1 city:lima", 0),
        ("p2 government_grant lima paris", "card:p2:government_grant city:lima station:paris", 0),
        ("p2 forecast", "card:p2:forecast", 0),
        ("p2 resilient_population lima", "card:p2:resilient_population infection:lima", 0),
    ],
)
def test_each_move_has_things_to_touch_and_a_cost(text, picks, cost):
    state = pandemic(hands={"p1": RED[:3]}).state
    move = state.parse(text)
    assert (GUIDE.picks(state, move), GUIDE.cost(state, move)) == (touched(picks), cost)


@pytest.mark.parametrize(
    ("text", "is_precious"),
    [
        ("p1 airlift p1 lima", True),
        ("p1 discard airlift", True),
        ("p1 direct_flight tokyo", True),
        ("p1 direct_flight paris", False),
        (f"p1 cure {' '.join(RED[:5])}", False),
    ],
)
def test_an_event_or_a_card_of_a_complete_cure_is_precious(text, is_precious):
    state = playing("medic", hand=[*RED[:5], "paris", "airlift"]).state
    assert GUIDE.is_precious(state, state.parse(text)) == is_precious


@pytest.mark.parametrize(("cards", "is_precious"), [(5, True), (6, False)])
def test_taking_a_card_of_anothers_complete_cure_is_precious(cards, is_precious):
    state = pandemic(hands={"p2": BLUE[:cards]}).state
    assert GUIDE.is_precious(state, state.parse("p1 take p2 atlanta")) == is_precious


@pytest.mark.parametrize(("spare", "is_precious"), [("airlift", True), ("paris", False)])
def test_an_experts_flight_that_only_a_cure_can_pay_for_is_precious(spare, is_precious):
    state = playing("operations_expert", hand=[*RED[:5], spare]).state
    assert GUIDE.is_precious(state, state.parse("p1 expert_flight lima")) == is_precious


def test_a_far_city_offers_the_shortest_walk_and_each_flight():
    state = playing("dispatcher", hand=["osaka", "miami"], stations=["atlanta", "tokyo"]).state

    def ways(picks):
        found = [s for s in GUIDE.shortcuts(state) if s.picks == touched(picks)]
        return {s.verb: [state.text(move) for move in s.steps] for s in found}

    assert ways("city:osaka") == {
        "walk": ["p1 shuttle_flight tokyo", "p1 drive osaka"],
        "direct_flight": ["p1 direct_flight osaka"],
    }
    assert ways("pawn:p2 city:bogota") == {"walk": ["p1 drive miami p2", "p1 drive bogota p2"]}
    assert ways("city:miami") == {}


@pytest.mark.parametrize(
    ("picks", "code"),
    [
        ("city:karachi", "not_linked"),
        ("pawn:p2 city:miami", "wrong_role"),
        ("cube:atlanta:blue", "no_cube"),
        ("build", "station_there"),
        ("cure:red", "too_few_cards"),
        ("card:p1:paris pawn:p2", "wrong_city"),
        ("card:p1:paris city:lima", "not_in_hand"),
        ("card:p2:lima", "wrong_city"),
        ("card:p2:airlift pawn:p1 city:atlanta", "already_there"),
        ("card:p2:government_grant city:atlanta", "station_there"),
        ("card:p2:resilient_population", "not_discarded"),
        ("discarded:paris", "not_an_event"),
        ("power:expert_flight", "wrong_role"),
        ("infection:lima", "no_forecast"),
    ],
)
def test_something_unavailable_says_why(picks, code):
    state = pandemic(hands={"p1": ["paris"], "p2": ["lima", *EVENTS]}).state
    assert why_not(state, picks.split()).code == code


@pytest.mark.parametrize(
    ("fields", "code", "arguments"),
    [
        ({}, "act", {"actions": 4}),
        ({"player_deck": [], "epidemics": 4}, "last_turn", {"actions": 4}),
        ({"phase": "infect", "hands": {"p1": RED[:9]}}, "discard", {"count": 2}),
        ({**WINDOW, "phase": "infect"}, "window", {}),
        ({**WINDOW, "phase": "increase", "epidemics": 1}, "between_epidemics", {}),
        ({**WINDOW, "phase": "intensify", "infection_discard": ["lima"]}, "before_intensify", {}),
        (
            {"forecaster": "p1", "player_discard": ["forecast"], "forecast_hand": RED[:6]},
            "forecast",
            {"place": 1},
        ),
        (
            {
                "roles": ["operations_expert"],
                "actions": 0,
                "flight": "lima",
                "hands": {"p1": RED[:1]},
            },
            "pay",
            {"city": "lima"},
        ),
    ],
)
def test_the_prompt_says_what_is_wanted(fields, code, arguments):
    assert GUIDE.prompt(pandemic(**fields).state) == (code, {"seat": "p1", **arguments})


def test_the_deck_is_stacked_just_before_intensify_and_just_after():
    game = pandemic(phase="epidemic", hands={"p2": EVENTS}, infection_discard=["paris"])
    stacked = []
    for moves in (
        ["draw infection lima"],
        ["p1 continue"],
        ["p1 continue", "draw infection paris"],
    ):
        play(game, *moves)
        assert game.state.at_window
        stacked.append(GUIDE.deck_is_stacked(game.state))
    assert stacked == [True, True, False]


def test_facts_hold_what_a_careful_player_tracks():
    game = pandemic(
        roles=["scientist", "quarantine_specialist"],
        hands={"p1": RED[:3]},
        cured=["blue", "yellow"],
        cubes={"chicago": 3, "tokyo": 3},
        epidemics=3,
        player_deck=BLUE[:7],
        infection_deck=[["lima"], RED[:4]],
    )
    facts = GUIDE.facts(game.state)
    odds = facts.pop("infection_odds")
    assert odds["paris"] == round(0.25 / 43, 4)  # Only as an epidemic's own card.
    assert odds["lima"] == 1 > odds[RED[0]] > odds["paris"] > 0
    assert facts == {
        "supply": {"blue": 21, "yellow": 24, "black": 24, "red": 21},
        "stations_left": 5,
        "infection_rate": 3,
        "cards_left": 8,
        "turns_left": 4,
        "epidemic_odds": 0.25,
        "cards_to_cure": {
            "p1": dict.fromkeys(facts["supply"], 4),
            "p2": dict.fromkeys(facts["supply"], 5),
        },
        "hand_limits": {"p1": 7, "p2": 7},
        "held_back": [],
        "cards_short": {"p1": {"black": 4, "red": 1}, "p2": {"black": 5, "red": 5}},
        "quarantined": ["chicago", "atlanta", "washington", "miami"],
        "on_the_brink": ["tokyo"],
    }


@pytest.mark.parametrize(
    ("fields", "chance"),
    [({"piles": [1, 4]}, 0.25), ({"piles": [2, 3]}, 0), ({"player_top": ["lima", "epidemic"]}, 1)],
)
def test_the_odds_of_an_epidemic_look_across_piles(fields, chance):
    state = pandemic(player_deck=RED[:4], epidemics=3, **fields).state
    assert GUIDE.facts(state)["epidemic_odds"] == chance


@pytest.mark.parametrize(
    "fields",
    [
        {**WINDOW, "phase": "increase", "epidemics": 1},
        {**WINDOW, "phase": "intensify", "infection_discard": ["lima"]},
        {"phase": "draw", "draws": 1},
    ],
)
def test_no_infection_odds_are_given_while_an_epidemic_waits(fields):
    assert GUIDE.facts(pandemic(epidemics_pending=1, **fields).state)["infection_odds"] == {}
