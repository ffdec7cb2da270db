"""axe finds nothing serious on any screen, light or dark."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.scripts import short_endings, whole_game
from tests.invariants.playing import GAMES

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

FINDINGS = """async ([within, rules]) => {
  const options = { resultTypes: ['violations'], ...rules };
  const { violations } = await axe.run(within, options);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 4).map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`));
}"""

# Only colours differ in the dark.
RULES = {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}

every_game = pytest.mark.parametrize("game", GAMES)


def audit(player: Player, within: str = "html") -> None:
    """Adds what axe finds to the player's problems, so that one run reports every screen."""
    page = player.page
    expect(page.locator("main" if within == "html" else within)).to_be_visible()
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        findings = page.evaluate(FINDINGS, [within, RULES[scheme]])
        player.problems += [f"{scheme}, {finding}" for finding in findings]


def audit_dialog(player: Player, control: str) -> None:
    player.control(control).first.click()
    audit(player, "dialog[open]")
    player.page.keyboard.press("Escape")


def sit_in_mid_game(player: Player, game: str) -> None:
    script = whole_game(game)
    player.start_from_record(script.record(script.middle()))


def test_the_shelf(player: Player) -> None:
    for game in GAMES:
        player.hold_table(game=game)
        player.hold_table(record=whole_game(game).path.read_text())
    player.page.goto("/")
    expect(player.control("delete").first).to_be_visible()
    audit(player)
    audit_dialog(player, "delete")
    audit_dialog(player, "settings")


@every_game
def test_the_set_up(player: Player, game: str) -> None:
    player.page.goto(f"/new/{game}")
    player.control("options").click()
    audit(player)


@every_game
def test_the_table_and_its_menus(player: Player, game: str) -> None:
    sit_in_mid_game(player, game)
    audit(player)
    audit_dialog(player, "goal")
    shortcut = min(player.view()["shortcuts"], key=lambda shortcut: len(shortcut["picks"]))
    for [pick] in shortcut["picks"]:
        player.touch(pick)
    audit(player, '[data-popup="menu"]')


@every_game
@pytest.mark.parametrize("screen", ["phone"])
def test_a_phone_and_its_sheets(player: Player, game: str) -> None:
    sit_in_mid_game(player, game)
    player.control("hands").click()
    audit(player)
    player.control("menu").click()
    audit(player)
    player.control("log").click()
    audit(player, '[role="log"]')


@every_game
def test_the_end_scene(player: Player, game: str) -> None:
    for script in whole_game(game), short_endings(game)[0]:
        player.start_from_record(script.path.read_text())
        audit(player, "dialog[open]")
