from collections import Counter

import pytest

import rescapes
from rescapes.core.primitives.bits import each
from rescapes.games.pandemic import BOX
from rescapes.games.pandemic.rules.components import LINKS
from tests.pandemic.table import BLUE, CITIES, EVENTS, cubes
from tests.table import odds, play, seen


def infected(**options):
    game = rescapes.Game(rescapes.new_state("pandemic", **options))
    play(game, *(f"draw infection {city}" for city in BLUE[:9]))
    return game


def test_the_map_has_48_cities_colour_by_colour_93_links_and_a_diameter_of_9():
    colours = [city["colour"] for city in BOX.components["cities"]]
    assert colours == [colour for colour in BOX.components["colours"] for _ in range(12)]
    assert sum(len(each(links)) for links in LINKS) == 2 * 93
    reached, steps = [{city} for city in range(48)], 0
    while any(len(cities) < 48 for cities in reached):
        reached = [cities.union(*(each(LINKS[c]) for c in cities)) for cities in reached]
        steps += 1
    assert steps == 9


def test_nine_cities_are_infected_whatever_the_roles():
    game = infected(roles=["quarantine_specialist", "medic"])
    assert cubes(game, "blue") == dict(zip(BLUE, [3, 3, 3, 2, 2, 2, 1, 1, 1], strict=False))
    assert cubes(game, "blue")["atlanta"] == 3
    assert seen(game, "stations") == ["atlanta"]
    assert seen(game, "pawns") == {"p1": "atlanta", "p2": "atlanta"}


@pytest.mark.parametrize(
    ("options", "hand", "piles"),
    [
        ({"players": 2}, 4, [13, 12, 12, 12]),
        ({"players": 3, "difficulty": "standard"}, 3, [10, 10, 10, 10, 9]),
        ({"players": 4, "difficulty": "heroic"}, 2, [9, 9, 9, 8, 8, 8]),
        ({"players": 4, "events": False}, 2, [11, 11, 11, 11]),
    ],
)
def test_hands_are_dealt_and_the_rest_is_stacked_with_the_larger_piles_on_top(options, hand, piles):
    game = rescapes.new_game("pandemic", seed=1, **options)
    assert Counter(map(len, seen(game, "hands").values())) == {hand: options["players"]}
    assert seen(game, "piles") == piles
    assert (seen(game, "turn"), seen(game, "actions")) == (1, 4)


@pytest.mark.parametrize(("events", "cards"), [(True, CITIES + EVENTS), (False, CITIES)])
def test_no_epidemic_is_dealt_and_events_can_be_left_out(events, cards):
    assert list(odds(infected(roles=["medic", "scientist"], events=events))) == cards


@pytest.mark.parametrize(
    ("dealt", "first"),
    [
        ("essen milan miami osaka jakarta airlift sydney algiers", "p2"),
        ("essen milan miami lima chicago airlift sydney algiers", "p1"),
        ("essen milan miami chicago lima airlift sydney algiers", "p1"),
        ("airlift forecast government_grant one_quiet_night essen milan miami osaka", "p2"),
    ],
)
def test_the_most_populous_city_starts_and_the_lower_seat_on_a_tie(dealt, first):
    game = infected(roles=["medic", "scientist"])
    play(game, *(f"draw player {card}" for card in dealt.split()))
    assert seen(game, "active") == first


def test_a_role_left_to_chance_is_one_of_those_free():
    game = rescapes.Game(rescapes.new_state("pandemic", roles=[None, "medic"]))
    assert odds(game) == {role: 1 / 6 for role in BOX.roles[:7] if role != "medic"}
