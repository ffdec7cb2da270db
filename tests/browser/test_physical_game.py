"""Following a game that is played with a real box."""

import pytest
from playwright.sync_api import expect

from rescapes.play.replay import replay
from tests.browser.player import APPEARS, Player
from tests.browser.scripts import whole_game
from tests.browser.test_access import audit

GROUPS = "() => [...document.querySelectorAll('[data-group]')].map(({ dataset }) => dataset.group)"

OUT_OF_SIGHT = """() => [...document.querySelectorAll('[data-todo] li')].filter((line) => {
    const { left, top, bottom } = line.getBoundingClientRect();
    const isSeen = (y) => line.contains(document.elementFromPoint(left + 9, y));
    return ![top + 2, bottom - 2].every(isSeen);
}).map((line) => line.textContent)"""


def open_options(player: Player, game: str) -> None:
    player.page.goto(f"/new/{game}")
    player.control("options").click()
    player.page.get_by_role("switch", name="Beside the box").check()


def start(player: Player) -> None:
    player.control("start").click()
    player.page.evaluate(APPEARS, "main[data-ready]")


def obey(player: Player) -> str:
    """Reads the instructions, all of which must be in view, and dismisses a long list."""
    page = player.page
    assert page.evaluate(OUT_OF_SIGHT) == []
    said = "".join(page.locator("[data-todo]").all_inner_texts())
    if player.control("obeyed").count():
        player.control("obeyed").click()
    return said


def enter(player: Player, card: str) -> None:
    obey(player)
    version, button = player.view()["version"], f'[data-card="{card}"]'
    groups = iter(player.page.evaluate(GROUPS))
    while not player.hand.press(button):
        player.hand.press(f'[data-group="{next(groups)}"]')
    player.page.evaluate(APPEARS, f'main[data-ready]:not([data-version="{version}"])')


def lay_out_the_desert(player: Player, backs: dict[str, str]) -> None:
    """In four taps."""
    audit(player, "[data-companion]")
    for rare in ("crash_site", "oasis"):
        for cell in (cell for cell, back in backs.items() if back == rare):
            player.page.locator(f'[data-place="{cell}"]').click()
    expect(player.page.locator("[data-place]")).to_have_count(0)
    player.page.evaluate(APPEARS, "main[data-ready]")


def copy(player: Player, moves: list[str]) -> None:
    """Continues only where the table insists, and skips the draws that it made by itself."""
    for move in moves:
        view = player.view()
        if move.startswith("draw "):
            _, deck, card = move.split()
            if deck != "tile" or (view["entry"] or {}).get("deck") == deck:
                enter(player, card)
        elif not (move.endswith(" continue") and view["entry"]):
            player.play(move)


def record(player: Player) -> list[int]:
    return replay(
        player.page.request.get(f"/api/tables/{player.view()['id']}/record").text()
    ).history


def test_a_whole_pandemic_game_is_entered(player: Player) -> None:
    script = whole_game("pandemic")
    open_options(player, "pandemic")
    start(player)
    copy(player, script.moves())
    expect(player.page.locator('[data-ending="cured"]')).to_be_visible()
    assert record(player) == script.game.history


@pytest.mark.parametrize("screen", ["phone"])
@pytest.mark.parametrize(
    ("game", "told"),
    [
        ("island", "Shuffle the 3 Waters Rise cards back into the treasure deck."),
        ("desert", "Slide the tile"),
        ("atlantis", "Take the hex at"),
    ],
)
def test_the_set_up_and_a_turn_are_entered(player: Player, game: str, told: str) -> None:
    script = whole_game(game)
    stop = next(n for n, state in enumerate(script.states) if state.turn == 2)
    player.start_from_record(script.record(0), by_hand=True)
    said = obey(player)
    for move in script.moves(0, stop):
        if player.page.locator("[data-place]").count():
            lay_out_the_desert(player, next(s for s in script.states if s.turn).position()["backs"])
        copy(player, [move])
        said += obey(player)
    assert told in said
    assert record(player) == script.game.history[:stop]


def test_an_outbreak_is_told_and_an_impossible_card_refused(player: Player) -> None:
    position = '{"game": "pandemic", "phase": "infect", "cubes": {"lima": {"yellow": 3}}}'
    player.start_from_record(f"rescapes 1\ngame pandemic\nposition {position}\n", by_hand=True)
    page = player.page
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("lim")
    page.keyboard.press("Enter")
    todo = page.locator("[data-todo]")
    expect(todo).to_contain_text("Move the outbreak marker to 1.")
    expect(todo).to_contain_text("Add a yellow cube to Mexico City, Bogotá and Santiago, making 1")
    audit(player, "[data-companion]")

    page.keyboard.type("lim")
    page.keyboard.press("Enter")
    expect(page.locator('[data-refused="lima"]')).to_contain_text("in the discard")
    expect(page.locator("[data-card]")).to_have_count(0)
    audit(player, "[data-companion]")


def test_a_wrong_entry_is_corrected_from_far_back(player: Player) -> None:
    script = whole_game("pandemic")
    player.start_from_record(script.record(0), by_hand=True)
    copy(player, script.moves(0, 13))
    player.control("entries").click()
    audit(player, "dialog[open]")
    player.page.get_by_role("button", name="Infection card: São Paulo").click()
    expect(player.page.get_by_role("dialog")).to_contain_text("the 9 after it")
    player.control("confirm").click()
    expect(player.page.locator("[data-todo]")).to_contain_text("Leave your board as it is")
    assert record(player) == script.game.history[:3]
    enter(player, "paris")
    assert set(player.view()["position"]["cubes"]) == {"shanghai", "paris"}
    audit(player, "[data-companion]")
    player.control("keep").click()
    expect(player.page.locator("[data-erased]")).to_have_count(0)
    assert obey(player).splitlines() == [
        "Take 3 yellow cubes off São Paulo, leaving none.",
        "Add 3 blue cubes to Paris, making 3.",
        "The infection discard should have “Paris”, but no longer “São Paulo”.",
        "If that leaves you with “São Paulo”, put it on top of the infection deck.",
    ]
    kept = record(player)
    assert (len(kept), kept[4:]) == (13, script.game.history[4:13])


def test_atlantis_takes_a_boxs_own_symbols(player: Player) -> None:
    open_options(player, "atlantis")
    player.page.get_by_label("Shark, Hill").fill("3")
    player.control("start").click()
    expect(player.page.get_by_role("alert")).to_contain_text("hills must be whole numbers that add")
    # The browser logs the refusal itself.
    player.problems[:] = [problem for problem in player.problems if "422" not in problem]
    audit(player, "table")
    player.page.get_by_label("Boat, Hill").fill("2")
    start(player)
    hill = player.view()["options"]["symbols"]["hill"]
    assert (hill["shark"], hill["boat"]) == (3, 2)


@pytest.mark.parametrize("screen", ["phone"])
def test_a_phone_keeps_a_third_of_its_height_for_the_board(player: Player) -> None:
    position = '{"game": "pandemic", "phase": "infect"}'
    player.start_from_record(f"rescapes 1\ngame pandemic\nposition {position}\n", by_hand=True)
    enter(player, "lima")
    board = player.page.locator("section.board").bounding_box()
    assert board is not None
    assert board["height"] > 844 / 3
