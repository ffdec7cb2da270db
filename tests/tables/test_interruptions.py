"""People go on touching the table while a bot thinks."""

import asyncio

import pytest

from rescapes.server.runtime.bot_pool import BotPool
from tests.server.test_multiplayer import DANGER
from tests.tables.in_browser import BrowserClient

HANDS = {"p1": ["helicopter_lift", "helicopter_lift"], "p2": ["sandbags"]}


@pytest.fixture
def thoughts_despite(sit, monkeypatch):
    """The versions at which the bot thinks, from a window on, if its first thought is disturbed."""

    def play(disturb):
        host = sit(DANGER | {"hands": HANDS}, seats=["human", "expert"], seed=1)
        versions = []

        def meanwhile():
            versions.append(host.view()["version"])
            if len(versions) == 1:
                assert disturb(host).is_success

        def disturbed(think):
            async def slowly(*given):
                await asyncio.to_thread(meanwhile)
                return await think(*given)

            return slowly

        monkeypatch.setattr(BotPool, "plan", disturbed(BotPool.plan))
        monkeypatch.setattr(BrowserClient, "_think", disturbed(BrowserClient._think))
        window = host.play("p1 end")
        host.until(lambda view: view["revision"] > window["revision"] + 1)
        return [version - window["version"] for version in versions]

    return play


@pytest.mark.parametrize(
    "disturb",
    [lambda host: host.attempt("p1 continue"), lambda host: host.send("/hold", "PUT", hold=True)],
    ids=["continue", "hold"],
)
def test_a_touch_that_leaves_the_position_does_not_make_a_bot_start_again(
    thoughts_despite, disturb
):
    assert thoughts_despite(disturb).count(0) == 1


def test_a_bot_thinks_again_once_a_card_has_been_played(thoughts_despite):
    versions = thoughts_despite(lambda host: host.attempt("p1 lift watchtower p1"))
    assert versions[:2] == [0, 1]
