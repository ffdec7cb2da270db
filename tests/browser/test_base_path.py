"""The app works in any folder of a site, behind a proxy that takes the folder off."""

from playwright.sync_api import Route, expect

from tests.browser.player import Player


def test_a_game_is_started_and_reloaded_under_a_folder(player: Player) -> None:
    page, strays = player.page, []

    def proxy(route: Route) -> None:
        url = route.request.url
        if "/club/games/" not in url:
            strays.append(url)
        route.fulfill(response=route.fetch(url=url.replace("/club/games/", "/")))

    page.route("**/*", proxy)
    page.route_web_socket("**/club/games/api/**", lambda _: None)
    page.goto("/club/games/")
    page.locator('a[href="/club/games/new/island"]').click()
    player.control("start").click()
    expect(player.control("understood")).to_be_visible()
    page.reload()
    expect(player.control("understood")).to_be_visible()
    assert "/club/games/t/" in page.url
    assert strays == []
    page.unroute_all(behavior="ignoreErrors")
