"""`tests/atlantis/table.py` draws the board. The landing cells are b1, b10, l1 and l10."""

import pytest

import rescapes
from rescapes.bots.atlantis.remarks import remark
from rescapes.bots.atlantis.search.evaluation import Outlooks
from rescapes.bots.search.beam import chance_of
from rescapes.bots.search.rollouts import Dice
from rescapes.core.queries import after
from rescapes.games.atlantis.rules.components import ANIMALS
from tests.atlantis.table import ISLAND, atlantis, spun
from tests.bots.thinking import every_level, until_a_draw
from tests.table import seen


def saved(*scores):
    return {f"p{seat + 1}": ["coral_nw"] * score for seat, score in enumerate(scores)}


def at_sea(*scores, **fields):
    return atlantis(sunk=ISLAND, saved=saved(*scores), **fields)


def played_out(state, level):
    """To the end, with a remark asked of every plan."""
    bot, dice = rescapes.bot(level, seed=1), Dice(1)
    while state.outcome is None:
        plan = bot.plan(state)
        remark(state, plan)
        for move in plan:
            state.apply(move)
        dice.deal(state)
    return state


WINS = {
    "by boat": {"boats": ["c2"], "pawns": {"p1": ["c2", "c2"]}},
    "by dolphin": {"swimmers": {"p1": ["d2", "g6"]}, "animals": {"dolphin": ["c2"]}},
    "by changing boats": {"boats": ["c2", "b1"], "pawns": {"p1": ["c2", "b1"]}},
}


@every_level
@pytest.mark.parametrize(
    ("way", "score"), [("by boat", 3), ("by dolphin", 4), ("by changing boats", 3)]
)
def test_it_lands_the_pawns_that_win(level, way, score):
    game = at_sea(score, 4, **WINS[way])
    until_a_draw(game, level)
    assert game.state.score(0) == 5


@every_level
def test_it_gives_up_its_last_pawn_if_the_hurricane_then_makes_it_win(level):
    swimmers = {"p1": ["g6"], "p2": ["b1", "b10", "l1"]}
    game = at_sea(3, 2, hurricane=True, swimmers=swimmers, animals={"shark": ["g7"]})
    until_a_draw(game, level)
    assert game.outcome == ((0,), "hurricane")


@every_level
def test_it_eats_the_pawn_that_was_about_to_win(level):
    fields = {"swimmers": {"p1": ["g6"], "p2": ["b1"]}, "animals": {"shark": ["c2"]}}
    game = at_sea(4, 4, hurricane=True, phase="animal", spin="shark_1", **fields)
    assert until_a_draw(game, level, seats=[0]) == ["p1 send c2 b1"]


@every_level
def test_it_stops_the_boat_that_would_bring_the_hurricane(level):
    game = at_sea(
        4,
        4,
        hurricane=True,
        phase="animal",
        spin="octopus_2",
        boats=["c2"],
        pawns={"p2": ["c2"]},
        swimmers={"p1": ["k10", "c10", "k2"]},
        animals={"octopus": ["b3"]},
    )
    until_a_draw(game, level)
    assert game.outcome is None


@every_level
def test_the_monster_takes_a_rivals_full_boat_rather_than_a_swimmer(level):
    game = spun(
        "monster_dive",
        boats=["c2"],
        pawns={"p1": ["h6"] * 3, "p2": ["c2"] * 3},
        swimmers={"p2": ["e2"]},
        animals={"monster": ["m4"]},
    )
    assert until_a_draw(game, level, seats=[0]) == ["p1 send m4 c2"]


@every_level
def test_it_calls_away_the_dolphin_that_keeps_a_shark_off_a_rival(level):
    game = spun("dolphin_1", swimmers={"p2": ["c2"]}, animals={"dolphin": ["c2"], "shark": ["c2"]})
    until_a_draw(game, level, seats=[0])
    assert seen(game, "swimmers")["p2"] == []


