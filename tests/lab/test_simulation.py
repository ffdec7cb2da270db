import random

import pytest

import rescapes
from rescapes import lab
from rescapes.core.intervals import paired, wilson
from rescapes.core.primitives.moves import seat_of
from rescapes.games import GAMES
from rescapes.play.replay import replay
from tests.lab.command import figures, run


def test_the_wilson_interval_is_the_textbooks():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_the_paired_interval_covers_the_true_gap_19_times_in_20():
    luck, covered = random.Random(1), 0
    for _ in range(2000):
        gaps = luck.choices([1, 0, -1], [0.15, 0.8, 0.05], k=100)
        low, high = paired(sum(gaps), sum(gap * gap for gap in gaps), 100)
        covered += low <= 0.1 <= high
    assert 0.935 < covered / 2000 < 0.965


def test_json_has_the_contracts_fields():
    report = figures("pandemic", "--bot", "random", "--games", 30, "--no-events")
    assert (report["games"], report["win_rate"]) == (30, 0)
    assert report["interval"] == pytest.approx(wilson(0, 30))
    assert sum(report["reasons"].values()) == 30
    assert report == lab.summarize(lab.simulate("pandemic", "random", 30, events=False))


@pytest.mark.parametrize("game", GAMES.names)
def test_a_row_tells_of_the_game_in_its_record(game):
    (row,) = lab.simulate(game, "random", 1, players=3, keep="all")
    played = replay(row["record"])
    assert (row["reason"], row["turns"]) == (played.outcome.reason, played.state.turn)
    dealt = rescapes.new_game(game, seed=row["seed"], players=3)
    assert played.history[: len(dealt.history)] == dealt.history


def test_jobs_change_nothing_even_for_a_class_of_this_process():
    class Local:
        def choose(self, state):
            return random.choice(state.legal_moves())

    batch = {"bot": "casual", "compare": Local, "games": 4, "players": (2, 3, 4), "keep": "all"}
    random.seed(1)
    before = random.getstate()
    alone, shared = (list(lab.simulate("island", **batch, jobs=jobs)) for jobs in (1, 2))
    assert alone == shared
    assert [row["players"] for row in alone[::2]] == [2, 3, 4, 2]
    assert random.getstate() == before


def test_rivals_take_each_seat_in_turn(mine):
    rows = list(lab.simulate("atlantis", ["casual", "random", "mine.py:Idle"], 3))
    assert [(row["seat"], row["seats"]) for row in rows] == [
        ("p1", "casual,random,mine.py:Idle"),
        ("p2", "mine.py:Idle,casual,random"),
        ("p3", "random,mine.py:Idle,casual"),
    ]
    assert [row["winners"] for row in rows] == ["p1", "p2", "p3"]
    assert lab.summarize(rows)["shares"] == {"casual": 1, "random": 0, "mine.py:Idle": 0}


def test_a_bot_with_no_rival_is_told_that_it_played_itself():
    words = ["simulate", "atlantis", "--games", 1, "--bot"]
    assert "played itself" in run(*words, "random").stdout
    assert "played itself" not in run(*words, "random,random").stdout


def test_a_shared_win_counts_for_its_share(mine):
    (row,) = lab.simulate("atlantis", "mine.py:Idle", 1, players=4)
    assert (row["winners"], row["win"]) == ("p1 p2 p3 p4", 0.25)


def test_in_a_mixed_team_each_bot_plays_its_own_cards_even_out_of_turn():
    made = []

    class Spy:
        def choose(self, state, seats):
            own = [move for move in state.legal_moves() if seat_of(move) in seats]
            move = own[-1]
            made.append((seat_of(move), state.to_act))
            return move

    assert not lab.summarize(lab.simulate("pandemic", ["casual", Spy], 5))["errors"]
    assert set(made) == {(1, 0), (1, 1)}


def test_two_bots_are_compared_deal_by_deal():
    rows = list(lab.simulate("island", "casual", 6, compare="random"))
    assert [row["seed"] for row in rows[::2]] == [row["seed"] for row in rows[1::2]]
    report, wins = lab.summarize(rows), sum(row["win"] for row in rows)
    assert (report["win_rate"], report["compared"]["win_rate"]) == (wins / 6, 0)
    assert report["gap"] == {"pairs": 6, "mean": wins / 6, "interval": [*paired(wins, wins, 6)]}
    same = run("simulate", "island", "--games", 2, "--compare", "casual").stdout
    assert "+0.0" in same and "too close to call" in same


def test_each_setting_of_a_sweep_is_the_batch_run_alone():
    common = ["island", "--bot", "random", "--games", 5]
    sweep = [
        "--sweep",
        "difficulty",
        "--sweep",
        "roles=Pilot+diver,engineer",
        "--sweep",
        "players=3",
    ]
    report = figures(*common, *sweep)
    alone = figures(*common, "--difficulty", "elite", "--roles", "pilot,diver", "--players", 3)
    assert report["sweep"][4] == {
        "setting": "difficulty=elite roles=pilot+diver players=3",
        "gap_to_first": report["sweep"][4]["gap_to_first"] | {"pairs": 5},
        **alone,
    }
    assert (len(report["sweep"]), report["games"]) == (8, 40)
    assert report["interval"] == alone["interval"]  # They are the same five deals.


def test_times_are_given_only_when_asked():
    assert "slowest_turn" not in figures("island", "--games", 1)
    report = figures("island", "--games", 1, "--timed")
    assert report["slowest_turn"] >= report["seconds_a_turn"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["island", "--difficulty", "legendry"], "legendary"),
        (["island", "--colour", "red"], "--colour"),
        (["island", "--bot", "exprt"], "expert"),
        (["island", "--bot", "random,casual,expert", "--players", 2], "3 bots"),
        (["island", "--players", "two"], "players"),
        (["island", "--players", "0"], "players"),
        (["island", "--players", ","], "players"),
        (["island", "--sweep", "layuot"], "layout"),
        (["atlantis", "--sweep", "roles"], "roles"),
        (["pandemic", "--sweep", "level"], "players, roles, teams, difficulty, events"),
        (["atlantis", "--bot", "casual", "--compare", "random"], "only play itself"),
        (["island", "--compare", "random", "--compare", "casual"], "one bot"),
        (["island", "--compare", "random,casual"], "one bot"),
        (["island", "--sweep", "layout=scull"], "skull"),
        (["island", "--sweep", "players", "--players", 2], "swept"),
        (["island", "--keep", "lots"], "lost"),
        (["island", "--resume"], "--out"),
        (["island", "--out", "rows.xlsx"], ".csv"),
        (["island", "--out", "nowhere/rows.csv"], "nowhere"),
        (["island", "--report", "nowhere/page.html"], "nowhere"),
        (["island", "--jobs", 2, "--scheduler", "127.0.0.1:1"], "both"),
        (["island", "--bot", "mine.py"], "mine.py:MyBot"),
        (["island", "--bot", "mine.py:Wim"], "Whim"),
        (["island", "--bot", "mine.py:random"], "choose"),
        (["island", "--bot", "yours.py:Bot"], "yours.py"),
        (["island", "--bot", "no_such_module:Bot"], "no_such_module"),
    ],
)
def test_a_mistake_is_named(mine, words, cause):
    result = run("simulate", *words)
    assert (result.exit_code, cause in result.stderr, result.stdout) == (1, True, "")
