import pytest

from tests.island.table import FIVE_CARDS, LIFT, TREASURES, island, playing
from tests.table import play, seen, verbs

GATHERED = {"p1": "fools_landing", "p2": "fools_landing"}
SHRINES = [
    ("earth", "temple_of_the_moon", "temple_of_the_sun"),
    ("wind", "howling_garden", "whispering_garden"),
    ("fire", "cave_of_embers", "cave_of_shadows"),
    ("ocean", "coral_palace", "tidal_palace"),
]
EITHER_WAY = [*SHRINES, *((treasure, other, one) for treasure, one, other in SHRINES)]


@pytest.mark.parametrize(
    "moment",
    [
        {},
        {"active": "p2"},
        {"actions": 0},
        {"flooded": ["fools_landing"]},
        {"phase": "flood", "draws": 1, "window": True},
    ],
)
def test_anyone_takes_off_with_four_treasures_and_the_whole_team(moment):
    game = island(pawns=GATHERED, captured=TREASURES, hands={"p2": [LIFT]}, **moment)
    assert game.outcome is None
    assert play(game, "p2 take_off") == ["took_off", "game_over"]
    assert (game.outcome, game.legal_moves()) == (((0, 1), "escaped"), [])


def test_a_lift_drawn_as_a_sixth_card_takes_off():
    game = island(pawns=GATHERED, captured=TREASURES, hands={"p1": FIVE_CARDS}, phase="treasure")
    play(game, f"draw treasure {LIFT}", "p1 take_off")
    assert game.outcome.reason == "escaped"


@pytest.mark.parametrize("lifts", [1, 2])
def test_one_lift_cannot_both_gather_the_team_and_take_off(lifts):
    game = playing("pilot", "watchtower", captured=TREASURES, hands={"p1": [LIFT] * lifts})
    game.play("p1 lift fools_landing p1")
    assert (game.outcome, "take_off" in verbs(game)) == (None, lifts == 2)


def test_the_game_is_lost_when_fools_landing_sinks():
    game = island(phase="flood", flooded=["fools_landing"], captured=TREASURES)
    assert play(game, "draw flood fools_landing") == ["sank", "game_over"]
    assert (game.outcome, game.legal_moves()) == (((), "landing_sunk"), [])


@pytest.mark.parametrize(("treasure", "gone", "last"), EITHER_WAY)
def test_a_treasure_is_lost_with_its_second_tile_unless_it_was_captured(treasure, gone, last):
    others = [other for other in TREASURES if other != treasure]
    for captured, outcome in [(others, ((), "treasure_sunk")), ([treasure], None)]:
        game = island(phase="flood", sunk=[gone], flooded=[last], captured=captured)
        game.play(f"draw flood {last}")
        assert game.outcome == outcome


@pytest.mark.parametrize(("gone", "last"), [tiles for _, *tiles in EITHER_WAY])
def test_a_treasures_last_tile_only_floods_if_it_was_dry(gone, last):
    game = island(phase="flood", sunk=[gone])
    game.play(f"draw flood {last}")
    assert (game.outcome, seen(game, "flooded")) == (None, [last])


@pytest.mark.parametrize(
    ("tile", "sunk", "reason"),
    [
        ("fools_landing", ["bronze_gate", "gold_gate"], "landing_sunk"),
        ("temple_of_the_moon", ["temple_of_the_sun", "coral_palace"], "treasure_sunk"),
    ],
)
@pytest.mark.parametrize("hand", [[], [LIFT]])
def test_a_lost_tile_comes_before_a_drowning_or_a_rescue(tile, sunk, reason, hand):
    game = playing("engineer", tile, phase="flood", flooded=[tile], sunk=sunk, hands={"p2": hand})
    game.play(f"draw flood {tile}")
    assert game.outcome == ((), reason)


@pytest.mark.parametrize(("water", "outcome"), [(8, None), (9, ((), "waters_rose"))])
def test_the_game_is_lost_as_soon_as_the_water_reaches_ten(water, outcome):
    game = island(phase="treasure", water=water, hands={"p2": [LIFT]})
    game.play("draw treasure waters_rise")
    assert game.outcome == outcome
