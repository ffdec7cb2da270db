"""A designer's questions, and tools that take what others give."""

import json
import random
import shutil
from pathlib import Path
from statistics import fmean, stdev
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

import rescapes
from rescapes import lab
from rescapes.cli import app
from rescapes.coach.luck import luck_of
from rescapes.games import GAMES

ROOT = Path(__file__).parents[2]
QUICK = {"game": "island", "turn": 5, "water": 9, "flooded": ["fools_landing"]}
SEARCH = """
class Search:
    def __init__(self, index=0, unused=()):
        self.index = index

    def choose(self, state):
        return state.legal_moves()[self.index]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RESCAPES_GAMES", "")


def run(*words, status=0):
    result = CliRunner().invoke(app, list(words))
    assert result.exit_code == status, result.output
    return result.stdout or result.output


def made_up(setting, wins, bot="casual", batch="b"):
    shared = {
        "batch": batch + setting + bot,
        "game": "island",
        "setting": setting,
        "bot": bot,
        "seat": None,
    }
    ending = {"reason": "escaped", "turns": 1, "error": None}
    return [shared | ending | {"row": n, "seed": n, "win": win} for n, win in enumerate(wins)]


def test_each_setting_is_paired_with_the_first():
    rows = made_up("a", [1, 1, 1, 0]) + made_up("b", [1, 0, 0, 0])
    first, second = lab.summarize(rows)["sweep"]
    assert "gap_to_first" not in first
    assert (second["gap_to_first"]["pairs"], second["gap_to_first"]["mean"]) == (4, -0.5)


def test_batches_that_share_deals_are_paired_for_any_number_of_bots():
    rows = made_up("", [1, 1, 0]) + made_up("", [0, 1], "random") + made_up("", [1, 1, 1], "expert")
    figures = lab.summarize(rows)
    assert (figures["gap"]["pairs"], figures["gap"]["mean"]) == (2, 0.5)
    assert [(each["bot"], each["gap"]["mean"]) for each in figures["also_compared"]] == [
        ("expert", -1 / 3)
    ]


def test_batches_whose_options_differ_are_settings():
    rows = [
        row
        for level in ("novice", "elite")
        for row in lab.simulate("island", "random", 3, difficulty=level)
    ]
    sweep = lab.summarize(rows)["sweep"]
    assert [each["setting"] for each in sweep] == ["difficulty=novice", "difficulty=elite"]
    assert sweep[1]["gap_to_first"]["pairs"] == 3


def test_a_house_rule_is_given_and_swept():
    run(
        "simulate",
        "island",
        "--bot",
        "random",
        "--games",
        "1",
        "--house",
        "hand_limit=8",
        "--sweep",
        "house.actions=3,5",
        "--out",
        "rows.csv",
    )
    assert [row["house"] for row in lab.read("rows.csv")] == [
        "hand_limit=8",
        "actions=5 hand_limit=8",
    ]


def test_every_team_is_played_and_ranked():
    sweep = json.loads(
        run("simulate", "pandemic", "--bot", "random", "--games", "1", "--sweep", "teams", "--json")
    )["sweep"]
    assert [each["rank"] for each in sweep] == list(range(1, 22))
    assert "teams=medic+scientist" in {each["setting"] for each in sweep}


def test_the_teams_intervals_all_cover_together_as_often_as_stated():
    luck, rates, covered, kept = random.Random(1), [0.7, 0.68, 0.68, 0.66, 0.6, 0.4], 0, 0
    for _ in range(300):
        deals = [luck.random() for _ in range(80)]
        wins = [
            [(deal if luck.random() < 0.5 else luck.random()) < rate for deal in deals]
            for rate in rates
        ]
        rows = [row for team, own in enumerate(wins) for row in made_up(f"teams={team}", own)]
        best, *others = sweep = lab.summarize(rows)["sweep"]
        true = {f"teams={team}": rate for team, rate in enumerate(rates)}
        gaps = [
            (true[each["setting"]] - true[best["setting"]], each["gap_to_first"]["interval"])
            for each in others
        ]
        covered += all(low <= gap <= high for gap, (low, high) in gaps)
        kept += any(each["could_be_best"] for each in sweep if each["setting"] == "teams=0")
    assert min(covered, kept) >= 0.95 * 300


@pytest.mark.parametrize("name", ["rows.csv", "rows.jsonl"])
@pytest.mark.parametrize("game", ["pandemic", "atlantis"])
def test_a_file_gives_the_rows_back_with_their_types(game, name):
    run(
        "simulate",
        game,
        "--bot",
        "random",
        "--games",
        "3",
        "--players",
        "3",
        "--house",
        {"pandemic": "actions=5", "atlantis": "pawns=1"}[game],
        "--out",
        name,
    )
    rows = list(
        lab.simulate(
            game,
            "random",
            3,
            players=3,
            house={"actions": 5} if game == "pandemic" else {"pawns": 1},
        )
    )
    assert lab.read(name) == rows
    Path(name).write_bytes(
        b"\xef\xbb\xbf" + Path(name).read_bytes().replace(b"\n", b"\r\n\r\n").rstrip()
    )
    assert lab.read(name) == rows
    Path(name).write_text("a,b\n1,2\n")
    with pytest.raises(rescapes.BadOptions, match="line 1"):
        lab.read(name)


@pytest.mark.parametrize("game", GAMES.names)
def test_random_games_are_the_same_whether_or_not_their_records_are_kept(game):
    house = {"pawns": 2} if game == "atlantis" else {}
    quick, kept = (
        lab.simulate(game, "random", 4, keep=keep, house=house) for keep in ([], ["all"])
    )
    assert list(quick) == [row | {"record": None} for row in kept]


def test_a_bot_takes_parameters_which_can_be_swept_from_a_position():
    Path("mybot.py").write_text(SEARCH)
    Path("start.json").write_text(json.dumps(QUICK, indent=2))
    bot = "mybot.py:Search(index=-1, unused=(1, 2))"
    run(
        "simulate",
        "island",
        "--bot",
        bot,
        "--games",
        "1",
        "--position",
        "start.json",
        "--sweep",
        "bot.index=0,-1",
        "--keep",
        "all",
        "--out",
        "rows.csv",
    )
    games = [rescapes.load(row["record"]) for row in lab.read("rows.csv")]
    assert [game.start for game in games] == [rescapes.from_position(QUICK)] * 2
    assert [game.history[0] for game in games] == [games[0].start.legal_moves()[n] for n in (0, -1)]
    assert rescapes.bot(bot).choose(games[0].start) == games[1].history[0]
    for wrong in ("mybot.py:Search(depth=1)", "mybot.py:Search(index=print(1))", "casual(depth=1)"):
        run("simulate", "island", "--bot", wrong, status=1)


def test_a_bot_is_named_by_its_weights():
    shutil.copy(ROOT / "src/rescapes/bots/island/weights.npz", "mine.npz")
    state = rescapes.from_position(QUICK)
    assert rescapes.bot("mine.npz:casual", 1).choose(state) == rescapes.bot("casual", 1).choose(
        state
    )


def test_with_house_rules_advice_plays_its_plan_out_in_text_and_in_json():
    Path("start.json").write_text(json.dumps(QUICK))
    assert json.loads(run("advise", "start.json", "--json"))["played_out"] is None
    Path("start.json").write_text(json.dumps(QUICK | {"house": {"actions": 1}}))
    played = json.loads(run("advise", "start.json", "--json"))["played_out"]
    low, high = played["interval"]
    assert low <= played["win_rate"] < high and played["games"] == 100
    assert f"wins {played['win_rate']:.0%} ({low:.0%} to {high:.0%})" in run("advise", "start.json")


def test_advice_and_reviews_print_as_text():
    Path("start.json").write_text(json.dumps(QUICK))
    advice = rescapes.advise(rescapes.from_position(QUICK))
    assert f"Plan: {', '.join(advice.plan)}" in str(advice) in run("advise", "start.json")
    assert json.loads(run("advise", "start.json", "--json"))["plan"] == advice.plan
    game = rescapes.loads(f"rescapes 1\ngame island\nposition {json.dumps(QUICK)}\np1 end")
    assert str(rescapes.review(game)).startswith("Turn  Chance")


def test_replay_shows_a_turn():
    record = str(ROOT / "tests/records/pandemic-cured.rescapes")
    assert run("replay", record, "--turn", "3").startswith("pandemic, turn 3: actions")
    assert "goes from turn 1" in run("replay", record, "--turn", "300", status=1)


@pytest.mark.parametrize("name", GAMES.names)
def test_a_state_draws_its_board(name):
    for state in rescapes.new_state(name), rescapes.new_game(name, seed=1).state:
        assert len(ElementTree.fromstring(state._repr_svg_())) > 3


@pytest.mark.parametrize("name", ["island", "desert", "pandemic"])
def test_luck_averages_nothing(name):
    lucks = []
    for seed in range(40):
        game = rescapes.new_game(name, seed=seed)
        while game.state.turn < 3 and not game.outcome:
            game.play(game.state.legal_moves()[-1])
        lucks.append(luck_of(game, seed))
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / 40**0.5


def test_a_small_game_is_played_recorded_and_read_back():
    raft = str(ROOT / "examples" / "raft.py")
    figures = json.loads(
        run("simulate", raft, "--compare", "random", "--games", "40", "--keep", "0", "--json")
    )
    assert figures["gap"]["interval"][0] > 0
    record = str(next(Path("records").iterdir()))
    assert "turn 2" in run("replay", record, "--game", raft, "--turn", "2")
    assert "no trained bot" in run("review", record, "--game", raft, status=1)
    game = rescapes.new_game("raft", sea="rough", players=3, seed=1)
    game.play("p1 row hard")
    assert rescapes.from_position(game.state.position()) == game.state
    with pytest.raises(rescapes.BadPosition):
        rescapes.from_position({"game": "raft", "water": "deep"})
