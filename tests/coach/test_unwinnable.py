"""A game that can no longer be won is known as such, and a game that can is never called lost."""

from collections import Counter

import pytest

import rescapes
from rescapes.core.unwinnable import why_unwinnable
from tests.atlantis.table import ISLAND, atlantis
from tests.coach.careless import careless_states
from tests.coach.endings import TooLongError, ending, way_to_win
from tests.desert.table import PARTS, PICKS_UP, SUN, team
from tests.invariants.playing import GAMES
from tests.island.table import LIFT, TREASURES, island
from tests.lab.command import run
from tests.pandemic.table import RED, pandemic
from tests.table import offer, play

LAST_CURE = {"roles": ["medic", "scientist"], "cured": ["blue", "yellow", "black"]}
LAST_TURN = {**LAST_CURE, "player_deck": [], "epidemics": 4}
IN_LIMA = {"roles": ["medic", "researcher"], "hands": {"p1": RED[:5]}, "pawns": {"p1": "lima"}}
NO_LIFT_LEFT = {"water": 9, "treasure_discard": [LIFT] * 3}
ONE_LIFT_LEFT = {"water": 9, "treasure_discard": [LIFT] * 2, "hands": {"p1": [LIFT]}}
LANDING_NEXT = {"flooded": ["fools_landing"], "flood_deck": [["fools_landing"]]}
LAST_GUST = {"tick": 13, "storm_deck": [[PICKS_UP]], "taken": PARTS, "dug": {"a1": "launch_pad"}}
SUN_NEXT = {"storm_deck": [[SUN]], "actions": 0}


def four_reds_left():
    return pandemic(**LAST_CURE, hands={"p1": RED[:1]}, player_discard=RED[4:])


def race(saved, swimmers):
    pawns = {"swimmers": {"p1": swimmers, "p2": ["m4"]}, "saved": {"p2": ["coral_nw"] * saved}}
    return atlantis(sunk=ISLAND, animals={"shark": ["a2"]}, **pawns)


# Each lost game, and its nearest neighbour that can still be won.
BORDERS = {
    "a cure's cards": (
        "too_few_cards",
        lambda: pandemic(**LAST_CURE, player_discard=RED[3:]),
        lambda: pandemic(**LAST_CURE, player_discard=RED[4:]),
    ),
    "a cure's cards, with no Scientist": (
        "too_few_cards",
        lambda: pandemic(player_discard=RED[4:]),
        lambda: pandemic(player_discard=RED[5:]),
    ),
    "the curer's turn": (
        "too_few_turns",
        lambda: pandemic(**LAST_TURN, hands={"p2": RED[:4]}),
        lambda: pandemic(**LAST_TURN, hands={"p2": RED[:4]}, player_top=["paris", "lima"]),
    ),
    "the way to a station": (
        "too_few_turns",
        lambda: pandemic(**LAST_TURN | IN_LIMA, actions=3),
        lambda: pandemic(**LAST_TURN | IN_LIMA, actions=4),
    ),
    "a treasure's cards": (
        "too_few_cards",
        lambda: island(water=7, treasure_discard=["fire"] * 2),
        lambda: island(water=6, treasure_discard=["fire"] * 2),
    ),
    "the last lift": (
        "too_few_lifts",
        lambda: island(**NO_LIFT_LEFT),
        lambda: island(**ONE_LIFT_LEFT),
    ),
    "the landing's card": (
        "sure_to_sink",
        lambda: island(**LANDING_NEXT, phase="flood"),
        lambda: island(**LANDING_NEXT, phase="flood", hands={"p2": ["sandbags"]}),
    ),
    "the storm's last tick": (
        "too_few_turns",
        lambda: team("climber a2", "explorer a1", **LAST_GUST, actions=0),
        lambda: team("climber a2", "explorer a1", **LAST_GUST, actions=1),
    ),
    "an empty canteen": (
        "sure_thirst",
        lambda: team("climber a1", "explorer a2", **SUN_NEXT, water={"p1": 0}),
        lambda: team("climber a1", "water_carrier a2", **SUN_NEXT, water={"p1": 0}),
    ),
    "a rival's lead": ("out_of_reach", lambda: race(2, ["b1"]), lambda: race(1, ["b1"])),
}