@every_level
@pytest.mark.parametrize("scores", [(0, 0), (9, 0), (0, 9)])
def test_it_spares_its_own_swimmers_even_in_a_decided_game(level, scores):
    swimmers = {"p1": ["b1", "c2"], "p2": ["l10"]}
    fields = {"phase": "animal", "spin": "shark_1", "animals": {"shark": ["b2"]}}
    game = at_sea(*scores, swimmers=swimmers, **fields)
    until_a_draw(game, level, seats=[0])
    assert seen(game, "swimmers")["p1"] == ["b1", "c2"]


@every_level
@pytest.mark.parametrize("scores", [(9, 0), (0, 9)])
def test_it_heads_straight_home_in_a_decided_game(level, scores):
    game = at_sea(*scores, swimmers={"p1": ["d2"], "p2": ["g6"]}, boats=["j8"])
    assert until_a_draw(game, level) == ["p1 swim d2 c2", "p1 end"]


@every_level
@pytest.mark.parametrize("scores", [(3, 4), (4, 4), (4, 3)])
def test_it_lands_its_last_pawn_rather_than_shelter_it_by_a_dolphin(level, scores):
    animals = {"dolphin": ["l10"], "shark": ["c2"], "monster": ["f8", "j2"], "octopus": ["b3"]}
    fields = {"boats": ["b7"], "pawns": {"p2": ["b7"]}, "swimmers": {"p1": ["l10"]}}
    assert "p1 land l10" in until_a_draw(at_sea(*scores, animals=animals, **fields), level)


STANDOFFS = {
    "each boat would save as many rivals": {
        "boats": ["h11", "k3"],
        "pawns": {"p1": ["h11", "k3"], "p2": ["h11", "k3"]},
    },
    "the leader gains by waiting": {"swimmers": {"p1": ["g6"], "p2": ["g7"]}},
    "octopuses lie in wait": {
        "boats": ["g6"],
        "pawns": {"p1": ["g6"], "p2": ["g6"]},
        "animals": {"octopus": ["b1", "b10", "l1", "l10"]},
    },
}


@pytest.mark.parametrize("level", ["casual", "expert"])
@pytest.mark.parametrize("standoff", STANDOFFS)
def test_it_never_waits_for_a_stalemate(level, standoff):
    state = at_sea(5, 4, **STANDOFFS[standoff]).state
    assert played_out(state, level).outcome.reason == "all_ashore"


@every_level
def test_after_many_quiet_rounds_it_sails_on_though_monsters_lie_in_wait(level):
    animals = {"monster": ["a1", "a7", "m1", "m7"]}
    fields = {"boats": ["g6"], "pawns": {"p1": ["g6"], "p2": ["g6"]}, "animals": animals}
    game = at_sea(5, 5, quiet_turns=24, **fields)
    assert [move.split()[1] for move in until_a_draw(game, level)] == [*["sail"] * 3, "end"]


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "dolphins_protect": False},
        {"players": 3, "hurricane": True},
        {"players": 4},
    ],
)
def test_every_seat_saves_pawns_under_each_variant(options):
    state = played_out(rescapes.new_state("atlantis", **options), "casual")
    assert state.outcome.reason != "stalemate"
    assert all(state.score(seat) for seat in range(state.players))


@pytest.mark.parametrize(("scores", "chance"), [((6, 4), 1.0), ((4, 6), 0.0)])
def test_the_chance_of_winning_is_exact_once_the_scores_decide_it(scores, chance):
    state = at_sea(*scores, swimmers={"p1": ["g6"], "p2": ["g7"]}).state
    best = rescapes.bot("expert", seed=1).ranked(state)[0]
    assert chance_of(best.value) == pytest.approx(chance)


def outlook_of(state):
    outlooks = Outlooks()
    outlooks.work_out(state)
    return outlooks.seats[0]


def is_bereaved(state):
    return len(state.pawns_of(0)) == 0


