"""On every screen and in both languages, a tap on the centre of a lit thing hits that thing."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.layout import boxes
from tests.browser.learner import Learner
from tests.browser.player import Player
from tests.browser.scripts import whole_game
from tests.browser.sitting import sitting
from tests.invariants.playing import GAMES
from tests.lessons import LESSONS

SCREENS = ["small phone", "phone with bars", "phone on its side", "laptop", "desktop"]
LANGUAGES = ["en", "fr"]
DECISIONS = 5
HINT = "[data-planned], [data-next-step]"

pytestmark = [pytest.mark.parametrize("screen", SCREENS), pytest.mark.parametrize("game", GAMES)]

# A zoomed board and a long hand leave things outside their box, where a drag finds them. What a
# lesson points at must be in sight.
MISSED = """async (targets) => {
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const isShown = (element) => !element.closest('[inert]') && element.getClientRects().length;
  const isClipped = (element, [x, y]) => {
    for (let box = element.parentElement; box.tagName !== 'MAIN'; box = box.parentElement) {
      if (box instanceof SVGElement || getComputedStyle(box).overflow === 'visible') continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      if (x < left + 1 || x > right - 1 || y < top + 1 || y > bottom - 1) return true;
    }
    return false;
  };
  const miss = (element) => {
    const hit = document.elementFromPoint(...centre(element)), { pick } = element.dataset;
    const other = hit?.closest('[data-pick]')?.dataset.pick;
    // A gauge is touched through the clear button that explains it.
    const isOwnButton = !pick && hit?.matches('button') && hit.parentElement.contains(element);
    if (element.contains(hit) || (pick && pick === other) || isOwnButton) return [];
    const name = (thing) => thing?.outerHTML.slice(0, 90);
    return [`${pick ?? name(element)} under ${other ?? name(hit)}`];
  };
  const look = () => [
    ...[...document.querySelectorAll('[data-lit]')]
      .filter((element) => isShown(element) && !isClipped(element, centre(element)))
      .flatMap(miss),
    ...targets.flatMap((selector) => {
      const element = [...document.querySelectorAll(selector)].find(isShown);
      if (!element) return [`${selector} is not shown`];
      // A piece that isn't lit passes a tap on to its place. It must still be uncovered.
      const parts = element.matches('[data-lit]') ? [] : [element, ...element.children];
      for (const part of parts) part.style.pointerEvents = 'all';
      const found = miss(element);
      for (const part of parts) part.style.pointerEvents = '';
      return found;
    }),
  ];
  // The board may still be taking its size.
  for (const deadline = Date.now() + 3000; look().length && Date.now() < deadline; ) {
    await new Promise(requestAnimationFrame);
  }
  return look();
}"""


def missed(player: Player, targets: list[str] | None = None) -> list[str]:
    selectors = [id if id.startswith("[") else f'[data-pick="{id}"]' for id in targets or []]
    return player.page.evaluate(MISSED, selectors)


def test_in_a_seeded_game(browser, server, game: str, screen: str) -> None:
    script, found = whole_game(game), []
    passages = zip((0, 0.3, 0.55, 0.8), product(LANGUAGES, (False, True)), strict=True)
    for share, (language, with_hints) in passages:
        with sitting(
            browser, server, screen, speed="instant", stepByStep=True, language=language
        ) as player:
            start = script.middle(share) if share else script.first_decision()
            player.start_from_record(script.record(start), coach=True)
            if with_hints:
                player.control("coach").click()
            elif share:
                expect_room_for_the_board(player, screen)
            player.before_touch = lambda player=player: found.extend(missed(player))
            moves = [move for move in script.moves(start) if not move.startswith("draw ")]
            for move in moves[:DECISIONS]:
                if with_hints:
                    player.page.wait_for_selector(HINT, state="attached")
                player.play(move)
    assert not found


def expect_room_for_the_board(player: Player, screen: str) -> None:
    (board,) = boxes(player, "section.board")
    share = board["height"] / player.page.viewport_size["height"]
    assert share >= {"phone with bars": 0.6, "phone on its side": 1}.get(screen, 0.5)


@pytest.mark.parametrize("language", LANGUAGES)
def test_in_a_lesson(browser, server, game: str, screen: str, language: str) -> None:
    found = []
    with sitting(browser, server, screen, speed="instant", language=language) as player:
        learner = Learner(player)
        learner.start(game)
        for number, step in enumerate(LESSONS[game]["steps"], 1):
            player.before_touch = lambda number=number, step=step: found.extend(
                f"step {number}: {miss}" for miss in missed(player, step.get("show"))
            )
            learner.follow(step)
    assert not found


def test_the_end_scene_shows_its_verdict_and_every_button(browser, server, game, screen) -> None:
    with sitting(browser, server, screen, language="fr") as player:
        script = whole_game(game)
        player.start_from_record(script.record(len(script.states)))
        expect(player.control("same-deal")).to_be_visible()
        for part in player.page.locator("[data-ending] :is(.verdict, .button)").all():
            expect(part).to_be_in_viewport(ratio=1)
