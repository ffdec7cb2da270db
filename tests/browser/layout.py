"""Where things are on the screen."""

from tests.browser.player import Player


def boxes(player: Player, selector: str) -> list[dict[str, float]]:
    measure = "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
    return player.page.locator(selector).evaluate_all(measure)


def overlap(one: dict[str, float], other: dict[str, float]) -> bool:
    sides = ("left", "right"), ("top", "bottom")
    return all(min(one[far], other[far]) - max(one[near], other[near]) > 1 for near, far in sides)
