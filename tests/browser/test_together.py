"""People at one table, each in a browser of their own."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack

import pytest
from playwright.sync_api import Browser, WebSocketRoute, expect

from tests.browser.player import Json, Player, seeded_record
from tests.browser.scripts import whole_game
from tests.browser.serving import Server
from tests.browser.sitting import sitting
from tests.browser.test_access import audit

Arrive = Callable[[str], Player]

NAVIGATOR = {"roles": ["navigator", "pilot"], "turn": 3}
# The next flood card could sink the landing, and the guest has a card to play.
DANGER = {
    "roles": ["pilot", "diver"],
    "turn": 3,
    "hands": {"p2": ["helicopter_lift"]},
    "flooded": ["fools_landing"],
    "treasure_deck": [["fire"], ["wind"]],
    "flood_deck": [["watchtower"], ["fools_landing"]],
    "flood_discard": ["lost_lagoon"],
}
GUIDE = "p1 navigate p2 bronze_gate"
MARKUP = "<img src=x><b>Zoé</b>"


@pytest.fixture
def arrive(browser: Browser, server: Server, step_by_step: bool) -> Iterator[Arrive]:
    """Somebody else, on a desktop or a phone."""
    with ExitStack() as stack:
        yield lambda screen: stack.enter_context(
            sitting(browser, server, screen, speed="instant", stepByStep=step_by_step)
        )


def open_table(host: Player, position: Json, *seats: str) -> None:
    record = seeded_record({"game": "island", **position})
    table = host.hold_table(record=record, seats=seats, names=["Léa", ""], consent=True)
    host.page.goto(f"/t/{table}")


def link(player: Player) -> str:
    return player.page.locator("[data-link]").first.input_value()


def join(guest: Player, host: Player, name: str = "Zoé") -> Player:
    guest.page.goto(link(host))
    guest.page.locator('[name="guest"]').fill(name)
    guest.control("take").click()
    for player in guest, host:
        expect(player.page.locator("[data-seat]")).to_have_count(0)
    return guest


def pair(host: Player, guest: Player, position: Json, name: str = "Zoé") -> Player:
    open_table(host, position, "human", "open")
    return join(guest, host, name)


def manage(player: Player, seat: str, control: str) -> None:
    player.choose("people")
    player.page.locator(f'[data-seat="{seat}"] [data-control="manage"]').click()
    player.control(control).first.click()


def say(player: Player, text: str) -> None:
    player.choose("chat")
    player.page.locator('[name="chat"]').fill(text)
    player.control("send").click()
    expect(player.page.locator("[data-chat]")).to_contain_text(text)
    player.control("close-chat").click()


def play_together(move: str, host: Player, guest: Player) -> None:
    """The guest has the second seat. Whoever is asked agrees, and both let a window go."""
    mover, other = (guest, host) if move.startswith("p2") else (host, guest)
    version = mover.propose(move)
    moved = f'main[data-ready]:not([data-version="{version}"])'
    wanted = '[data-control="allow"], [data-control="continue"][data-lit]'
    waits = f'main[data-version="{version}"]:has([role="timer"], [data-consent])'
    find = "(selector) => document.querySelector(selector) !== null"
    other.until(find, f"{moved}, {waits}")
    if other.page.evaluate(find, waits):
        assert other.hand.press(wanted)
    for player in mover, other:
        player.until(find, moved)


@pytest.mark.parametrize("step_by_step", [True])
def test_two_players_and_a_spectator_finish_a_game_across_a_restart(
    player: Player, arrive: Arrive, server: Server
) -> None:
    script = whole_game("island")
    start = script.middle(0.75)
    seats = ["human", "open"] + ["human"] * (script.game.state.players - 2)
    player.page.goto(f"/t/{player.hold_table(record=script.record(start), seats=seats)}")
    spectator = arrive("desktop")
    spectator.page.goto(link(player))
    spectator.control("watch").click()
    expect(player.page.locator("[data-spectators]")).to_have_text("1 spectator")
    guest = join(arrive("phone"), player)
    everybody = player, guest, spectator
    moves = [move for move in script.moves(start) if not move.startswith("draw ")]
    half = len(moves) // 2

    for move in moves[:half]:
        play_together(move, player, guest)
    server.kill()
    try:
        for person in everybody:
            expect(person.prompt).to_contain_text("Reconnecting")
    finally:
        server.start()
    for person in everybody:
        expect(person.prompt).not_to_contain_text("Reconnecting")
    expect(spectator.prompt).to_contain_text("You are watching")
    expect(spectator.page.locator("[data-lit]")).to_have_count(0)
    for move in moves[half:]:
        play_together(move, player, guest)

    for person in everybody:
        expect(person.page.locator("[data-ending]")).to_contain_text("Victory")
        # Chromium itself reports each attempt to reach the server while it was down.
        person.problems[:] = [said for said in person.problems if "ERR_CONNECTION" not in said]
    assert player.view()["position"] == script.game.state.position()


def test_a_friend_is_invited_from_the_set_up(player: Player, arrive: Arrive) -> None:
    page = player.page
    page.goto("/new/atlantis")
    page.locator('[name="friends"]').check()
    page.locator('[name="host"]').fill("Léa")
    player.control("start").click()
    expect(page.locator("[data-local]")).to_contain_text("--host 0.0.0.0")
    guest = join(arrive("phone"), player)
    for person in player, guest:
        person.control("understood").click()
    first, second = (player, guest) if player.view()["to_act"] == 0 else (guest, player)
    expect(first.page).to_have_title(re.compile("Your turn"))
    expect(first.control("place-all")).to_have_count(0)
    first.control("place-mine").click()
    expect(second.page).to_have_title(re.compile("Your turn"))
    expect(first.page).not_to_have_title(re.compile("Your turn"))
    expect(first.prompt).to_contain_text("Waiting for")
    expect(first.page.locator("[data-lit]")).to_have_count(0)

    guest.page.context.close()
    expect(page.get_by_role("img", name="Offline")).to_be_visible()


@pytest.mark.parametrize("screen", ["small phone"])
def test_a_shared_table_fits_a_small_phone(player: Player) -> None:
    seats, roles = ["human", "open"], ["medic", "operations_expert"]
    record = seeded_record({"game": "pandemic", "roles": roles})
    table = player.hold_table(record=record, seats=seats)
    player.page.goto(f"/t/{table}")
    role = player.page.locator('dialog [data-seat="p2"] h3 span')
    assert role.evaluate("(name) => name.scrollWidth <= name.clientWidth")
    player.control("close").click()
    player.control("understood").click()
    player.control("menu").click()
    for control in ("people", "chat", "point", "goal", "end"):
        expect(player.control(control)).to_be_in_viewport(ratio=1)


def test_the_link_is_the_one_that_other_devices_reach(player: Player) -> None:
    address = "http://192.0.2.7:8642"
    player.page.route(
        "**/api/games",
        lambda route: route.fulfill(json=route.fetch().json() | {"address": address}),
    )
    open_table(player, NAVIGATOR, "human", "open")
    expect(player.page.get_by_role("img", name="QR code")).to_be_visible()
    assert link(player) == f"{address}/t/{player.view()['id']}"
    audit(player, "dialog[open]")


def test_consent_is_refused_withdrawn_and_given_for_good(player: Player, arrive: Arrive) -> None:
    guest = pair(player, arrive("phone"), NAVIGATOR)
    question = guest.page.locator("[data-consent]")
    player.propose(GUIDE)
    expect(question).to_have_text("Léa wants to guide Zoé to the Bronze Gate.")
    expect(guest.page).to_have_title(re.compile("Your answer"))
    expect(player.prompt).to_have_text("Waiting for Zoé to agree.")
    audit(guest, "dialog[open]")
    guest.control("see-board").click()
    guest.control("answer").click()
    guest.control("refuse").click()
    expect(player.page.locator("[data-notice]")).to_contain_text("Zoé said no")

    player.propose(GUIDE)
    expect(question).to_be_visible()
    player.control("withdraw").click()
    expect(question).to_have_count(0)

    player.propose(GUIDE)
    guest.control("always").click()
    expect(player.control("undo")).to_be_enabled()
    expect(guest.control("undo")).to_be_disabled()
    player.play("p1 navigate p2 fools_landing")

    guest.choose("people")
    with guest.page.expect_response("**/me"):
        guest.page.locator('[name="always-allow"]').click()
    player.propose(GUIDE)
    expect(question).to_be_visible()


def test_a_bot_asks_a_host_who_has_only_one_button_for_company(player: Player) -> None:
    position = {"roles": ["navigator", "pilot", "diver", "explorer"], "turn": 5}
    record = seeded_record({"game": "island", **position})
    question = player.page.locator("[data-consent]")
    # Most of a Navigator's moves guide somebody, so a bot that plays at random soon asks.
    for _ in range(20):
        player.start_from_record(record, seats=["random", *["human"] * 3], consent=True)
        expect(player.prompt).not_to_contain_text("thinking")
        if question.count():
            break
    expect(question).to_contain_text("The Navigator wants to guide")
    assert player.allow()
    expect(player.log).to_contain_text("guides")
    expect(player.control("people")).to_be_visible()
    expect(player.page.locator('[data-presence], [data-control="chat"]')).to_have_count(0)


def test_a_window_waits_for_the_other_browser(player: Player, arrive: Arrive) -> None:
    guest = pair(player, arrive("phone"), DANGER)
    expect(guest.prompt).to_have_text("Waiting for Léa.")
    expect(player.page.locator('[data-lit~="lift"]')).to_have_count(0)
    player.play("p1 end")
    expect(guest.prompt).to_contain_text("could lose")
    player.propose("p1 continue")
    expect(player.prompt).to_have_text("Waiting for Zoé.")
    expect(player.control("continue")).to_be_disabled()
    for person in player, guest:
        expect(person.page.get_by_role("timer")).to_have_text(re.compile(r"[123]\d\ss"))
    guest.play("p2 lift watchtower p2")
    expect(player.log).to_contain_text("Watchtower")


def test_names_and_chat_stay_text_and_anything_can_be_pointed_at(
    player: Player, arrive: Arrive
) -> None:
    guest = pair(player, arrive("phone"), NAVIGATOR, MARKUP)
    say(guest, f"{MARKUP} here")
    expect(player.page.locator("[data-unread]")).to_have_text("1")
    player.page.reload()
    expect(player.page.locator("[data-unread]")).to_have_text("1")
    player.choose("chat")
    expect(player.page.locator("[data-chat]")).to_have_text(f"{MARKUP} {MARKUP} here")
    expect(player.page.locator("[data-unread]")).to_have_count(0)
    audit(player)

    version = player.view()["version"]
    player.control("point").press("Enter")
    player.page.locator('[data-pick^="tile:"][data-lit]').first.press("Enter")
    expect(guest.page.locator("[data-ripple]")).to_contain_text("Léa points at")
    guest.choose("point")
    assert guest.hand.press('[data-pick="tile:watchtower"]')
    expect(player.page.locator('[data-ripple="tile:watchtower"]')).to_contain_text(MARKUP)
    assert player.view()["version"] == version


def test_a_phone_wakes_with_a_dead_socket(player: Player, arrive: Arrive) -> None:
    guest, sockets, dead = arrive("phone"), list[WebSocketRoute](), list[WebSocketRoute]()

    def relay(socket: WebSocketRoute) -> None:
        sockets.append(socket)
        far_end = socket.connect_to_server()
        far_end.on_message(lambda message: None if socket in dead else socket.send(message))

    guest.page.route_web_socket("**/live", relay)
    pair(player, guest, NAVIGATOR)
    dead += sockets
    say(player, "Are you there?")
    player.propose(GUIDE)
    expect(player.control("withdraw")).to_be_visible()
    expect(guest.control("allow")).to_have_count(0)
    guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    guest.control("allow").click()
    expect(guest.control("menu").locator("b")).to_have_text("1")


def test_a_personal_link_moves_a_seat(player: Player, arrive: Arrive) -> None:
    laptop, phone = pair(player, arrive("desktop"), NAVIGATOR | {"turn": 2}), arrive("phone")
    manage(laptop, "p2", "personal-link")
    personal = laptop.page.get_by_role("textbox", name="Personal link").input_value()
    laptop.control("close").click()
    phone.page.goto(personal)
    audit(phone, "dialog[open]")
    assert player.view()["seats"][1]["person"] == 1
    phone.control("claim").click()
    expect(phone.page).to_have_url(player.page.url)
    expect(laptop.page.locator("[data-notice]")).to_contain_text("no longer played on this device")
    expect(laptop.prompt).to_have_text("Waiting for Zoé. You are watching.")
    phone.play("p2 fly watchtower")


def test_the_host_moves_to_a_phone_and_hosts_from_there(player: Player, arrive: Arrive) -> None:
    open_table(player, NAVIGATOR, "human", "random")
    phone = arrive("phone")
    manage(player, "p1", "personal-link")
    expect(player.page.get_by_role("dialog")).to_contain_text("becomes the host")
    phone.page.goto(player.page.get_by_role("textbox", name="Personal link").input_value())
    phone.control("claim").click()
    expect(player.prompt).to_contain_text("You are watching.")
    expect(player.control("end-table")).to_have_count(0)
    phone.choose("people")
    expect(phone.control("end-table")).to_be_visible()
    phone.page.goto("/")
    phone.page.get_by_role("button", name="Delete").click()
    phone.control("confirm").click()
    expect(player.page.get_by_role("alert")).to_contain_text("has been deleted")


def test_a_host_with_no_seat_moves_to_a_phone(player: Player, arrive: Arrive) -> None:
    open_table(player, NAVIGATOR, "open", "open")
    phone = arrive("phone")
    player.control("host-link").click()
    phone.page.goto(player.page.get_by_role("textbox", name="Personal link").input_value())
    audit(phone, "dialog[open]")
    phone.control("claim").click()
    expect(player.page.locator('[name="guest"]')).to_be_visible()
    expect(player.control("end-table")).to_have_count(0)
    phone.choose("people")
    expect(phone.control("end-table")).to_be_visible()


def test_a_bot_stands_in_until_the_seat_is_taken_back(player: Player, arrive: Arrive) -> None:
    guest = pair(player, arrive("phone"), NAVIGATOR | {"turn": 2})
    version = player.view()["version"]
    manage(player, "p2", "to-bot")
    expect(guest.page.locator("main")).not_to_have_attribute("data-version", str(version))
    guest.choose("people")
    seat = guest.page.locator('[data-seat="p2"]')
    expect(seat).to_contain_text("A bot stands in")
    guest.control("back").click()
    expect(seat).to_contain_text("Online")
    guest.control("manage").click()
    guest.control("reopen").click()
    expect(player.page.locator('[data-seat="p2"]')).to_contain_text("Free seat")
    expect(guest.page.locator('[name="guest"]')).to_be_visible()
    audit(guest, "dialog[open]")


def test_the_host_ends_and_deletes_what_a_guest_only_forgets(
    player: Player, arrive: Arrive
) -> None:
    guest = pair(player, arrive("phone"), NAVIGATOR)
    address = player.page.url
    player.choose("people")
    player.control("end-table").click()
    player.control("confirm").click()
    guest.page.get_by_role("dialog").get_by_role("link", name="All games").click()
    expect(guest.page.locator("[data-table]")).to_contain_text("Ended early")
    guest.page.get_by_role("button", name="Forget this game").click()
    guest.control("confirm").click()
    expect(guest.page.locator("[data-table]")).to_have_count(0)

    guest.page.goto(address)
    expect(guest.page.locator("[data-ended]")).to_be_visible()
    player.control("see-board").click()
    player.choose("people")
    player.control("delete").click()
    player.control("confirm").click()
    expect(guest.page.get_by_role("alert")).to_contain_text("has been deleted")
    expect(player.page.locator('a[href="/new/island"]')).to_be_visible()


def test_each_screen_marks_its_own_seat(player: Player, arrive: Arrive) -> None:
    guest = pair(player, arrive("phone"), NAVIGATOR)
    for person, name in (player, "Léa"), (guest, "Zoé"):
        own = person.page.locator("section:has(> header > [data-you])")
        expect(own).to_have_attribute("aria-label", name)
    expect(guest.page.get_by_role("region", name="Zoé").get_by_text("You").last).to_be_visible()


def test_a_move_in_hand_outlasts_anothers_move(player: Player, arrive: Arrive) -> None:
    guest = pair(player, arrive("desktop"), DANGER)
    guest.touch("card:p2:helicopter_lift")
    move = next(offer["text"] for offer in player.view()["moves"] if offer["verb"] == "move")
    player.play(move)
    guest.page.wait_for_selector(f'main[data-ready][data-version="{player.view()["version"]}"]')
    expect(guest.thing("card:p2:helicopter_lift")).to_have_attribute("aria-pressed", "true")
    expect(guest.thing("pawn:p2")).to_have_attribute("data-lit", "lift")