# A game that can be won, a move that ends that, and one that doesn't.
BLUNDERS = {
    "pandemic": (four_reds_left, f"p1 direct_flight {RED[0]}", "p1 drive miami"),
    "island": (
        lambda: island(**ONE_LIFT_LEFT, captured=TREASURES),
        "p1 lift watchtower p1",
        "p1 move bronze_gate",
    ),
    "desert": (
        lambda: team("climber a2", "explorer a1", **LAST_GUST, actions=1),
        "p1 move a3",
        "p1 move a1",
    ),
    "atlantis": (lambda: race(1, ["a1"]), "p1 swim a1 a2", "p1 swim a1 b2"),
}


@pytest.mark.parametrize(("code", "lost", "alive"), BORDERS.values(), ids=BORDERS)
def test_each_proof_stops_at_its_border(code, lost, alive):
    assert why_unwinnable(lost().state, 0).code == code
    assert why_unwinnable(alive().state, 0) is None


def test_with_every_red_card_discarded_no_plan_has_a_chance():
    advice = rescapes.advise(pandemic(**LAST_CURE, player_discard=RED).state)
    assert {advice.win_chance, *(other.win_chance for other in advice.alternatives)} == {0}
    assert advice.unwinnable.arguments == {"colour": "red", "needed": 4, "left": 0}


@pytest.mark.parametrize(("make", "blunder", "sound"), BLUNDERS.values(), ids=BLUNDERS)
def test_the_table_warns_before_the_move_and_not_after(make, blunder, sound):
    game = make()
    assert offer(game, sound).obstacle is None
    assert offer(game, blunder).warning == "unwinnable"
    play(game, blunder)
    assert offer(game, game.legal_moves()[0]).warning != "unwinnable"


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_bot_keeps_the_card_that_the_last_cure_needs(level):
    hand = [RED[0], "paris", "lima", "cairo", "essen", "milan", "delhi", "miami"]
    game = pandemic(**LAST_CURE, hands={"p1": hand}, player_discard=RED[4:], phase="infect")
    game.play(rescapes.bot(level, 1).choose(game.state))
    assert RED[0] in game.state.position()["hands"]["p1"]


def test_the_review_blames_the_flight_that_spent_the_last_card(tmp_path):
    game = four_reds_left()
    play(game, f"p1 direct_flight {RED[0]}", "p1 end", "draw player paris", "draw player lima")
    play(game, "draw infection paris", "draw infection lima", "p2 end")
    flight, later = rescapes.review(game).decisions
    assert flight.cost == flight.win_chance > 0
    assert (flight.luck, flight.unwinnable.code) == (0, "too_few_cards")
    assert (later.win_chance, later.cost, later.luck) == (0, 0, 0)
    game.save(path := tmp_path / "thrown.rescapes")
    assert "From turn 1, the game could not be won: the red cure" in run("review", path).stdout


@pytest.mark.parametrize("name", GAMES)
def test_no_ending_that_exhaustive_search_wins_is_called_lost(name):
    seen = Counter()
    for seed in range(60):
        state = ending(name, seed)
        try:
            way = way_to_win(state, 0, budget=500)
        except TooLongError:
            continue
        assert not any(why_unwinnable(step, 0) for step in way or []), seed
        seen["won" if way else "proven" if why_unwinnable(state, 0) else "missed"] += 1
    assert min(seen["won"], seen["proven"]) >= 3, seen


@pytest.mark.parametrize("name", GAMES)
def test_in_careless_games_nobody_wins_who_was_called_lost(name):
    for seed, slips in enumerate([0.05, 0.3, 1, 1]):
        *states, end = careless_states(name, seed, slips, players=2)
        for seat in end.outcome.winners:
            assert not any(why_unwinnable(state, seat) for state in states), seed
