"""Hints, risks, the review, and the same deal again."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.layout import boxes, overlap
from tests.browser.player import Player
from tests.browser.scripts import whole_game
from tests.browser.test_access import audit
from tests.invariants.playing import GAMES

LANDING_NEXT = {
    "game": "island",
    "turn": 3,
    "flooded": ["fools_landing"],
    "treasure_deck": [["fire"], ["wind"]],
    "flood_deck": [["fools_landing"], ["watchtower"]],
}
both_screens = pytest.mark.parametrize("screen", ["desktop", "phone"])


def open_coach(player: Player) -> None:
    """With all that it has to say, which a phone keeps in a sheet."""
    player.control("coach").click()
    player.hand.press('[data-control="coach-sheet"]')


def finish(player: Player, game: str) -> str:
    table = player.hold_table(game=game, seed=1, seats=["human", "human"])
    player.page.goto(f"/t/{table}")
    while (view := player.view())["outcome"] is None:
        move = {"version": view["version"], "move": view["moves"][-1]["text"]}
        token = {"Authorization": f"Bearer {player.tokens[table]}"}
        player.page.request.post(f"/api/tables/{table}/moves", data=move, headers=token)
    player.page.reload()
    return table


@both_screens
def test_a_hint_is_drawn_explained_and_can_be_followed(player: Player) -> None:
    player.start_from_position(LANDING_NEXT)
    open_coach(player)
    page = player.page
    expect(page.locator("[data-reasons]")).to_contain_text("this turn is then 0% (100% ")
    expect(page.locator("[data-plan]")).to_have_count(3)
    expect(page.locator("[data-step]").first).to_contain_text("1")
    audit(player)
    plan = [step.get_attribute("data-planned") for step in page.locator("[data-planned]").all()]
    player.hand.press('[data-control="close-sheet"]')
    player.play(plan[0])
    for done in range(1, len(plan)):
        expect(player.control("follow")).to_contain_text(str(done + 1))
        player.control("follow").click()
    expect(page.locator("[data-prompt]")).to_contain_text("3 actions")
    assert player.view()["turn"] == 4
    assert player.view()["outcome"] is None


def test_a_card_drawn_in_mid_plan_brings_a_new_hint(player: Player) -> None:
    player.start_from_position(
        {
            "game": "island",
            "turn": 3,
            "hands": {"p1": ["earth", "earth", "wind", "wind", "fire"], "p2": ["helicopter_lift"]},
            "treasure_deck": [["wind"], ["ocean"]],
        }
    )
    player.play("p1 end")
    player.close_windows()
    player.control("coach").click()
    steps = player.page.locator("[data-planned]")
    expect(steps.last).to_have_attribute("data-planned", re.compile("continue"))
    for done in range(steps.count() - 1):
        player.play(steps.nth(done).get_attribute("data-planned"))
    # The table has closed the plan's window itself, and the hand is too full again.
    assert "ocean" in player.view()["position"]["hands"]["p1"]
    expect(player.control("follow")).to_be_visible()
    expect(player.page.locator("[data-planned].done")).to_have_count(0)


@pytest.mark.parametrize("screen", ["phone", "small phone", "phone on its side"])
def test_a_phone_shows_a_plan_or_the_key_to_the_risks_and_its_board(player: Player) -> None:
    player.start_from_position(LANDING_NEXT)
    player.control("coach").click()
    expect(player.control("follow")).to_be_in_viewport(ratio=1)
    assert boxes(player, "section.board")[0]["height"] > 280
    player.control("coach-sheet").click()
    expect(player.page.locator("[data-planned]").nth(1)).to_be_in_viewport(ratio=1)
    player.control("risks").click()
    expect(player.page.locator("[data-risk-key]")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("game", GAMES)
def test_every_board_shows_a_hint_and_its_risks(player: Player, game: str) -> None:
    player.page.goto(f"/t/{player.hold_table(game=game, seed=1, coach=True)}")
    player.control("understood").click()
    player.control("coach").click()
    player.control("risks").click()
    expect(player.page.locator("[data-step]").first).to_be_visible()
    expect(player.page.locator("[data-aside]")).to_contain_text("Risks")
    assert not overlap(*boxes(player, ".gauges, [data-aside]"))


@pytest.mark.parametrize("screen", ["phone"])
def test_a_phones_risks_can_be_read(player: Player) -> None:
    script = whole_game("pandemic")
    player.start_from_record(script.record(script.middle(0.4)))
    for control in ("coach", "coach-sheet", "risks", "close-sheet"):
        player.control(control).click()
    expect(player.page.locator("[data-step]").first).to_be_attached()
    player.hand.press('[data-control="whole-board"]')
    figures = "[data-risk]:not(.dots) span"
    expect(player.page.locator(figures).nth(3)).to_be_visible()
    badges = boxes(player, figures)
    assert min(badge["height"] for badge in badges) >= 16
    assert not any(overlap(*pair) for pair in combinations(badges, 2))


@pytest.mark.parametrize("screen", ["phone"])
def test_beside_the_box_a_hint_leaves_a_phone_its_board(player: Player) -> None:
    script = whole_game("island")
    player.start_from_record(script.record(script.middle()), by_hand=True)
    player.control("coach").click()
    expect(player.control("follow")).to_be_in_viewport()
    assert boxes(player, "section.board")[0]["height"] > 320


def test_a_step_is_drawn_on_cubes_that_the_pawn_has_yet_to_reach(player: Player) -> None:
    player.start_from_position(
        {
            "game": "pandemic",
            "roles": ["medic", "scientist"],
            "cubes": {"miami": {"yellow": 3}},
            "infection_deck": [["miami"]],
            "outbreaks": 7,
        }
    )
    player.control("coach").click()
    steps = player.page.locator("[data-planned]")
    expect(steps.first).to_be_visible()
    plan = [step.get_attribute("data-planned") for step in steps.all()]
    number = plan.index("p1 treat yellow") + 1
    expect(player.page.locator("[data-step]", has_text=str(number))).to_be_visible()


def test_risks_are_shown_on_their_tiles_until_the_host_says_no(player: Player) -> None:
    player.start_from_position(LANDING_NEXT)
    for control in ("coach", "risks", "hint"):
        player.control(control).click()
    expect(player.page.locator("[data-planned]")).to_have_count(0)
    expect(player.page.locator('[data-risk="tile:fools_landing"]')).to_have_text("100%")
    player.control("people").click()
    player.page.locator('[name="coach"]').uncheck()
    expect(player.page.locator("[data-risk]")).to_have_count(0)
    expect(player.control("coach")).to_have_count(0)


@both_screens
def test_a_lost_game_is_reviewed_and_played_again_from_its_mistake(player: Player) -> None:
    player.start_from_position(LANDING_NEXT)
    player.play("p1 end")
    player.control("review").click()
    page = player.page
    player.control("show-answer").click()
    expect(page.locator("[data-better]")).to_contain_text("shores up Fools")
    expect(page.locator("[data-mistake]")).to_have_count(1)
    expect(page.locator("[data-plot]")).to_contain_text(re.compile(r"0%\s*50%\s*100%\s*Turn 3"))
    audit(player)
    player.control("branch").click()
    page.wait_for_url(re.compile("/t/"))
    view = player.view()
    assert (view["practice"], view["outcome"], view["position"]["actions"]) == (True, None, 3)


def test_the_same_deal_comes_again_and_by_a_challenges_link(player: Player) -> None:
    first = finish(player, "island")
    tiles, page = player.view()["position"]["tiles"], player.page
    expect(page.locator("[data-expert]")).to_contain_text(re.compile("expert (won|lost)"))
    player.control("share").click()
    link = page.locator("[data-link]").input_value()
    assert first not in link
    player.control("close").click()
    player.control("same-deal").click()
    expect(player.control("understood")).to_be_visible()
    assert (player.view()["turn"], player.view()["position"]["tiles"]) == (1, tiles)
    page.goto(link)
    player.control("start").click()
    expect(player.control("understood")).to_be_visible()
    assert player.view()["position"]["tiles"] == tiles


def test_the_deal_of_the_day_says_how_the_expert_fared(player: Player) -> None:
    player.fix_the_day()
    player.page.goto("/new/island")
    player.control("daily").click()
    expect(player.page.locator("[data-expert]")).to_contain_text(re.compile("expert (won|lost)"))
    player.control("start").click()
    expect(player.control("understood")).to_be_visible()
    assert player.view()["options"]["difficulty"] == "normal"
    player.page.goto("/")
    expect(player.page.locator("[data-table]")).to_contain_text("Deal of the day")


def test_a_french_percentage_is_never_split_over_two_lines(player: Player) -> None:
    player.page.add_init_script(
        """localStorage.setItem("rescapes.settings", '{"language": "fr", "sound": false}')"""
    )
    player.start_from_position(LANDING_NEXT)
    player.control("coach").click()
    reasons = player.page.locator("[data-reasons]")
    expect(reasons).to_contain_text("de risque")
    assert set(re.findall(r"(.)%", reasons.inner_text())) == {"\N{NO-BREAK SPACE}"}


@pytest.mark.parametrize("screen", ["phone"])
def test_once_a_plan_is_left_the_next_hint_leaves_the_board_still(player: Player) -> None:
    hands = {"p1": ["sydney"]}
    cubes = {"sydney": 3, "manila": 3, "jakarta": 3}
    player.start_from_position({"game": "pandemic", "turn": 3, "hands": hands, "cubes": cubes})
    player.control("coach").click()
    expect(player.page.locator("[data-next-step]")).to_be_visible()
    held = []
    player.page.route("**/hint", lambda route: held.append(route))
    player.play("p1 drive washington")
    while not held:
        player.page.wait_for_timeout(50)
    before = player.thing("city:washington").bounding_box()
    held[0].continue_()
    expect(player.page.locator("[data-next-step]")).to_be_visible()
    player.page.wait_for_timeout(300)
    assert player.thing("city:washington").bounding_box() == before


def test_with_house_rules_the_plans_are_played_out_unasked(player: Player) -> None:
    player.start_from_position({"game": "island", "turn": 3, "house": {"actions": 4}})
    player.control("coach").click()
    figure = player.page.locator("[data-played-out]")
    expect(figure).to_contain_text(re.compile(r"played out .*\d+% to \d+%"), timeout=60_000)
    expect(figure).to_be_in_viewport()
    expect(player.page.locator("[data-chance]")).to_have_count(0)
