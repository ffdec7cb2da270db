"""What comes before and after a game: its set-up, the next level, and the same company."""

import json
import re
from urllib.parse import urlencode

from playwright.sync_api import Browser, expect

from tests.browser.player import Player
from tests.browser.serving import Server
from tests.browser.sitting import sitting
from tests.browser.test_together import join

ABOUT_TO_WIN = {
    "game": "island",
    "turn": 3,
    "roles": ["pilot", "diver"],
    "pawns": {"p1": "fools_landing", "p2": "fools_landing"},
    "captured": ["earth", "wind", "fire", "ocean"],
    "hands": {"p1": ["helicopter_lift"]},
}


def test_a_win_offers_the_next_level_with_another_team(player: Player) -> None:
    player.start_from_position(ABOUT_TO_WIN)
    player.play("p1 take_off")
    won = player.view()
    player.control("next-level").click()
    expect(player.control("understood")).to_be_visible()
    view = player.view()
    levels = ["novice", "normal", "elite", "legendary"]
    assert view["options"]["difficulty"] == levels[levels.index(won["options"]["difficulty"]) + 1]
    assert not {"pilot", "diver"} & set(view["position"]["roles"])


def test_the_same_deal_invites_the_same_company(
    player: Player, browser: Browser, server: Server
) -> None:
    table = player.hold_table(game="island", seed=1, seats=["human", "open"], names=["Léa", ""])
    player.page.goto(f"/t/{table}")
    with sitting(browser, server, "phone", speed="instant") as guest:
        join(guest, player)
        token = "(id) => JSON.parse(localStorage.getItem('rescapes.tables'))?.[id]"
        tokens = [one.until(token, table) for one in (player, guest)]
        for one in player, guest:
            one.control("understood").click()
        while (view := player.view())["outcome"] is None:
            seat = view["waiting"][0]
            text = [move["text"] for move in view["moves"]][-1]
            player.page.request.post(
                f"/api/tables/{table}/moves",
                data={"version": view["version"], "move": text},
                headers={"Authorization": f"Bearer {tokens[seat]}"},
            )
        player.control("same-deal").click()
        guest.control("join-next").click()
        expect(guest.control("understood")).to_be_visible()
        assert guest.page.url == player.page.url
    view = player.view()
    assert view["id"] != table
    assert [(s["name"], s["kind"]) for s in view["seats"]] == [("Léa", "human"), ("Zoé", "human")]


def test_a_stopped_game_links_to_its_review(player: Player) -> None:
    player.start_from_position(ABOUT_TO_WIN)
    table = player.view()["id"]
    token = {"Authorization": f"Bearer {player.tokens[table]}"}
    player.page.request.post(f"/api/tables/{table}/end", headers=token)
    player.control("review").click()
    expect(player.page).to_have_title(re.compile("Review"))


def test_the_set_up_keeps_its_choices_after_a_look_at_the_rules(player: Player) -> None:
    page = player.page
    page.goto("/new/desert")
    chosen = page.locator('[name="players"][value="4"]')
    chosen.check()
    for come_back in page.go_back, page.locator('.next a[href="/new/desert"]').click:
        page.locator('a[href="/rules/desert"]').click()
        expect(chosen).to_have_count(0)
        come_back()
        expect(chosen).to_be_checked()


def challenge(seed: int, **fields: object) -> str:
    fields = {name: json.dumps(value) for name, value in fields.items()}
    options = json.dumps({"players": 2, "difficulty": "legendary"})
    return "/deal/island#" + urlencode({"seed": seed, "options": options, **fields})


def test_a_second_challenge_in_the_same_tab_deals_its_own_game(player: Player) -> None:
    player.page.goto(challenge(1))
    expect(player.control("start")).to_be_visible()
    player.page.goto(challenge(2, score={"name": "Zoé", "won": True, "turns": 9}))
    expect(player.page.locator("[data-score]")).to_be_visible()
    player.control("start").click()
    expect(player.control("understood")).to_be_visible()
    assert player.view()["seed"] == "2"


def test_a_challenge_shows_both_results_and_is_sent_back(player: Player) -> None:
    page = player.page
    page.goto(challenge(1, score={"name": "<b>Zoé</b>", "won": True, "turns": 9}))
    player.control("start").click()
    player.control("understood").click()
    while (view := player.view())["outcome"] is None:
        player.play(view["moves"][-1]["text"])
    theirs, ours = "<b>Zoé</b> Won in 9 turns", f"Lost on turn {view['turn']}"
    expect(page.locator("[data-score]")).to_have_text([theirs, f"You {ours}"])
    page.get_by_role("button", name="Send your result back").click()
    page.goto(page.locator("[data-link]").input_value())
    expect(page.locator("[data-score]")).to_have_text(f"Your friend {ours}")
    page.goto("/")
    expect(page.locator("[data-table]")).to_contain_text("Challenge")
