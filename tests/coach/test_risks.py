"""Risks against brute force: games played on by a dealer, and read from their events."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

import rescapes
from rescapes.coach import risks as odds
from rescapes.core.queries import after
from rescapes.games.atlantis.rules.components import CELLS, TERRAIN_AT

GAMES = 1500
# Over four standard errors, for the coach's samples and the test's together.
MARGIN = 0.07


def position(game, **fields):
    return rescapes.from_position({"game": game, **fields})


def stated(state):
    return {(risk.kind, risk.place): risk.chance for risk in rescapes.risks(state)}


def harms(code, said):
    match code:
        case "flooded" | "sank":
            yield {"flooded": "flooding", "sank": "sinking"}[code], f"tile:{said['tile']}"
        case "infected" | "spread" | "outbreak":
            city = f"city:{said.get('city') or said['to']}"
            yield from [("infection", city), ("outbreak", city)][: 1 + (code == "outbreak")]
        case "pawn_buried" | "ran_dry":
            yield "thirst" if code == "ran_dry" else "burial", f"pawn:{said['seat']}"
        case "waters_rose" | "increased" | "storm_rose":
            yield {"waters_rose": "rise", "increased": "epidemic", "storm_rose": "storm"}[code], ""
        case "game_over":
            yield "defeat", ""


def observed(state):
    times = Counter()
    for seed in range(GAMES):
        game, suffered = rescapes.Game(state, rescapes.Dealer(seed)), set()
        while game.outcome is None and game.state.turn == state.turn:
            moves = game.legal_moves()
            move = next((m for m in moves if m.endswith((" end", " continue"))), moves[-1])
            suffered.update(harm for event in game.play(move) for harm in harms(*event))
        times.update(suffered)
    return {harm: count / GAMES for harm, count in times.items()}


SOAKED = ["watchtower", "fools_landing", "observatory"]
BRINK = {"cairo": {"black": 3}, "baghdad": {"black": 3}, "lima": {"yellow": 2}}
CASES = {
    "waters rise": position("island", flooded=SOAKED, flood_discard=SOAKED),
    "five floods": position("island", flooded=SOAKED, flood_discard=SOAKED, water=8),
    "last treasure card": position(
        "island",
        flooded=SOAKED,
        flood_discard=SOAKED,
        treasure_discard=[
            *["earth", "wind", "fire", "ocean"] * 5,
            *["helicopter_lift", "waters_rise"] * 3,
            "sandbags",
        ],
    ),
    "epidemics and chains": position("pandemic", cubes=BRINK, infection_discard=list(BRINK)),
    "chain on top": position("pandemic", cubes=BRINK, infection_deck=[list(BRINK)], outbreaks=6),
    "thirst": position("desert", water={"p1": 0, "p2": 1}, pawns={"p1": "b2"}, tick=2),
    "six storm cards": position("desert", water={"p1": 1}, pawns={"p1": "b2"}, tick=12),
}


@pytest.mark.parametrize("case", CASES)
def test_risks_agree_with_brute_force(case):
    said, seen = stated(CASES[case]), observed(CASES[case])
    assert len(seen) > 2
    for harm in said.keys() | seen.keys():
        assert said.get(harm, 0) == pytest.approx(seen.get(harm, 0), abs=MARGIN), harm


def test_one_of_five_cards_with_three_drawn_is_sixty_percent_exactly():
    top = ["cairo", "lima", "paris", "tokyo", "miami"]
    state = position(
        "pandemic",
        roles=["scientist", "researcher"],
        cubes={"cairo": {"black": 3}},
        infection_deck=[top],
        phase="infect",
        draws=3,
        epidemics=3,
    )
    (risk,) = [risk for risk in rescapes.risks(state) if risk.kind == "outbreak"]
    assert risk == ("outbreak", "city:cairo", pytest.approx(0.6), True)


def test_a_reshuffle_is_counted_exactly():
    state = position("island", flooded=["watchtower"], flood_discard=["watchtower"])
    no_rise = 25 / 28 * 24 / 27
    assert stated(state)["sinking", "tile:watchtower"] == pytest.approx(1 - no_rise)


def test_sampled_risks_are_marked_and_close_to_the_exact_ones(monkeypatch):
    exact = rescapes.risks(CASES["waters rise"])
    monkeypatch.setattr(odds, "MOST_DRAWS", 10)
    assert {risk.exact for risk in exact} == {True}
    assert {risk.exact for risk in rescapes.risks(CASES["waters rise"])} == {False}
    sampled = stated(CASES["waters rise"])
    for kind, place, chance, _ in exact:
        assert sampled.get((kind, place), 0) == pytest.approx(chance, abs=0.04)


AT_SEA = {
    "pawns": {"p1": ["g6"], "p2": ["a7"]},
    "swimmers": {"p1": ["a1"]},
    "boats": ["a7"],
    "sunk": ["d4", "d5", "d6", "d7"],
    "animals": {"shark": ["a3"], "octopus": ["a6"], "monster": ["m1"]},
}


def test_atlantis_counts_the_spins_that_reach_each_pawn():
    state = position("atlantis", **AT_SEA, phase="spin")
    # A shark's 2, 3 or dive; the monster's dive; any octopus.
    assert stated(state) == {("swimmers", "cell:a1"): 4 / 16, ("crew", "cell:a7"): 5 / 16}


def test_atlantis_counts_the_animal_that_a_sinking_may_bring():
    state = position("atlantis", pawns={"p1": ["g6"], "p2": ["g7"]}, swimmers={"p1": ["a1"]})
    # 6 of the 18 beaches hide a shark or a monster, which must dive, or from d4 spin a 3.
    assert stated(state) == {("swimmers", "cell:a1"): pytest.approx(6 / 18 * (1 + 1 / 18) / 16)}


def all_sunk_but(*cells):
    hexes = [cell for cell, terrain in zip(CELLS.names, TERRAIN_AT, strict=True) if terrain >= 0]
    return [cell for cell in hexes if cell not in cells]


SINKINGS = {
    "whirlpools and new animals": {
        **AT_SEA,
        "pawns": {"p1": ["g6"], "p2": ["c6"]},
        "swimmers": {"p1": ["d4", "d7"]},
        "boats": ["c6"],
        "animals": {"shark": ["d7"], "dolphin": ["d7"]},
    },
    "no room ashore": {
        "sunk": all_sunk_but("g5", "g7"),
        "pawns": {"p1": ["g5", "g5", "g7"], "p2": ["g7", "g7"]},
        "swimmers": {"p2": ["g6"]},
        "animals": {"shark": ["g3"], "monster": ["a1"]},
    },
}


def reached(start, seed):
    """One turn played at random, trying every sending. Pawns are counted, and no event is read."""
    luck, game = Random(seed), rescapes.Game(start, rescapes.Dealer(seed))
    first, dropped = start.position(), {}
    game.play("p1 end")
    while game.state.turn == start.turn and game.outcome is None:
        moves = game.legal_moves()
        if " send " in moves[0]:
            break
        move = luck.choice(moves) if " sink " in moves[0] else moves[0]
        if " sink " in move:
            sinking = move.split()[-1]
        elif move.split()[-1] in first["sunk"]:
            dropped[move.split()[-1]] = sinking
        game.play(move)
    is_spun = game.state.turn == start.turn and game.outcome is None
    ends = [after(game.state, move) for move in game.state.legal_moves()] if is_spun else []
    found = set()
    for pawns in {tuple(end.pawns): end for end in [game.state, *ends]}.values():
        dry, wet = (
            set(chain(*pawns.position()[field].values())) for field in ("pawns", "swimmers")
        )
        found |= {("swimmers", c) for c in chain(*first["swimmers"].values()) if c not in wet}
        found |= {("crew", c) for c in first["boats"] if c in chain(*first["pawns"].values())} - {
            ("crew", c) for c in dry
        }
        found |= {("ashore", hex_) for cell, hex_ in dropped.items() if cell not in wet}
    return {(kind, f"cell:{cell}") for kind, cell in found}


@pytest.mark.parametrize("case", SINKINGS)
def test_atlantis_agrees_with_brute_force(case):
    state = position("atlantis", **SINKINGS[case])
    said = stated(state)
    seen = Counter(harm for seed in range(GAMES) for harm in reached(state, seed))
    assert len(seen) > 2
    assert said.keys() == seen.keys()
    for harm, chance in said.items():
        # Four standard errors.
        margin = 4 * (chance * (1 - chance) / GAMES) ** 0.5
        assert seen[harm] / GAMES == pytest.approx(chance, abs=margin), harm


@pytest.mark.parametrize(("chance", "shown"), [(0, 0), (1e-4, 1), (0.6, 60), (0.999, 99), (1, 100)])
def test_only_certainties_are_shown_as_certain(chance, shown):
    assert odds.percent(chance) == shown
