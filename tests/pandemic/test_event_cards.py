import pytest

from tests.pandemic.table import BLUE, CITIES, EVENTS, RED, SIX_STATIONS, pandemic
from tests.table import odds, offered, play, seen, verbs


def holding(*cards, **fields):
    return pandemic(hands={"p2": list(cards)}, **fields)


def test_an_event_is_played_on_anyones_turn_for_no_action():
    game = holding("airlift", actions=2, pawns={"p2": "lima"})
    trips = {f"{pawn} {city}" for pawn in ("p1", "p2") for city in CITIES}
    assert offered(game, "p2 airlift") == trips - {"p1 atlanta", "p2 lima"}
    play(game, "p2 airlift p1 tokyo")
    assert (game.state.to_act, seen(game, "actions"), seen(game, "pawns")["p1"]) == (0, 2, "tokyo")
    assert seen(game, "player_discard") == ["airlift"]


def test_a_grant_builds_in_any_city_without_a_station():
    game = holding("government_grant")
    assert offered(game, "p2 government_grant") == set(CITIES) - {"atlanta"}
    play(game, "p2 government_grant lima")
    assert seen(game, "stations") == ["atlanta", "lima"]


def test_a_grant_moves_a_station_when_all_six_are_out():
    game = holding("government_grant", stations=SIX_STATIONS)
    assert len(offered(game, "p2 government_grant")) == 42 * 6
    play(game, "p2 government_grant essen tokyo")
    assert set(seen(game, "stations")) == {"essen", *SIX_STATIONS[:5]}


def test_a_forecast_draws_six_cards_that_its_holder_puts_back_top_first():
    game = holding("forecast", "airlift", actions=2, infection_deck=[RED[:2]])
    cards = RED[:2] + BLUE[:4]
    play(game, "p2 forecast", *(f"draw infection {city}" for city in cards))
    assert (game.state.to_act, verbs(game)) == (1, {"place"})
    order = cards[::-1]
    play(game, *(f"p2 place {city}" for city in order[:4]))
    assert (seen(game, "forecast_placed"), seen(game, "forecast_hand")) == (order[:4], RED[:2])
    play(game, f"p2 place {order[4]}")
    assert seen(game, "infection_deck")[:6] == [[city] for city in order]
    assert (game.state.to_act, seen(game, "actions"), seen(game, "cubes")) == (0, 2, {})


@pytest.mark.parametrize("left", [1, 2])
def test_a_forecast_takes_what_is_left_of_a_short_deck(left):
    game = holding("forecast", infection_discard=CITIES[left:])
    play(game, "p2 forecast", *(f"draw infection {city}" for city in CITIES[:left]))
    play(game, *(f"p2 place {city}" for city in CITIES[: left - 1]))
    assert seen(game, "infection_deck") == [[city] for city in CITIES[:left]]


def test_a_forecast_in_a_window_returns_to_it():
    game = holding("forecast", "airlift", phase="infect", draws=1, window=True)
    play(game, "p2 forecast", *(f"draw infection {city}" for city in BLUE[:6]))
    play(game, *(f"p2 place {city}" for city in BLUE[:5]))
    assert (verbs(game), seen(game, "draws")) == ({"airlift", "continue"}, 1)


def test_a_forecast_between_two_epidemics_ends_up_under_the_second_ones_city():
    game = holding("forecast", phase="increase", epidemics=1, window=True)
    play(game, "p2 forecast", *(f"draw infection {city}" for city in BLUE[:6]))
    play(game, *(f"p2 place {city}" for city in BLUE[:5]))
    assert list(odds(game)) == CITIES[6:]
    play(game, "draw infection lima")
    assert seen(game, "infection_deck")[:7] == [[city] for city in ["lima", *BLUE[:6]]]


def test_a_quiet_night_skips_the_infections_but_not_an_epidemic():
    game = holding("one_quiet_night")
    play(game, "p2 one_quiet_night", "p1 end", "draw player epidemic", "draw player paris")
    assert play(game, "draw infection lima")[-3:] == ["intensified", "night_passed", "turn_began"]
    assert (seen(game, "cubes"), seen(game, "quiet_night")) == ({"lima": {"yellow": 3}}, False)


def test_a_quiet_night_before_the_first_card_skips_this_turns_step():
    game = holding("one_quiet_night", phase="infect", window=True)
    assert play(game, "p2 one_quiet_night") == ["event_played", "night_passed", "turn_began"]


def test_a_quiet_night_after_the_first_card_skips_the_next_turns_step():
    game = holding("one_quiet_night", phase="infect", draws=1, window=True)
    play(game, "p2 one_quiet_night", "draw infection lima", "p2 end", "draw player paris")
    assert play(game, "draw player essen")[-2:] == ["night_passed", "turn_began"]


def test_a_quiet_night_spares_nobody_the_hand_limit():
    game = pandemic(phase="infect", hands={"p1": [*RED[:8], "one_quiet_night"]})
    play(game, "p1 one_quiet_night")
    assert play(game, "p1 discard tokyo") == ["discarded", "night_passed", "turn_began"]


def test_a_quiet_night_cannot_be_played_while_one_is_pending():
    game = pandemic(hands={"p1": ["one_quiet_night"]})
    play(game, "p1 one_quiet_night", "p1 store one_quiet_night")
    assert "one_quiet_night" not in verbs(game)


def test_only_resilient_population_comes_before_intensify_and_may_take_the_epidemics_city():
    game = holding(*EVENTS, phase="epidemic", infection_discard=["paris"])
    play(game, "draw infection lima")
    assert verbs(game) == {"resilient_population", "continue"}
    assert offered(game, "p2 resilient_population") == {"paris", "lima"}
    assert play(game, "p2 resilient_population lima")[-1] == "intensified"
    assert seen(game, "infection_removed") == ["lima"]
    assert seen(game, "infection_deck")[0] == ["paris"]


def test_windows_open_only_between_epidemics_and_before_each_infection_card():
    game = holding("airlift", player_top=["epidemic", "epidemic"])
    script = [
        ("p1 end", False),
        ("draw player epidemic", False),
        ("draw player epidemic", False),
        ("draw infection lima", True),
        ("p1 continue", False),
        ("draw infection paris", True),
        ("p1 continue", False),
        ("draw infection paris", True),
        ("p1 continue", False),
        ("draw infection lima", False),
    ]
    for move, opens in script:
        play(game, move)
        assert game.state.at_window == opens, move
    assert seen(game, "turn") == 2


def test_no_window_opens_for_a_card_with_no_target():
    game = holding("resilient_population", phase="draw")
    play(game, "draw player paris", "draw player lima")
    assert len(odds(game)) == 48


def test_the_rulebooks_airlift_of_the_quarantine_specialist_between_two_infections():
    game = holding(
        "airlift",
        roles=["medic", "quarantine_specialist"],
        phase="infect",
        cubes={"paris": 3, "tokyo": 3},
    )
    play(game, "draw infection paris", "p2 airlift p2 osaka", "draw infection tokyo")
    assert seen(game, "outbreaks") == 1
