"""The moments that need more than one touch, and what the map shows of them."""

from typing import Any

import pytest
from playwright.sync_api import Browser, expect

from rescapes.games.pandemic.rules.components import CITIES
from tests.browser.player import Player
from tests.browser.serving import Server
from tests.browser.sitting import sitting

on_both_screens = pytest.mark.parametrize("screen", ["desktop", "phone"])

BLUE = ["chicago", "montreal", "london", "madrid", "paris", "essen"]

# Names, piles and pawns that cover part of another city's. A name's box is taller than its ink.
OVERLAPS = """() => {
  const boxes = [...document.querySelectorAll('[data-city] .name, [data-pile]')].map((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const { city, pile } = element.closest('[data-city], [data-pile]').dataset;
    return { city: city ?? pile, left, right, top: top + 2, bottom: bottom - 2 };
  });
  const pawns = [...document.querySelectorAll('[data-board] [data-pick^="pawn:"]')]
    .filter((pawn) => pawn.ariaLabel.includes('Atlanta'));
  const row = pawns.map((pawn) => pawn.getBoundingClientRect());
  const centre = (city) => document.querySelector(`[data-city="${city}"]`).getScreenCTM();
  const home = centre('atlanta');
  for (const city of new Set(boxes.map((box) => box.city))) {
    const [x, y] = [centre(city).e - home.e, centre(city).f - home.f];
    const { left, top, bottom } = row[0];
    const right = row.at(-1).right;
    boxes.push({ city, left: left + x, right: right + x, top: top + y, bottom: bottom + y });
  }
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes.flatMap((a) =>
    boxes.filter((b) => a.city < b.city && meet(a, b)).map((b) => `${a.city} ${b.city}`),
  );
}"""

# Where a pawn is across the map, from 0 to 1, at ten moments of its next journey.
WATCH_PAWN = """(pawn) => {
  const map = pawn.ownerSVGElement.getBoundingClientRect();
  new MutationObserver(() => {
    const animations = pawn.getAnimations();
    window.journey ??= Array.from({ length: 10 }, (_, step) => {
      for (const one of animations) one.currentTime = one.effect.getTiming().duration * step / 10;
      return (pawn.getBoundingClientRect().x - map.x) / map.width;
    });
  }).observe(pawn, { attributeFilter: ['style'] });
}"""


def sit(player: Player, roles: list[str], **fields: Any) -> None:
    """Everyone stands in Atlanta with no card, unless the fields say otherwise."""
    player.start_from_position(
        {"game": "pandemic", "players": len(roles), "roles": roles, **fields}
    )


def position(player: Player) -> dict[str, Any]:
    return dict(player.view()["position"])


# The fewer pawns share a city, the larger they are.
@pytest.mark.parametrize("pawns", [1, 2, 4])
def test_no_city_covers_another_in_either_language(player: Player, pawns: int) -> None:
    roles = ["medic", "scientist", "researcher", "dispatcher"]
    cities = list(CITIES.names)
    # Two cubes are as wide as three, and two in every city are all that the box holds.
    colours = ["blue", "yellow", "black", "red"]
    cubes = {city: {colours[index // 12]: 2} for index, city in enumerate(cities)}
    places = {f"p{seat + 1}": "atlanta" if seat < pawns else "lima" for seat in range(4)}
    sit(player, roles, cubes=cubes, pawns=places)
    assert player.page.evaluate(OVERLAPS) == []
    player.page.get_by_role("button", name="Settings").click()
    player.page.get_by_text("Français").click()
    expect(player.page.locator('[data-city="cairo"]')).to_contain_text("Le Caire")
    assert player.page.evaluate(OVERLAPS) == []


def test_a_far_city_offers_the_walk_and_the_flight(player: Player) -> None:
    sit(player, ["medic", "scientist"], hands={"p1": ["tokyo"]})
    player.touch("city:tokyo")
    expect(player.popup.locator('[data-verb="direct_flight"]')).to_contain_text("1 action")
    walk = player.popup.locator('[data-verb="walk"]')
    expect(walk).to_contain_text("3 actions")
    walk.click()
    expect(player.log).to_contain_text("The Medic goes to Tokyo.")
    assert position(player)["hands"]["p1"] == ["tokyo"]


@on_both_screens
def test_the_dispatcher_flies_someone_else_with_his_own_card(player: Player) -> None:
    sit(player, ["dispatcher", "medic"], pawns={"p1": "lima", "p2": "cairo"}, hands={"p1": BLUE})
    player.play("p1 direct_flight paris p2")
    assert position(player)["pawns"] == {"p1": "lima", "p2": "paris"}


@on_both_screens
def test_a_cure_counts_its_cards_as_they_are_chosen(player: Player) -> None:
    sit(player, ["medic", "scientist"], hands={"p1": BLUE})
    player.touch("cure:blue")
    for card in BLUE[:4]:
        player.touch(f"card:p1:{card}")
    expect(player.page.get_by_role("img", name="Cards chosen: 4 of 5")).to_be_visible()
    player.touch("card:p1:essen")
    expect(player.thing("card:p1:essen")).to_have_count(0)
    assert position(player)["hands"]["p1"] == ["paris"]


@on_both_screens
def test_a_gift_makes_its_receiver_discard_out_of_turn(player: Player) -> None:
    sit(player, ["medic", "scientist"], hands={"p1": ["atlanta"], "p2": [*BLUE, "lima"]})
    player.play("p1 give p2 atlanta")
    expect(player.prompt).to_contain_text("The Scientist holds one card too many")
    player.play("p2 discard lima")
    expect(player.prompt).to_contain_text("The Medic has 3 actions")


def test_a_forecast_shows_each_city_s_cubes_and_takes_a_card_back(player: Player) -> None:
    hands, cubes = {"p1": ["forecast"]}, {"paris": 3}
    sit(player, ["medic", "scientist"], hands=hands, cubes=cubes, infection_deck=[BLUE])
    player.play("p1 forecast")
    expect(player.thing("infection:paris")).to_have_accessible_name("Paris: 3 cubes")
    player.play("p1 place paris")
    player.control("take-back").click()
    expect(player.thing("infection:paris")).to_be_visible()
    assert position(player)["forecast_placed"] == []


@pytest.mark.parametrize("screen", ["phone"])
def test_a_phone_follows_the_pawn_across_the_pacific(player: Player) -> None:
    sit(player, ["medic", "scientist"], pawns={"p1": "los_angeles", "p2": "atlanta"})
    expect(player.thing("city:sydney")).not_to_be_in_viewport()
    player.play("p1 drive sydney")
    expect(player.thing("city:sydney")).to_be_in_viewport()
    expect(player.thing("city:los_angeles")).not_to_be_in_viewport()


def test_a_pawn_crosses_the_pacific_by_the_edges(browser: Browser, server: Server) -> None:
    with sitting(browser, server, "desktop", motion=True, speed="slow") as player:
        sit(player, ["medic", "scientist"], turn=3, pawns={"p1": "los_angeles", "p2": "atlanta"})
        player.thing("pawn:p1").evaluate(WATCH_PAWN)
        player.play("p1 drive sydney")
        journey = player.page.evaluate("window.journey")
    assert journey[0] < 0.2 and journey[-1] > 0.8
    assert [share for share in journey if 0.2 < share < 0.8] == []
