"""In seeded games, the bots' own quick versions of rules agree with the engine."""

from collections import Counter

import pytest

from rescapes.bots.desert.search.routes import Routes as DesertRoutes
from rescapes.bots.desert.search.storm_odds import blown
from rescapes.bots.island.search.floods import Floods
from rescapes.bots.island.search.routes import Routes as IslandRoutes
from rescapes.core.primitives.bits import each
from rescapes.core.primitives.moves import first_of, seat_of, second_of, verb_of
from rescapes.core.queries import after, play_and_tell
from rescapes.games.desert.rules import notation as desert
from rescapes.games.desert.rules.components import STORM_DECK
from rescapes.games.island.rules import notation as island
from rescapes.games.island.rules.components import FLOOD_DECK
from tests.invariants.playing import settings, start, walk


def moments(name):
    for seed, options in enumerate(settings(name)[::2]):
        yield from walk(start(name, options), seed)


def turns(name):
    """Where a turn has just begun."""
    last = None
    for state, _ in moments(name):
        if state.turn not in (0, last) and state.to_act == state.active and state.actions:
            yield state
        last = state.turn


def places_reached(state, verbs):
    ours = [move for move in state.legal_moves() if seat_of(move) == state.active]
    return {state.pawns[state.active], *(first_of(m) for m in ours if verb_of(m) in verbs)}


def test_one_move_on_the_island():
    checked = 0
    for state in turns("island"):
        routes = IslandRoutes(state.copy())
        routes.reset(state.copy())
        found = routes.within(state.active, state.pawns[state.active], 1)
        assert set(each(found)) == places_reached(state, (island.MOVE, island.FLY))
        checked += 1
    assert checked > 100


def flood_odds(state, chance, odds):
    for move, share in state.chances():
        odds[second_of(move)] += chance * share
        if (following := after(state, move)).turn == state.turn:
            if following.drawing != FLOOD_DECK:
                return False  # A choice, or the game's end, interrupts the draws.
            if not flood_odds(following, chance * share, odds):
                return False
    return True


def test_the_odds_of_this_turns_floods():
    floods, checked = Floods(), 0
    for state, _ in moments("island"):
        is_due = state.turn and state.drawing == FLOOD_DECK and state.draws <= 2
        if is_due and state.flood_deck.size() >= 2 and flood_odds(state, 1, odds := Counter()):
            floods.work_out(state)
            tiles = each(state.standing())
            assert [floods.once[tile] for tile in tiles] == pytest.approx(
                [odds[tile] for tile in tiles]
            )
            checked += 1
    assert checked > 50


def test_one_move_in_the_desert():
    routes, checked = DesertRoutes(), 0
    for state in turns("desert"):
        routes.read(state)
        assert set(each(routes.within(state.active, 1))) == places_reached(state, (desert.MOVE,))
        checked += 1
    assert checked > 50


def test_where_a_wind_leaves_the_storm():
    slid = Counter()
    for state, move in moments("desert"):
        if state.turn and state.drawing == STORM_DECK and state.phase.name == "STORM":
            following = state.copy()
            play_and_tell(following, [move])
            storm, tiles = blown(state.storm, second_of(move))
            if following.outcome is None:
                assert (storm, tiles) == (following.storm, state.sand_left - following.sand_left)
                slid[tiles] += 1
    assert sorted(slid) == [0, 1, 2, 3]
