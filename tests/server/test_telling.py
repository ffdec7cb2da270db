"""Who is named in the log, when the bots begin, and which moves ask first."""

import pytest

from tests.atlantis.table import ISLAND, MOUNTAINS, atlantis, but, spun
from tests.table import offer

BOT_FIRST = {"seats": ["random", "human"], "seed": 1}


def warning(view, move):
    return next(one["warning"] for one in view["moves"] if one["text"] == move)


def test_bots_wait_to_be_told_to_begin(sit):
    waiting, eager = sit(**BOT_FIRST, bots_wait=True), sit(**BOT_FIRST)
    first = waiting.view()
    eager.until(lambda view: view["turn"] > 1)
    assert (waiting.view()["version"], first["bots_wait"]) == (first["version"], True)
    assert waiting.client.post(f"{waiting.url}/begin").status_code == 401
    assert not waiting.send("/begin").json()["bots_wait"]
    waiting.until(lambda view: view["turn"] > 1)


def test_a_persons_move_lets_the_bots_begin(sit):
    host = sit(seats=["human", "random"], seed=1, bots_wait=True)
    assert not host.play("p1 end")["bots_wait"]
    assert not sit(seed=1, bots_wait=True).view()["bots_wait"]


def test_the_table_remembers_who_held_each_seat(sit):
    host = sit({"turn": 3}, seats=["open", "human"], names=["", "Léa"], practice=True, seed=1)
    start = host.view()["log_length"]
    step = next(one["text"] for one in host.view()["moves"] if one["verb"] == "move")
    handed = host.join(0, name="Zoé").play(step)["log_length"]
    host.send("/seats/0", "PUT", kind="open")
    marc = host.join(0, name="Marc")
    lineups = marc.play("p1 end")["lineups"]
    told = [(lineup["since"], lineup["names"][0]) for lineup in lineups]
    assert told[-2:] == [(start, "Zoé"), (handed, "Marc")]
    assert host.get("/moments/2").json()["lineups"] == lineups

    marc.undo()
    host.send("/seats/0", "PUT", kind="random")
    last = host.until(lambda view: view["log_length"] > handed)["lineups"][len(lineups) - 1]
    assert last == {"since": handed, "names": ["Marc", "Léa"], "stand_ins": [0]}


@pytest.mark.parametrize("game", ["island", "desert", "pandemic"])
def test_ending_a_turn_early_asks_first_unless_undo_can_take_it_back(sit, game):
    assert warning(sit({"game": game}, game).view(), "p1 end") == "wasteful"
    assert warning(sit({"game": game, "actions": 0}, game).view(), "p1 end") is None
    assert warning(sit({"game": game}, game, practice=True).view(), "p1 end") is None


def test_atlantis_asks_about_unused_points_only_when_the_spinner_comes_next():
    assert offer(atlantis(), "p1 end").warning is None
    afloat = {"sunk": ISLAND, "swimmers": {"p1": ["g4"], "p2": ["g8"]}}
    assert offer(atlantis(**afloat), "p1 end").warning == "wasteful"
    assert offer(atlantis(**afloat, points=0), "p1 end").warning is None


def test_the_octopus_asks_before_it_sinks_ones_own_boat():
    crews = {"p1": ["a2"], "p2": ["b2"]}
    game = spun("octopus_1", animals={"octopus": ["a1"]}, boats=["a2", "b2"], pawns=crews)
    assert offer(game, "p1 send a1 a2").warning == "harmful"
    assert offer(game, "p1 send a1 b2").warning is None


def test_a_sinking_asks_only_if_another_would_keep_ones_pawns_dry():
    one, other = MOUNTAINS[:2]
    last_two = {"phase": "sinking", "sunk": but(ISLAND, one, other)}
    game = atlantis(**last_two, pawns={"p1": [one], "p2": [other] * 3})
    assert [offer(game, f"p1 sink {cell}").warning for cell in (one, other)] == ["harmful", None]
    game = atlantis(**last_two, pawns={"p1": [one, other], "p2": [one, other] * 2})
    assert [offer(game, f"p1 sink {cell}").warning for cell in (one, other)] == [None, None]


def test_only_the_players_learn_of_the_next_table(sit):
    old, new = sit(seats=["human", "open"]), sit(seats=["open", "human"])
    guest = old.join(1, name="Zoé")
    assert guest.send("/next", "PUT", id=new.id, token=guest.token).status_code == 401
    offered = guest.send("/next", "PUT", id=new.id, token=new.token)
    assert offered.json()["has_next"]
    assert new.id not in offered.text
    assert old.get("/next").status_code == 401
    assert old.client.get(f"{old.url}/next", headers=old.headers).json() == new.id