@pytest.mark.parametrize("animal", ["shark", "monster"])
@pytest.mark.parametrize("cell", ["f4", "e4", "d5", "g9", "h4"])
def test_the_odds_of_an_attack_are_the_spinners(animal, cell):
    fields = {"pawns": {"p1": []}, "swimmers": {"p1": ["g3"]}, "animals": {animal: [cell]}}
    state = atlantis(phase="spin", **fields).state
    odds = 0.0
    for result, chance in state.chances():
        then = after(state, result)
        odds += chance * any(is_bereaved(after(then, move)) for move in then.legal_moves())
    outlook = outlook_of(state)
    assert odds > 0
    assert outlook.risks[ANIMALS.numbers[animal]] == pytest.approx(odds * outlook.worth)


def test_the_odds_of_a_whirlpool_are_those_of_the_symbols_left():
    state = atlantis(phase="sinking", pawns={"p1": []}, swimmers={"p1": ["g3"]}).state
    sunk = after(state, state.parse("p1 sink g4"))
    odds = sum(chance for symbol, chance in sunk.chances() if is_bereaved(after(sunk, symbol)))
    outlook = outlook_of(state)
    assert odds > 0
    assert outlook.engulfed == pytest.approx(odds * outlook.worth)


BOAT = {"boats": ["c2"], "pawns": {"p1": ["c2", "c2"]}}
SWIMMER = {"swimmers": {"p1": ["d2"]}}
DOLPHIN = {**SWIMMER, "animals": {"dolphin": ["c2"]}}
SINKING = {"phase": "sinking"}


def spin(animal, cell, **fields):
    return {"phase": "animal", "spin": f"{animal}_2", "animals": {animal: [cell]}, **fields}


@pytest.mark.parametrize(
    ("fields", "plan", "said"),
    [
        (BOAT, "sail c2 b1, land b1 aboard, land b1 aboard", ("coming_ashore", {"count": 2})),
        (BOAT, "sail c2 b1", ("sailing", {"coral": "coral_nw"})),
        (BOAT, "sail c2 d2", None),
        (BOAT, "end", None),
        (SWIMMER, "swim d2 c2", ("swimming", {"coral": "coral_nw"})),
        (SWIMMER | {"boats": ["d2"]}, "board d2", ("boarding", {})),
        (DOLPHIN, "swim d2 c2", ("meeting_a_dolphin", {})),
        (DOLPHIN, "swim d2 c2, ride c2 b1 tired", ("riding", {"coral": "coral_nw"})),
        (
            SINKING | {"swimmers": {"p2": ["g3"]}},
            "sink g4",
            ("hoping_for_a_whirlpool", {"seat": "p2"}),
        ),
        (SINKING | {"pawns": {"p2": ["g4"]}}, "sink g4", ("dislodging", {"seat": "p2"})),
        (SINKING | {"pawns": {"p1": ["g5"]}}, "sink g4", ("hoping_for_a_boat", {"cell": "g4"})),
        (
            spin("shark", "c2", swimmers={"p2": ["d2"]}),
            "send c2 d2",
            ("attacking", {"seat": "p2", "animal": "shark"}),
        ),
        (spin("shark", "c2", **SWIMMER), "send c2 d2", None),
        (spin("shark", "c2", **SWIMMER), "send c2 b3", ("driving_off", {"animal": "shark"})),
        (spin("shark", "m4", **SWIMMER), "send m4 m5", None),
        (
            spin("shark", "b2", swimmers={"p2": ["d2"]}),
            "send b2 b1",
            ("barring", {"animal": "shark", "coral": "coral_nw"}),
        ),
        (
            spin("octopus", "b2", boats=["c2"], pawns={"p2": ["c2"]}),
            "send b2 c2",
            ("capsizing", {"seat": "p2"}),
        ),
        (spin("dolphin", "c2", **SWIMMER), "send c2 d2", ("calling_a_dolphin", {})),
        (
            spin("dolphin", "c2", swimmers={"p2": ["c2"]})
            | {"animals": {"dolphin": ["c2"], "shark": ["c2"]}},
            "send c2 d2",
            ("luring_the_dolphin", {"seat": "p2"}),
        ),
    ],
)
def test_a_remark_tells_what_the_plan_does(fields, plan, said):
    state = atlantis(**fields).state
    assert remark(state, [state.parse(f"p1 {move}") for move in plan.split(", ")]) == said
