"""Tries, rollouts and the position editor."""

import random

import pytest

import rescapes
from rescapes.core.errors import RescapesError
from rescapes.table.editing import edit
from rescapes.table.school_schemas import Edit, EditRequest
from tests.invariants.playing import GAMES
from tests.school.test_rollouts import END, LANDING_NEXT, SHORE_UP

REFUSALS = {"contradiction", "game_over", "not_a_number", "one_too_many", "too_many"}


def verdict(host, *moves, **body):
    return host.send("/verdict", version=host.view()["version"], moves=moves, **body)


def test_a_try_is_judged_whole_and_not_played(sit):
    host = sit(LANDING_NEXT)
    view = host.play("p1 fly watchtower")
    assert [offer["text"] for offer in view["moves"] if offer["ends_plan"]] == [END]
    found = verdict(host, END).json()
    assert (found["right"], found["played"], found["undos"]) == (
        False,
        ["p1 fly watchtower", END],
        1,
    )
    assert found["cost"] > 0.3 and found["reasons"][0]["code"] == "defeat"
    assert SHORE_UP in [move["text"] for move in found["better"]]
    assert host.view()["version"] == view["version"]


def test_a_goal_settles_what_is_right(sit):
    host, asked = sit(LANDING_NEXT), {"goal": {"kind": "survive", "number": 0}}
    assert verdict(host, END, solution=[SHORE_UP, END], **asked).json()["risk"] == 1
    host.play(SHORE_UP)
    assert verdict(host, END, solution=[SHORE_UP, END], **asked).json()["right"]


def test_a_try_must_be_legal_and_end_its_plan_and_needs_the_coach(sit):
    host = sit(LANDING_NEXT)
    assert verdict(host, SHORE_UP).json()["code"] == "not_now"
    assert verdict(host, END, "draw treasure fire").json()["code"] == "plan_draws"
    assert host.send("/verdict", version=9, moves=[END]).status_code == 409
    host.send("/coach", "PUT", coach=False)
    assert verdict(host, END).status_code == 403
    assert host.send("/rollout", plans=[[END]]).status_code == 403


def test_a_rollout_fills_in_and_ends_as_the_librarys(sit):
    host = sit(LANDING_NEXT)
    host.play(END)
    asked = {"at": 0, "plans": [[END], [SHORE_UP]], "games": 15}
    answers = [host.send("/rollout", **asked).json() for _ in range(3)]
    assert [answer["games"] for answer in answers] == [12, 15, 15]
    direct = rescapes.rollout(rescapes.from_position(LANDING_NEXT), [END, SHORE_UP], 15)
    assert [one["win_rate"] for one in answers[-1]["results"]] == [one.win_rate for one in direct]


def test_the_engine_checks_each_edit(client):
    def send(tool, target, step=1):
        asked = {"tool": tool, "target": target, "step": step}
        return client.post("/api/positions", json={"position": LANDING_NEXT, "edit": asked})

    assert send("hand:p2", "sandbags").json()["position"]["hands"]["p2"] == ["sandbags"]
    assert send("flooded", "fools_landing", -1).json()["position"]["flooded"] == []
    assert send("numbers", "actions").status_code == 422
    assert send("hammer", "watchtower").status_code == 422


@pytest.mark.parametrize("game", GAMES)
def test_every_tool_does_what_it_says_or_is_refused(game):
    luck = random.Random(0)
    shown = edit(EditRequest(position={"game": game, "seed": 1}))
    worked = set()
    for _ in range(600):
        code = luck.choice(sorted({tool.code for tool in shown.tools}))
        tool = luck.choice([tool for tool in shown.tools if tool.code == code])
        # Something must often be taken away before the box has another to add.
        taken = [item for item in tool.targets.items() if item[1] and luck.random() < 0.3]
        target, amount = luck.choice(taken or list(tool.targets.items()))
        step = -1 if amount and (luck.random() < 0.5 or not tool.has_amounts) else 1
        asked = Edit(tool=tool.id, target=target, step=step)
        try:
            shown = edit(EditRequest(position=shown.position, edit=asked))
        except RescapesError as error:
            assert error.code in REFUSALS, asked
            continue
        [now] = [other.targets for other in shown.tools if other.id == tool.id]
        if code in ("lay", "storm") or now[target] == amount + step:
            worked.add(code)
        else:
            assert (code, step) in [("pawn", -1), ("role", -1), ("active", -1)], asked
    assert worked == {tool.code for tool in shown.tools}


@pytest.mark.parametrize("game", GAMES)
def test_a_table_that_holds_lets_every_solution_be_played_with_no_draw(sit, game):
    for puzzle in rescapes.puzzles(game):
        host = sit(puzzle.position, game, coach=True, practice=True)
        host.send("/hold", "PUT", hold=True)
        state, (*first, last) = rescapes.from_position(puzzle.position), puzzle.solution
        for move in first:
            state.apply(state.parse(move))
            assert host.play(move)["position"] == state.position(), puzzle.id
        offers = {offer["text"]: offer["ends_plan"] for offer in host.view()["moves"]}
        assert offers.get(last), puzzle.id
