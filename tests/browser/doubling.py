"""A hand that does everything twice, and the record that it must leave unchanged."""

from rescapes.core.primitives.moves import CONTINUE, verb_of
from rescapes.play.replay import replay
from tests.browser.hands import Hand, Keyboard
from tests.browser.player import Player

QUICK_MS, DELIBERATE_MS = 150, 1000
ALL_HANDS = [("desktop", "mouse"), ("phone", "touch"), ("desktop", "keyboard")]

REMEMBER_PLACE = "addEventListener('pointerdown', ({ x, y }) => (window.place = [x, y]), true)"

# The worst moment for a second press: the first has had its answer, and the page has changed.
ANSWERED = """async (pause) => {
  do await new Promise(requestAnimationFrame);
  while (document.querySelector('main[data-version]:not([data-ready])') && !window.isReview);
  window.pause = pause;
  return window.place;
}"""


class Twice(Hand):
    """Presses again, `pause` milliseconds later by the page's clock, whatever is there by then."""

    def __init__(self, player: Player, by: str, pause: int = QUICK_MS) -> None:
        super().__init__(player.page)
        self.once = Keyboard(self.page) if by == "keyboard" else player.hand
        self._by, self._pause = by, pause
        self.page.add_init_script(REMEMBER_PLACE)
        self.page.evaluate(REMEMBER_PLACE)

    def press(self, selector: str) -> bool:
        if not self.once.press(selector):
            return False
        place = self.page.evaluate(ANSWERED, self._pause)
        if self._by == "keyboard":
            self.page.keyboard.press("Enter")
        elif self._by == "touch":
            self.page.touchscreen.tap(*place)
        else:
            self.page.mouse.click(*place)
        self.page.evaluate(ANSWERED, DELIBERATE_MS)
        return True


def decisions(history: list[int]) -> list[int]:
    """The table closes the quiet windows itself, perhaps past a script's end."""
    return [move for move in history if verb_of(move) != CONTINUE]


def played(player: Player) -> list[int]:
    record = player.page.request.get(f"/api/tables/{player.view()['id']}/record")
    return decisions(replay(record.text()).history)
