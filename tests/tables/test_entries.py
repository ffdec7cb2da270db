"""Tables where people enter the draws."""

import pytest

from rescapes.table import entries
from tests.browser.scripts import scripts, whole_game
from tests.i18n.messages import LANGUAGES, within_reach
from tests.invariants.playing import GAMES
from tests.tables.hosts import on_the_server


def at(sit, game, wanted, **body):
    """A table at the first moment of a whole game that is wanted."""
    script = whole_game(game)
    index = next(n for n, state in enumerate(script.states) if wanted(state))
    return sit(game=game, record=script.record(index), by_hand=True, **body)


def drawing(state, code):
    return state.is_chance and entries.entry(state).question.code == code


@pytest.mark.parametrize("game", GAMES)
def test_every_draw_has_its_question(game):
    states = [state for script in scripts(game) for state in script.states if state.is_chance]
    questions = [entries.entry(state).question for state in states]
    assert questions
    for language in LANGUAGES:
        for question in questions:
            message = within_reach(game, language)[f"entry-{question.code}"]
            assert {name.partition("_")[0] for name in message.variables} <= question.args.keys()


def test_an_impossible_card_is_refused_with_where_it_is(sit):
    def why(host, move):
        answer = host.attempt(f"draw {move}")
        assert answer.status_code == 422
        assert host.view()["entry"]["refused"][move.split()[1]]["code"] == answer.json()["code"]
        return answer.json()["code"]

    host = at(sit, "pandemic", lambda s: drawing(s, "card_dealt"))
    assert why(host, "player epidemic") == "card_not_dealt"
    host.play("draw player paris")
    assert why(host, "player paris") == "card_held"
    assert host.attempt("draw infection paris").json()["code"] == "draw_awaited"

    host = at(sit, "pandemic", lambda s: drawing(s, "epidemic_struck"))
    assert why(host, "infection cairo") == "card_discarded"
    host.play("draw infection moscow")
    assert why(host, "infection paris") == "card_lies_deeper"

    layers = {"infection_deck": [["paris"]], "infection_discard": [], "phase": "epidemic"}
    host = sit({"game": "pandemic", "epidemics": 1, **layers}, game="pandemic", by_hand=True)
    assert why(host, "infection paris") == "card_lies_higher"

    host = sit(by_hand=True)
    host.play("draw role pilot")
    assert why(host, "role pilot") == "card_held"
    host.play("draw role diver", "draw tile watchtower")
    assert why(host, "tile watchtower") == "tile_laid"


def test_a_certain_draw_of_the_set_up_is_not_asked(sit):
    host = sit(game="desert", by_hand=True, options={"roles": ["climber", "explorer"]})
    view = host.play("draw tile crash_site", "draw tile oasis", "draw tile oasis")
    assert view["entry"]["question"] == {"code": "tile_laid", "args": {"cell": "a4"}}
    assert view["entry"]["refused"]["crash_site"]["code"] == "card_gone"
    assert host.play("draw tile oasis")["turn"] == 1


def test_a_quiet_window_stays_open_until_the_next_card(sit):
    position = {"game": "island", "hands": {"p1": ["helicopter_lift"]}}
    host = sit(position, by_hand=True)
    view = host.play("p1 end", "draw treasure wind")
    assert view["position"]["window"]
    assert "lift" in {move["verb"] for move in view["moves"]}
    assert view["entry"]["question"] == {"code": "card_drawn", "args": {"seat": "p1"}}
    assert host.client.get(f"{host.url}/hint", headers=host.headers).json()["plans"]
    assert "fire" in host.play("draw treasure fire")["position"]["hands"]["p1"]
    assert host.get("/risks").json()["risks"]


def test_nobody_chooses_a_card_at_a_dealt_table(sit):
    host = sit({"game": "island", "hands": {"p1": ["helicopter_lift"]}})
    host.send("/hold", "PUT", hold=True)
    assert host.play("p1 end")["entry"] is None
    assert host.attempt("draw treasure fire").json()["code"] == "no_draw_now"
    assert host.send("/undo", version=host.view()["version"], step=1).status_code == 422


def test_a_bots_moves_stay_in_the_news_until_the_next_entry(sit):
    host = at(sit, "atlantis", lambda s: s.is_chance, seats=["random", "random"])
    while (view := host.until(lambda view: view["entry"]))["turn"] < 2:
        before = view["log_length"]
        host.play(view["moves"][0]["text"])
    news = [event["code"] for event in host.get("/log").json()[view["news_from"] :]]
    assert view["news_from"] == before
    assert news[0] == "spun"
    assert "sank" in news


@on_the_server
def test_the_host_goes_back_to_any_entry(sit):
    host = sit(by_hand=True, seats=["human", "open"])
    guest = host.join(1)
    before = host.play("draw role pilot")
    host.play("draw role diver")
    version = guest.play("draw tile watchtower", "draw tile observatory")["version"]
    step = host.get("/entries").json()[1]["step"]
    assert guest.send("/undo", version=version, step=step).json()["code"] == "host_only"
    for missing in (0, 99):
        assert host.send("/undo", version=version, step=missing).json()["code"] == "no_such_entry"
    after = host.send("/undo", version=version, step=step).json()
    for field in ("position", "entry", "log_length", "news_from"):
        assert after[field] == before[field]
    host.play("draw role engineer")
    assert [e["event"]["args"]["role"] for e in host.get("/entries").json()] == [
        "pilot",
        "engineer",
    ]


@pytest.mark.parametrize(
    ("fields", "card", "code"),
    [
        ({"stored": "airlift"}, "player airlift", "card_stored"),
        ({"player_removed": ["airlift"]}, "player airlift", "card_removed"),
        ({"events": False}, "player airlift", "card_gone"),
        (
            {"infection_removed": ["lima"], "player_discard": ["resilient_population"]},
            "infection lima",
            "card_removed",
        ),
    ],
)
def test_a_card_that_has_left_the_deck_gets_its_one_reason(sit, fields, card, code):
    phase = "draw" if card.startswith("player") else "infect"
    position = {"game": "pandemic", "roles": ["contingency_planner", "medic"], "phase": phase}
    host = sit(position | fields, game="pandemic", by_hand=True)
    assert host.attempt(f"draw {card}").json()["code"] == code
