"""Three ways to press what a selector names. Each says whether there was anything to press."""

from abc import ABC, abstractmethod

from playwright.sync_api import Page

# Plain scripts, because each use of a locator costs several round trips and a frame or two.
# A pawn may stand on the middle of a tile, so look for a point where the thing itself shows.
VISIBLE_POINT = """(selector) => {
  const shares = [0.5, 0.7, 0.3, 0.88, 0.12];
  for (const element of document.querySelectorAll(selector)) {
    if (element.closest('[inert]')) continue;
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    for (const across of shares) for (const down of shares) {
      const point = [Math.round(x + width * across), Math.round(y + height * down)];
      if (!element.contains(document.elementFromPoint(...point))) continue;
      window.clicked = new Promise((resolve) => {
        addEventListener('click', () => resolve(true), { once: true, capture: true });
        setTimeout(() => resolve(false), 20000);
      });
      return point;
    }
  }
  return null;
}"""

# On a phone, the last touch may have set the board zooming.
AT_REST = """async (selector) => {
  await new Promise((resolve) => setTimeout(resolve));
  await new Promise(requestAnimationFrame);
  return (LOOK)(selector);
}"""

NEXT_KEY = """(selector) => {
  const here = document.activeElement;
  const there = [...document.querySelectorAll(selector)].find((element) =>
    element.checkVisibility({ visibilityProperty: true }));
  if (!there) return null;
  if (here.matches(selector)) return 'Enter';
  const behind = here.compareDocumentPosition(there) & Node.DOCUMENT_POSITION_PRECEDING;
  return behind ? 'Shift+Tab' : 'Tab';
}"""

# The page takes two quick presses at one place for one. A test presses faster than any person, so
# each press is dated `window.pause` milliseconds after the last, whatever the machine's speed.
# Chromium counts a run of taps by the real time, so an unhurried tap starts a new run.
UNHURRIED = """
  window.pause = 1000;
  let now = 0;
  for (const type of ['pointerdown', 'click', 'keydown']) {
    addEventListener(type, (event) => {
      if (type !== 'click') now += window.pause;
      Object.defineProperty(event, 'timeStamp', { value: now });
      if (type === 'click' && event.pointerType === 'touch' && window.pause >= 1000) {
        Object.defineProperty(event, 'detail', { value: 1 });
      }
    }, true);
  }
"""

MOST_TABS = 400


class Hand(ABC):
    def __init__(self, page: Page) -> None:
        self.page = page

    @abstractmethod
    def press(self, selector: str) -> bool: ...


class Mouse(Hand):
    def press(self, selector: str) -> bool:
        point = self.page.evaluate(VISIBLE_POINT, selector)
        if point:
            self.page.mouse.click(*point)
        return bool(point)


class Finger(Hand):
    def press(self, selector: str) -> bool:
        point = self.page.evaluate(AT_REST.replace("LOOK", VISIBLE_POINT), selector)
        if point:
            self.page.touchscreen.tap(*point)
            # The click follows the touch, in the browser's own time.
            assert self.page.evaluate("window.clicked"), f"A tap on {selector} made no click"
        return bool(point)


class Keyboard(Hand):
    def press(self, selector: str) -> bool:
        for _ in range(MOST_TABS):
            key = self.page.evaluate(NEXT_KEY, selector)
            if key is None:
                return False
            self.page.keyboard.press(key)
            if key == "Enter":
                return True
        raise AssertionError(f"Tab never reaches {selector}")
