import pytest

from tests.pandemic.table import BLUE, CITIES, RED, YELLOW, cubes, pandemic
from tests.table import odds, play, seen, told, verbs

FIVE_YELLOW_LEFT = {"lima": 1, **dict.fromkeys(YELLOW[6:], 3)}


def test_a_turn_ends_with_two_cards_and_two_infections():
    game = pandemic()
    play(game, "p1 end", "draw player paris", "draw player lima", "draw infection tokyo")
    assert play(game, "draw infection essen") == ["infection_drawn", "infected", "turn_began"]
    assert seen(game, "hands")["p1"] == ["paris", "lima"]
    assert seen(game, "cubes") == {"essen": {"blue": 1}, "tokyo": {"red": 1}}
    assert (seen(game, "turn"), seen(game, "active"), seen(game, "actions")) == (2, "p2", 4)


@pytest.mark.parametrize(("epidemics", "rate"), list(enumerate([2, 2, 2, 3, 3, 4, 4])))
def test_the_infection_rate_follows_the_epidemics(epidemics, rate):
    game = pandemic(difficulty="heroic", epidemics=epidemics, phase="draw")
    play(game, "draw player paris", "draw player lima")
    assert seen(game, "draws") == rate


def test_an_epidemic_waits_for_the_second_card_then_increases_infects_and_intensifies():
    game = pandemic(phase="draw", infection_discard=["paris"], infection_deck=[BLUE[:3]])
    assert play(game, "draw player epidemic") == ["card_drawn"]
    assert play(game, "draw player tokyo") == ["card_drawn", "increased"]
    assert set(odds(game)) == set(CITIES) - {"paris", *BLUE[:3]}
    assert play(game, "draw infection lima") == ["epidemic_struck", "infected", "intensified"]
    assert (cubes(game, "yellow"), seen(game, "outbreaks")) == ({"lima": 3}, 0)
    assert odds(game) == {"paris": 0.5, "lima": 0.5}
    assert (seen(game, "hands")["p1"], seen(game, "player_discard")) == (["tokyo"], [])


def test_an_epidemic_in_an_infected_city_fills_it_and_breaks_out():
    game = pandemic(phase="epidemic", cubes=FIVE_YELLOW_LEFT)
    play(game, "draw infection lima")
    expected = {**FIVE_YELLOW_LEFT, "lima": 3, "mexico_city": 1, "bogota": 1, "santiago": 1}
    assert (cubes(game, "yellow"), seen(game, "outbreaks"), game.outcome) == (expected, 1, None)


def test_cubes_of_another_colour_start_no_outbreak():
    game = pandemic(phase="epidemic", cubes={"lima": {"blue": 3}})
    play(game, "draw infection lima")
    assert seen(game, "cubes") == {"lima": {"blue": 3, "yellow": 3}}


def test_two_epidemics_resolve_one_after_the_other():
    game = pandemic(player_top=["epidemic", "epidemic"], epidemics=1, infection_discard=["paris"])
    play(game, "p1 end", "draw player epidemic", "draw player epidemic", "draw infection lima")
    play(game, "draw infection tokyo")
    assert seen(game, "infection_deck")[:2] == [["tokyo"], ["paris", "lima"]]
    assert (seen(game, "epidemics"), seen(game, "draws")) == (3, 3)


def test_the_hand_limit_comes_after_the_epidemic_and_before_infection():
    game = pandemic(phase="draw", hands={"p1": RED[:7]})
    play(game, "draw player paris", "draw player epidemic", "draw infection lima")
    assert verbs(game) == {"discard"}
    play(game, "p1 discard paris")
    assert odds(game) == {"lima": 1}


def test_both_cards_are_drawn_before_any_is_discarded():
    game = pandemic(phase="draw", hands={"p1": RED[:7]})
    play(game, "draw player paris", "draw player airlift", "p1 discard paris")
    assert verbs(game) == {"discard", "airlift"}
    play(game, "p1 discard airlift")
    assert game.state.is_chance


def test_a_chain_reaction_breaks_each_city_out_once_for_each_card():
    game = pandemic(phase="infect", epidemics=3, cubes={"chennai": 3, "kolkata": 3})
    play(game, "draw infection chennai")
    spread = {"delhi": 2, "bangkok": 2, "mumbai": 1, "jakarta": 1, "hong_kong": 1}
    assert cubes(game, "black") == {"chennai": 3, "kolkata": 3, **spread}
    assert seen(game, "outbreaks") == 2
    play(game, "draw infection delhi")
    order = [city for city, *_ in told(game, "draw infection kolkata", "outbreak")]
    assert order == ["kolkata", "delhi", "chennai", "bangkok"]
    assert (seen(game, "outbreaks"), game.outcome) == (6, None)


def test_a_chain_is_breadth_first_in_the_maps_order():
    full = ["atlanta", "chicago", "washington", "san_francisco"]
    game = pandemic(phase="infect", cubes=dict.fromkeys(full, 3))
    assert [city for city, *_ in told(game, "draw infection atlanta", "outbreak")] == full


def test_an_outbreak_is_told_link_by_link():
    game = pandemic(phase="infect", cubes={"santiago": 3, "lima": 3})
    events = game.play("draw infection santiago")
    assert [(code, a["from"], a["to"]) for code, a in events if "from" in a] == [
        ("chained", "santiago", "lima"),
        ("spread", "lima", "mexico_city"),
        ("spread", "lima", "bogota"),
        ("spread_prevented", "lima", "santiago"),
    ]


def test_an_eradicated_colour_gets_no_cube_but_its_epidemic_increases_and_intensifies():
    game = pandemic(phase="increase", eradicated=["blue"], infection_discard=["lima"])
    assert told(game, "draw infection paris", "prevented") == [("paris", "blue", "eradicated")]
    assert (seen(game, "epidemics"), set(odds(game))) == (1, {"paris", "lima"})
    play(game, "draw infection paris")
    assert seen(game, "cubes") == {}


def test_a_cured_colour_still_spreads():
    game = pandemic(phase="infect", cured=["blue"], cubes={"essen": 1})
    play(game, "draw infection paris")
    assert cubes(game, "blue") == {"essen": 1, "paris": 1}


def test_an_empty_infection_deck_is_rebuilt():
    game = pandemic(phase="infect", infection_discard=CITIES[1:])
    assert play(game, "draw infection san_francisco")[-1] == "deck_rebuilt"
    assert list(odds(game)) == CITIES
