"""Every game to its end, and every one of its verbs, through the board alone.

Wins and verbs are played with every press doubled, which must change nothing in the record.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.doubling import ALL_HANDS, Twice, decisions, played
from tests.browser.player import Player
from tests.browser.scripts import Script, scripts, short_endings, whole_game
from tests.invariants.playing import GAMES, verbs

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def step_by_step() -> bool:
    return True


def expect_the_ending(player: Player, script: Script) -> None:
    outcome = script.game.outcome
    assert outcome is not None
    verdict = ("Victory" if outcome.winners else "Defeat") if cooperative(script) else "win"
    expect(player.page.locator(f'[data-ending="{outcome.reason}"]')).to_contain_text(verdict)
    assert player.view()["position"] == script.game.state.position()


def cooperative(script: Script) -> bool:
    return script.game.state.box.cooperative


def test_a_game_is_won_from_the_shelf(player: Player, game: str) -> None:
    script = whole_game(game)
    assert script.game.dealer is not None
    player.hand = Twice(player, "mouse")
    player.start_from_shelf(game, script.game.dealer.seed, script.game.state.players)
    player.follow([move for move in script.moves() if not move.startswith("draw ")])
    expect_the_ending(player, script)
    assert played(player) == decisions(script.game.history)


@pytest.mark.parametrize("screen", ["phone"])
def test_every_other_ending_is_reached(player: Player, game: str) -> None:
    endings = short_endings(game)
    assert endings
    for script in endings:
        player.start_from_record(script.record(0), by_hand=True)
        player.follow(script.moves())
        expect_the_ending(player, script)


@pytest.mark.parametrize(("screen", "by"), ALL_HANDS)
def test_every_verb_is_made(player: Player, game: str, by: str) -> None:
    player.hand = Twice(player, by)
    missing = verbs(game)
    for script in sorted(scripts(game), key=lambda script: not script.shows_verbs):
        for start, stop in passages(script, missing):
            player.start_from_record(script.record(start), by_hand=True)
            moves = script.moves(start, stop)
            player.follow(moves)
            assert played(player) == decisions(script.game.history[:stop]), script.path.name
            missing -= set(map(verb_in, moves))
    assert not missing, "No record in tests/records has these verbs"


def passages(script: Script, missing: set[str]) -> list[tuple[int, int | None]]:
    """The whole of a record made to show verbs; of another, only the moves still wanted."""
    if script.shows_verbs:
        return [(0, None)]
    first: dict[str, int] = {}
    for index in range(len(script.states)):
        for move in script.moves(index, index + 1):
            first.setdefault(verb_in(move), index)
    return [(script.rest_before(at), at + 1) for verb, at in first.items() if verb in missing]


def verb_in(move: str) -> str:
    return "draw" if move.startswith("draw ") else move.split()[1]
