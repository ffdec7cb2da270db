from pathlib import Path

import pytest

import rescapes
from rescapes.core.primitives.moves import verb_of
from rescapes.games.pandemic import BOX
from rescapes.play.replay import replay
from tests.pandemic.table import BLUE, RED, cubes, pandemic, playing
from tests.table import play, seen

RECORDS = Path(__file__).parent.parent / "records"


def test_the_fourth_cure_wins_at_once_with_cubes_on_the_board_and_one_card_left():
    cured = ["blue", "yellow", "black"]
    game = playing(
        "medic", hand=RED[:5], cured=cured, cubes={"tokyo": 3}, player_deck=["paris"], epidemics=4
    )
    play(game, f"p1 cure {' '.join(RED[:5])}")
    assert game.outcome == ((0, 1), "cured")


@pytest.mark.parametrize("left", [[], ["paris"]])
def test_the_game_is_lost_when_two_cards_cannot_be_drawn(left):
    game = pandemic(player_deck=left, epidemics=4)
    assert play(game, "p1 end") == ["game_over"]
    assert game.outcome == ((), "cards")


def test_drawing_the_last_two_cards_is_no_loss():
    game = pandemic(player_deck=["paris", "lima"], epidemics=4)
    play(game, "p1 end", "draw player lima", "draw player paris")
    assert game.outcome is None


def test_the_eighth_outbreak_loses_at_once():
    game = pandemic(phase="infect", outbreaks=7, cubes={"algiers": 3, "cairo": 3})
    assert play(game, "draw infection algiers") == ["infection_drawn", "outbreak", "game_over"]
    assert (game.outcome.reason, seen(game, "outbreaks")) == ("outbreaks", 8)
    assert cubes(game, "black") == {"algiers": 3, "cairo": 3}


def test_an_empty_supply_loses_only_when_a_cube_is_needed():
    game = pandemic(phase="infect", cubes={**dict.fromkeys(BLUE[:7], 3), "essen": 2})
    play(game, "draw infection paris")
    assert game.outcome is None
    assert play(game, "draw infection milan")[-2:] == ["supply_ran_out", "game_over"]
    assert game.outcome == ((), "cubes")


@pytest.mark.parametrize(("phase", "city"), [("epidemic", "milan"), ("infect", "london")])
def test_the_supply_can_run_out_in_an_epidemic_or_an_outbreak(phase, city):
    game = pandemic(phase=phase, cubes={**dict.fromkeys(BLUE[:7], 3), "essen": 2})
    play(game, f"draw infection {city}")
    assert (game.outcome.reason, sum(cubes(game, "blue").values())) == ("cubes", 24)
    assert rescapes.from_position(game.state.position()) == game.state


@pytest.mark.parametrize("reason", BOX.reasons)
def test_each_ending_has_its_record(reason):
    assert rescapes.load(RECORDS / f"pandemic-{reason}.rescapes").outcome.reason == reason


def test_the_records_use_every_verb():
    games = [replay(path.read_text("utf-8")) for path in RECORDS.glob("pandemic-*")]
    assert {verb_of(move) for game in games for move in game.history} >= set(BOX.notation.verbs)
