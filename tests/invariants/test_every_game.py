"""What holds of every game, at every player count, under every option."""

import copy
import json
import math
import pickle
import random

import pytest

import rescapes
from rescapes.core.primitives.moves import DRAW, seat_of, verb_of
from rescapes.play.replay import replay
from tests.invariants.playing import audit, every_setting, start, walk

pytestmark = pytest.mark.parametrize(("name", "options", "seed"), every_setting())


def some(state, seed, share):
    """A seeded share of a game's moments, for the checks that are slow."""
    luck = random.Random(seed)
    return (moment for moment in walk(state, seed) if luck.random() < share)


def test_a_game_never_stalls_and_always_ends(name, options, seed):
    state = start(name, options)
    for _ in walk(state, seed):
        moves = state.legal_moves()
        assert len(moves) == len(set(moves)) > 0
        assert state.is_chance == (state.to_act is None) == (verb_of(moves[0]) == DRAW)
        assert state.is_chance or state.to_act in map(seat_of, moves)
        assert not state.at_window or (len(moves) > 1 and audit(name).HAS_WINDOWS)
    assert state.outcome.reason in state.box.reasons
    assert (state.legal_moves(), state.chances(), state.to_act) == ([], [], None)


def test_odds_sum_to_one_and_the_dealer_keeps_to_them(name, options, seed):
    luck = random.Random(seed)
    for state, _ in walk(start(name, options), seed):
        if state.is_chance:
            odds = dict(state.chances())
            assert math.isclose(sum(odds.values()), 1)
            assert min(odds.values()) > 0
            assert state.pick_draw(luck.getrandbits(56)) in odds


def test_components_are_conserved_and_positions_round_trip(name, options, seed):
    state = start(name, options)
    for _ in walk(state, seed):
        position = state.position()
        audit(name).check_components(position)
        twin = rescapes.from_position(json.loads(json.dumps(position)))
        assert (twin.key(), twin.to_act) == (state.key(), state.to_act)
        assert twin.legal_moves() == state.legal_moves()
    audit(name).check_components(state.position())
    assert rescapes.from_position(state.position()) == state


def test_each_legal_move_applies_to_a_copy_that_shares_nothing(name, options, seed):
    for state, _ in some(start(name, options), seed, 0.1):
        position, results = state.position(), set()
        for move in state.legal_moves():
            assert state.parse(state.text(move)) == move
            twin = state.copy()
            assert twin == state
            twin.apply(move)
            results.add(twin.key())
        assert state.position() == position
        assert state.key() not in results


def test_a_copy_is_left_behind_by_the_original(name, options, seed):
    kept = [(state.copy(), state.position()) for state, _ in some(start(name, options), seed, 0.2)]
    for twin, position in kept:
        assert twin.position() == position
        assert pickle.loads(pickle.dumps(twin)) == copy.deepcopy(twin) == twin
        assert str(twin).startswith(name)
    assert len({twin.key() for twin, _ in kept}) == len({json.dumps(p) for _, p in kept})


def test_play_refuses_what_is_not_listed_and_says_why(name, options, seed):
    luck = random.Random(seed)
    elsewhere = sorted(
        {m for s, _ in walk(start(name, options), -seed - 1) for m in s.legal_moves()}
    )
    for state, _ in some(start(name, options), seed, 0.1):
        game, legal = rescapes.Game(state), set(state.legal_moves())
        for move in set(luck.choices(elsewhere, k=30)) - legal:
            with pytest.raises(rescapes.IllegalMove) as refusal:
                game.play(move)
            assert refusal.value.code not in ("not_a_move", "not_now"), state.text(move)
        assert (game.state, game.history) == (state, [])


def test_a_record_round_trips_from_the_start_and_from_a_position(name, options, seed):
    moments = [(state.copy(), move) for state, move in walk(start(name, options), seed)]
    for begin in (0, len(moments) // 2):
        game = rescapes.Game(moments[begin][0])
        for _, move in moments[begin:]:
            game.apply(move)
        again = replay(game.record().text())
        assert (again.history, again.state) == (game.history, game.state)


def test_replaying_the_events_gives_the_state(name, options, seed):
    checks = audit(name)

    def told(position):
        return {
            field: value if field in checks.ORDERED else unordered(value)
            for field, value in ({"first": "p1"} | position).items()
            if field not in checks.UNTOLD
        }

    game = rescapes.Game(start(name, options))
    followed = game.state.position()
    for _, move in walk(start(name, options), seed):
        for code, arguments in game.play(move):
            if code == "turn_began":
                followed |= {"turn": arguments["turn"], "active": arguments["seat"]}
            elif code == "lot_drawn":
                followed["first"] = arguments["seat"]
                followed["active"] = arguments["seat"] if name == "atlantis" else "p1"
            elif code == "game_over":
                followed["outcome"] = arguments["reason"]
            checks.follow(followed, code, arguments)
        assert told(followed) == told(game.state.position()), game.state.text(move)


def unordered(value):
    if isinstance(value, dict):
        return {key: unordered(item) for key, item in value.items()}
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return sorted(value)
    return [unordered(item) for item in value] if isinstance(value, list) else value
