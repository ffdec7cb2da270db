from pathlib import Path

import pytest

import rescapes
from rescapes.play.replay import read_text, replay
from tests.atlantis.table import ISLAND, atlantis, spun
from tests.table import play, seen

RECORDS = Path(__file__).parent.parent / "records"


def at_sea(**fields):
    return atlantis(sunk=ISLAND, **fields)


def idle(game):
    """A turn in which nothing happens."""
    play(game, f"p{game.state.active + 1} end", "draw spinner monster_1")


@pytest.mark.parametrize(("rival", "winners"), [(0, (0,)), (1, (0, 1)), (2, (1,))])
def test_most_pawns_on_coral_wins_and_a_tie_is_shared(rival, winners):
    game = at_sea(swimmers={"p1": ["b1"]}, saved={"p2": ["coral_se"] * rival})
    assert play(game, "p1 land b1") == ["landed", "game_over"]
    assert game.outcome == (winners, "all_ashore")


def test_the_last_death_ends_the_game_even_with_land_left_and_nobody_saved():
    game = spun(
        "shark_1", pawns={"p1": [], "p2": []}, swimmers={"p2": ["a2"]}, animals={"shark": ["a1"]}
    )
    play(game, "p1 send a1 a2")
    assert game.outcome == ((0, 1), "all_ashore")


@pytest.mark.parametrize(("hurricane", "outcome"), [(True, ((1,), "hurricane")), (False, None)])
def test_the_hurricane_comes_when_a_player_has_finished_who_need_not_win(hurricane, outcome):
    swimmers = {"p1": ["b1"], "p2": ["a1"]}
    game = at_sea(hurricane=hurricane, swimmers=swimmers, saved={"p2": ["coral_se"] * 2})
    play(game, "p1 land b1")
    assert game.outcome == outcome


@pytest.mark.parametrize(("saved", "outcome"), [(["coral_se"], ((1,), "hurricane")), ([], None)])
def test_a_last_death_brings_the_hurricane_only_if_that_player_saved_a_pawn(saved, outcome):
    fields = {"pawns": {"p2": []}, "swimmers": {"p2": ["a2"]}, "saved": {"p2": saved}}
    game = spun("shark_1", hurricane=True, animals={"shark": ["a1"]}, **fields)
    play(game, "p1 send a1 a2")
    assert game.outcome == outcome


def test_all_ashore_comes_before_the_hurricane():
    game = at_sea(hurricane=True, swimmers={"p1": ["b1"]})
    play(game, "p1 land b1")
    assert game.outcome.reason == "all_ashore"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_stalemate_comes_twenty_turns_each_after_the_last_sinking(players):
    swimmers = {f"p{seat + 1}": ["a1"] for seat in range(players)}
    game = at_sea(
        players=players,
        phase="symbol",
        sinking="g6",
        hidden={"mountain": {"boat": 1}},
        swimmers=swimmers,
        saved={"p2": ["coral_se"]},
    )
    play(game, "draw symbol boat", "draw spinner monster_1")
    for _ in range(20 * players):
        idle(game)
    assert game.outcome == ((1,), "stalemate")


@pytest.mark.parametrize("move", ["p1 land b1", "p1 swim b1 b2"])
def test_a_rescue_or_a_death_puts_off_the_stalemate(move):
    swimmers = {"p1": ["b1", "a7"], "p2": ["a7"]}
    game = at_sea(quiet_turns=40, swimmers=swimmers, animals={"shark": ["b2"]})
    play(game, move)
    idle(game)
    assert (game.outcome, seen(game, "quiet_turns")) == (None, 1)


@pytest.mark.parametrize("reason", rescapes.new_state("atlantis").box.reasons)
def test_each_ending_has_its_record(reason):
    assert replay(read_text(RECORDS / f"atlantis-{reason}.rescapes")).outcome.reason == reason
