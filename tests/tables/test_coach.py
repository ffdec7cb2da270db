import pytest

from tests.server.test_multiplayer import DANGER, TWO
from tests.tables.hosts import on_the_server

LANDING_NEXT = {"flooded": ["fools_landing"], "flood_deck": [["fools_landing"]]}


def hint(visitor):
    return visitor.client.get(f"{visitor.url}/hint", headers=visitor.headers)


def finished(sit, **body):
    host = sit(seats=["random", "random"], **body)
    host.until(lambda view: view["outcome"])
    return host


def reviewed(host):
    while (reply := host.get("/review")).status_code == 202:
        assert 0 <= reply.json()["progress"] < 1
    return reply.json()


def test_a_hint_can_be_played_and_changes_nothing(sit):
    host = sit(LANDING_NEXT)
    before, given = host.view(), hint(host).json()
    assert (host.view(), given["version"], len(given["plans"])) == (before, before["version"], 3)
    view = host.play(*(move["text"] for move in given["plans"][0]["moves"]))
    assert view["outcome"] is None


@on_the_server
def test_a_hint_needs_a_token(sit):
    assert sit().get("/hint").status_code == 401


def test_risks_name_their_places_as_picks(sit):
    risks = sit(DANGER).get("/risks").json()
    assert risks["exact"]
    assert {"kind": "sinking", "place": "tile:fools_landing", "chance": 1} in risks["risks"]


@on_the_server
def test_only_the_host_switches_the_coach_off_and_then_for_everybody(sit):
    host = sit(DANGER, seats=TWO)
    guest = host.join(1)
    assert guest.send("/coach", "PUT", coach=False).status_code == 403
    assert host.send("/coach", "PUT", coach=False).json()["coach"] is False
    replies = [hint(host), hint(guest), guest.get("/risks"), guest.get("/review")]
    assert {reply.json()["code"] for reply in replies} == {"coach_off"}


@pytest.mark.parametrize(
    ("game", "seats", "is_on"),
    [
        ("island", TWO, True),
        ("atlantis", TWO, False),
        ("atlantis", ["human", "human"], False),
        ("atlantis", ["human", "random"], True),
    ],
)
def test_the_coach_is_off_by_default_between_rivals(sit, game, seats, is_on):
    assert sit(game=game, seats=seats).view()["coach"] is is_on


def test_a_review_leads_to_any_moment_and_to_a_table_from_there(sit):
    host = finished(sit, seed=1, coach=False)
    review = reviewed(host)
    decision = review["decisions"][review["costliest"][0]]
    assert decision["better"] and decision["reasons"]
    moment = host.get(f"/moments/{decision['index']}").json()
    record = host.get("/record", moves=decision["index"]).text
    branch = sit(record=record, seats=["human", "human"], practice=True)  # A bot would play on.
    assert branch.view()["position"] == moment["position"]
    assert host.get(f"/moments/{review['moves']}").json()["position"] == host.view()["position"]


def test_a_deal_is_kept_secret_until_the_end_and_then_deals_the_same(sit):
    assert sit().get("/deal").status_code == 404
    host = finished(sit)
    deal = host.get("/deal", expert=True).json()
    assert deal.pop("expert")["turns"] > 0
    again = sit(**deal)
    dealt = again.get("/log").json()
    assert dealt == host.get("/log").json()[: len(dealt)]


def test_a_game_that_the_seed_did_not_deal_has_no_deal(sit):
    record = finished(sit).get("/record").text
    assert sit(record=record).view()["dealt"]
    assert not sit(record=record, seed=1).view()["dealt"]
    assert not sit(DANGER).view()["dealt"]


def test_each_day_has_its_deal(client):
    def deal(day, game="island"):
        return client.get(f"/api/daily/{game}", params={"day": day})

    assert deal("2027-01-01").json() == deal("2027-01-01").json()
    assert deal("2027-01-01").json()["seed"] != deal("2027-01-02").json()["seed"]
    assert deal("2027-01-01", "atlantis").status_code == 404
    assert deal("tomorrow").status_code == 422
