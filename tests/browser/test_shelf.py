"""Finding a game, setting it up, and keeping those that were played."""

from pathlib import Path

import pytest
from playwright.sync_api import Locator, expect

import rescapes
from rescapes import games
from rescapes.play.record import Record
from rescapes.play.replay import replay
from tests.browser.player import Player
from tests.browser.scripts import RECORDS
from tests.invariants.playing import GAMES


def record(name: str) -> str:
    return (RECORDS / f"{name}.rescapes").read_text()


def on_show(player: Player) -> list[str]:
    boxes = player.page.locator("[data-game]")
    return list(boxes.evaluate_all("(boxes) => boxes.map((box) => box.dataset.game)"))


def open_file(player: Player, content: bytes) -> Locator:
    with player.page.expect_file_chooser() as chooser:
        player.control("open-record").click()
    chooser.value.set_files({"name": "mine.rescapes", "mimeType": "text/plain", "buffer": content})
    return player.page.get_by_role("dialog")


def finish(player: Player, text: str, **request: object) -> None:
    """Opens a record but for its last decision, and plays from there to the end."""
    game = replay(text)
    moves = [game.state.text(move) for move in game.history]
    last = max(i for i, move in enumerate(moves) if not move.startswith("draw "))
    start = Record(game.start, game.history[:last], game.names, None).text()
    table = player.hold_table(record=start, seed=1, **request)
    url, token = f"/api/tables/{table}", {"Authorization": f"Bearer {player.tokens[table]}"}
    move = moves[last]
    while (view := player.page.request.get(url).json())["outcome"] is None:
        data = {"version": view["version"], "move": move or view["moves"][-1]["text"]}
        assert player.page.request.post(f"{url}/moves", data=data, headers=token).ok
        move = ""


def test_the_filter_answers_a_toy_librarys_questions(player: Player) -> None:
    page = player.page
    page.goto("/")
    for question, answer, left in [
        ("players", "3 players", ["island", "desert", "pandemic", "atlantis"]),
        ("kind", "Cooperative", ["island", "desert", "pandemic"]),
        ("players", "5 players", ["desert"]),
        ("players", "Any", ["island", "desert", "pandemic"]),
        ("age", "Age 8", ["pandemic"]),
        ("minutes", "45 min", ["pandemic"]),
        ("minutes", "30 min", []),
    ]:
        page.locator(f'select[name="{question}"]').select_option(label=answer)
        assert on_show(player) == left
    expect(page.get_by_role("status")).to_contain_text("No game fits")
    player.control("all-games").click()
    assert on_show(player) == list(GAMES)


def test_results_go_by_game_and_difficulty_without_practice(player: Player) -> None:
    harder = record("island-drowned").replace("position {", 'position {"difficulty": "elite", ')
    for text in record("island-escaped"), record("island-drowned"), harder:
        finish(player, text)
    finish(player, record("island-escaped"), practice=True)
    finish(player, record("atlantis-hurricane"), names=["Zoé", "Léa"])
    # A finished game that is opened again was counted when it was played.
    player.hold_table(record=record("island-escaped"))
    player.page.goto("/")
    island, atlantis = (
        player.page.locator(f'[data-results="{game}"] dl > div') for game in ("island", "atlantis")
    )
    expect(island).to_have_text(["Novice 1 win in 2", "Elite 0 wins in 1"])
    expect(atlantis).to_have_text(["Zoé 1 win in 1", "Léa 0 wins in 1"])


def test_a_game_is_downloaded_deleted_and_opened_again(player: Player, tmp_path: Path) -> None:
    player.start_from_shelf("island", seed=6)
    player.play("p1 move cave_of_embers")
    before = player.view()
    player.page.goto("/")
    with player.page.expect_download() as download:
        player.control("download").click()
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)
    assert saved.suffix == ".rescapes"
    assert rescapes.load(saved).state.position() == before["position"]

    player.control("delete").click()
    player.control("confirm").click()
    expect(player.page.locator("[data-table]")).to_have_count(0)
    assert player.page.request.get(f"/api/tables/{before['id']}").status == 404

    open_file(player, saved.read_bytes())
    expect(player.prompt).to_contain_text("2 actions")
    assert player.view()["position"] == before["position"]


def test_a_bad_file_is_refused_in_french_with_its_line(player: Player) -> None:
    player.page.goto("/")
    player.control("settings").click()
    player.page.get_by_text("Français").click()
    player.control("close").click()
    too_far = record("island-verbs").replace("p1 shore_up fools_landing", "p1 move observatory")
    for content, said in [
        (too_far.encode(), ["Ligne 6.", "Observatoire", "p1 move observatory"]),
        (b"rescapes 1\ngame chess\n", ["Ligne 2.", "chess"]),
        ("rescapes 1\n".encode("utf-16"), ["UTF-8"]),
        (b" " * 3_000_000, ["caractères"]),
    ]:
        dialog = open_file(player, content)
        for words in said:
            expect(dialog).to_contain_text(words)
        dialog.get_by_role("button").click()
    # Chromium itself reports each refusal.
    player.problems[:] = [said for said in player.problems if "status of 4" not in said]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("screen", ["phone"])
def test_every_choice_of_the_set_up_reaches_the_table(player: Player, game: str) -> None:
    page, box = player.page, games.box(game)
    most = box.players[-1]
    page.goto(f"/new/{game}")
    page.locator(f'[name="players"][value="{most}"]').check()
    player.control("options").click()
    page.locator('[name="name-1"]').fill("Zoé")
    page.locator(f'[name="kind-{most}"]').select_option("random")
    chosen = {option: values[-1] for option, values in box.options.items()}
    for option, value in chosen.items():
        if isinstance(value, bool):
            page.locator(f'[name="{option}"]').set_checked(value)
        else:
            page.locator(f'[name="{option}"][value="{value}"]').check()
    expect(page.locator('[name^="role-"]')).to_have_count(most if box.roles else 0)
    if box.roles:
        page.locator(f'[name="role-{most}"]').select_option(box.roles[0])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    player.control("start").click()

    expect(player.prompt).to_be_visible()
    view = player.view()
    assert chosen.items() <= view["options"].items()
    assert [seat["kind"] for seat in view["seats"]] == ["human"] * (most - 1) + ["random"]
    assert view["seats"][0]["name"] == "Zoé"
    assert not box.roles or view["position"]["roles"][-1] == box.roles[0]
