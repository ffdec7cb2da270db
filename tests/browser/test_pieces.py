"""On every board, pieces stay in sight and within a finger's reach."""

import re
from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.layout import boxes, overlap
from tests.browser.player import Json, Player
from tests.browser.scripts import whole_game
from tests.browser.test_atlantis_board import BEACHES
from tests.invariants.playing import GAMES

FINGER = 44
on_a_phone = pytest.mark.parametrize("screen", ["phone"])
on_both_screens = pytest.mark.parametrize("screen", ["desktop", "phone"])


def together(place: str, players: int) -> Json:
    return {"players": players, "pawns": {f"p{seat + 1}": place for seat in range(players)}}


# A position, and how many pieces share its fullest place.
CROWDS = {
    "island": ({"game": "island", **together("watchtower", 4)}, "tile:watchtower", 4),
    "desert": ({"game": "desert", **together("b2", 5)}, "tile:b2", 5),
    "pandemic": ({"game": "pandemic", **together("paris", 4)}, "city:paris", 4),
    "hex": ({"pawns": {"p1": ["g5", "g5"], "p2": ["g5"]}}, "cell:g5", 3),
    "sea": (
        {
            "pawns": {"p1": ["g3", "g5"], "p2": ["g3", "g3"]},
            "boats": ["g3"],
            "swimmers": {"p1": ["g3"], "p2": ["g3"]},
            "animals": {"dolphin": ["g3"]},
        },
        "cell:g3",
        6,
    ),
}

SMALLEST = """(selector) => Math.min(...[...document.querySelectorAll(selector)].map((thing) => {
  const { width, height } = thing.getBoundingClientRect();
  return Math.min(width, height);
}))"""


def expect_room_for_a_finger(player: Player, selector: str) -> None:
    expect(player.page.locator(selector).first).to_be_attached()
    player.until(f"(selector) => ({SMALLEST})(selector) >= {FINGER}", selector)


@pytest.mark.parametrize("crowd", CROWDS)
def test_pieces_in_one_place_do_not_hide_each_other(player: Player, crowd: str) -> None:
    position, place, count = CROWDS[crowd]
    atlantis = {} if "game" in position else {"game": "atlantis", "sunk": BEACHES}
    player.start_from_position({**atlantis, "turn": 3, **position})
    here = f'[data-at="{place}"]'
    # A crew stands in its boat.
    pieces = boxes(player, f'{here}[data-piece], {here} [data-piece]:not([data-piece="boat"])')
    assert len(pieces) == count
    assert not any(overlap(*pair) for pair in combinations(pieces, 2))


@on_a_phone
@pytest.mark.parametrize("game", GAMES)
def test_each_lit_place_is_as_wide_as_a_finger(player: Player, game: str) -> None:
    script = whole_game(game)
    player.start_from_record(script.record(script.middle(0.3)))
    kind = {"pandemic": "city", "atlantis": "cell"}.get(game, "tile")
    expect_room_for_a_finger(player, f'section.board [data-pick^="{kind}:"]')


@on_a_phone
def test_the_board_zooms_to_the_pawns_that_a_move_needs(player: Player) -> None:
    position = {"game": "island", "turn": 5, "hands": {"p1": ["earth"]}}
    player.start_from_position(position | together("watchtower", 4))
    player.touch("card:p1:earth")
    expect_room_for_a_finger(player, 'section.board [data-pick^="pawn:"][data-lit]')


@on_a_phone
@pytest.mark.parametrize(
    ("position", "pick"),
    [
        (
            {"game": "island", "roles": ["navigator", "pilot"], **together("watchtower", 2)},
            "pawn:p2",
        ),
        ({"game": "desert", "roles": ["navigator", "climber"], **together("b2", 2)}, "pawn:p2"),
    ],
)
def test_a_finger_that_just_misses_a_small_piece_zooms_to_it(
    player: Player, position: Json, pick: str
) -> None:
    player.start_from_position({"turn": 3, **position})
    piece, version = f'section.board [data-pick="{pick}"][data-lit]', player.view()["version"]
    (box,) = boxes(player, piece)
    assert box["width"] < FINGER
    player.page.touchscreen.tap(box["x"] + box["width"] / 2 + 21, box["y"] + box["height"] / 2)
    expect_room_for_a_finger(player, piece)
    assert player.view()["version"] == version


@on_a_phone
def test_names_stay_legible_when_a_long_flight_is_offered(player: Player) -> None:
    player.start_from_position({"game": "pandemic", "turn": 3, "hands": {"p1": ["sydney"]}})
    player.touch("card:p1:sydney")
    name = player.page.locator('[data-city="sydney"] .name')
    expect(name).to_be_in_viewport(ratio=1)
    size = "(name) => parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().a"
    assert name.evaluate(size) >= 10


@on_both_screens
@pytest.mark.parametrize("city", ["tokyo", "manila"])
def test_a_route_across_the_pacific_is_open_and_taken_by_its_label(
    player: Player, city: str
) -> None:
    player.start_from_position({"game": "pandemic", "turn": 3, **together("san_francisco", 2)})
    expect(player.page.locator(f'[data-route="{city}"]')).to_be_attached()
    assert player.hand.press(f'[data-from="city:san_francisco"][data-to="city:{city}"]')
    expect(player.page.locator("main")).not_to_have_attribute("data-version", "1")
    assert player.view()["position"]["pawns"]["p1"] == city


@on_both_screens
def test_a_hint_leaves_by_the_edge_of_the_map_and_hides_no_piece(player: Player) -> None:
    player.start_from_position(
        {
            "game": "pandemic",
            "turn": 3,
            "actions": 2,
            "roles": ["medic", "scientist"],
            "pawns": {"p1": "los_angeles", "p2": "paris"},
            "cubes": {"sydney": {"red": 3, "yellow": 1}},
            "infection_deck": [["sydney"]],
            "outbreaks": 7,
        }
    )
    player.control("coach").click()
    step = '[data-planned="p1 drive sydney"], [data-next-step="p1 drive sydney"]'
    expect(player.page.locator(step)).to_be_attached()
    expect(player.page.locator("[data-step]").first).to_be_attached()
    way = player.page.locator("[data-way]")
    points = re.findall(r"([ML])([\d.]+)", way.get_attribute("d") or "")
    strokes = [abs(float(b) - float(a)) for (_, a), (pen, b) in pairwise(points) if pen == "L"]
    across = [float(x) for _, x in points]
    assert max(strokes) < (max(across) - min(across)) / 3
    pieces = boxes(player, "[data-piece]")
    assert not any(overlap(one, piece) for one in boxes(player, "[data-step]") for piece in pieces)
