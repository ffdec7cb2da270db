import pytest

import rescapes
from tests.pandemic.table import BLUE, MUTATIONS, RED, cubes, pandemic, refusal
from tests.table import offered, play, seen

FOUR = ["blue", "yellow", "black", "red"]


def mutated(purple=None, **fields):
    board = {city: {"purple": count} for city, count in (purple or {}).items()}
    return pandemic(mutation=True, cubes=board, **fields)


def drawing(first, second="lima", **fields):
    game = mutated(player_top=[first, second], **fields)
    play(game, "p1 end", f"draw player {first}", f"draw player {second}")
    return game


def test_the_cards_start_in_the_discard_and_the_events_join_the_deck_after_the_deal():
    game = rescapes.new_game("pandemic", mutation=True, seed=1)
    assert seen(game, "infection_discard").count("mutation") == 2
    assert (seen(game, "mutations"), sum(seen(game, "piles"))) == (MUTATIONS, 53 - 8 + 3 + 4)
    assert game.state.supply(4) == 12


def test_a_mutation_card_uses_a_draw_and_gives_the_bottom_city_one_purple_cube():
    game = mutated(phase="infect", infection_deck=[["mutation"], ["lima"]])
    play(game, "draw infection mutation", "draw infection paris")
    assert seen(game, "cubes") == {"paris": {"purple": 1}}
    assert (seen(game, "infection_discard"), seen(game, "draws")) == (["paris", "mutation"], 1)


def test_with_purple_eradicated_a_mutation_card_is_only_discarded():
    game = mutated(phase="infect", eradicated=["purple"])
    play(game, "draw infection mutation", "draw infection paris")
    assert (game.state.to_act, seen(game, "cubes")) == (1, {"paris": {"blue": 1}})


def test_resilient_population_cannot_remove_a_mutation_card():
    game = mutated(hands={"p1": ["resilient_population"]}, infection_discard=["mutation", "lima"])
    assert refusal(game, "p1 resilient_population mutation") == "mutation_stays"


def test_a_mutation_card_at_the_bottom_gives_way_to_the_next():
    game = mutated(phase="epidemic")
    play(game, "draw infection mutation", "draw infection paris")
    assert (cubes(game, "blue"), seen(game, "infection_deck")[0]) == (
        {"paris": 3},
        ["paris", "mutation"],
    )


@pytest.mark.parametrize(("had", "outbreaks"), [(0, 0), (1, 1)])
def test_the_mutation_threatens(had, outbreaks):
    game = drawing("mutation_threatens", purple={"paris": had})
    play(game, "draw infection paris")
    assert (cubes(game, "purple")["paris"], seen(game, "outbreaks")) == (3, outbreaks)
    assert (seen(game, "infection_discard"), seen(game, "hands")["p1"]) == (["paris"], ["lima"])


def test_the_mutation_spreads():
    game = drawing("mutation_spreads")
    play(game, *(f"draw infection {city}" for city in RED[:3]))
    assert seen(game, "cubes") == {city: {"purple": 1} for city in RED[:3]}
    assert (seen(game, "infection_discard"), seen(game, "draws")) == (RED[:3], 2)


def test_the_mutation_intensifies_before_an_epidemic_drawn_with_it():
    game = drawing("epidemic", "mutation_intensifies", purple={"paris": 2, "lima": 1, "tokyo": 3})
    assert cubes(game, "purple") == {"paris": 3, "lima": 1, "tokyo": 3}
    play(game, "draw infection lima")
    assert seen(game, "cubes")["lima"] == {"yellow": 3, "purple": 1}


def test_the_drawer_of_two_events_picks_their_order():
    game = drawing("mutation_spreads", "mutation_intensifies", purple={"paris": 1})
    assert offered(game, "p1 resolve") == {"mutation_spreads", "mutation_intensifies"}
    play(game, "p1 resolve mutation_spreads")
    play(game, *(f"draw infection {city}" for city in ("paris", "lima", "tokyo")))
    assert cubes(game, "purple")["paris"] == 3


def test_with_purple_eradicated_the_events_do_nothing():
    game = drawing("mutation_spreads", "mutation_threatens", eradicated=["purple"])
    assert (seen(game, "phase"), seen(game, "draws")) == ("infect", 2)


def test_a_purple_city_gets_purple_first_and_then_its_own_colour():
    game = mutated({"paris": 1}, phase="infect")
    told = game.play("draw infection paris")
    assert [each["colour"] for code, each in told if code == "infected"] == ["purple", "blue"]


def test_purple_runs_short_at_twelve():
    game = mutated(dict.fromkeys(RED[:6], 2), phase="infect")
    play(game, f"draw infection {RED[0]}")
    assert game.outcome.reason == "cubes"


@pytest.mark.parametrize(("role", "size"), [("medic", 5), ("scientist", 4)])
def test_purples_cure_takes_any_cards_of_which_one_names_a_purple_city(role, size):
    game = mutated({"lima": 1}, roles=[role], hands={"p1": [*BLUE[:3], *RED[:2], "lima"]})
    ways = [cards.split() for cards in offered(game, "p1 cure_purple")]
    assert {(len(cards), "lima" in cards) for cards in ways} == {(size, True)}
    assert len(ways) == {5: 5, 4: 10}[size]
    assert (
        refusal(game, f"p1 cure_purple {' '.join([*BLUE[:3], *RED[:2]][:size])}")
        == "no_purple_city"
    )


def test_five_cures_win():
    game = mutated({"lima": 3}, cured=FOUR, hands={"p1": [*BLUE[:4], "lima"]})
    play(game, f"p1 cure_purple {' '.join(BLUE[:4])} lima")
    assert game.outcome.reason == "cured"


@pytest.mark.parametrize("move", ["p1 treat purple", "p1 sample purple"])
def test_four_cures_win_once_no_purple_is_on_the_board(move):
    game = mutated(
        {"atlanta": 1}, roles=["field_operative"], cured=FOUR[1:], hands={"p1": BLUE[:5]}
    )
    play(game, f"p1 cure {' '.join(BLUE[:5])}")
    assert game.outcome is None
    play(game, move)
    assert game.outcome.reason == "cured"
