"""Positions with one plain answer, whatever the weights."""

from collections import defaultdict

import pytest

import rescapes
from rescapes.bots.pandemic import CONFIG
from rescapes.bots.pandemic.search.threats import chain_from
from rescapes.bots.pandemic.search.travel import FAR, Travel
from rescapes.core.primitives.bits import count, each, has, set_of
from rescapes.core.queries import after
from rescapes.games.pandemic.rules.board import Phase
from rescapes.games.pandemic.rules.components import CITIES
from rescapes.games.pandemic.rules.odds import STEPS, Odds
from tests.bots.thinking import every_level
from tests.pandemic.table import BLACK, BLUE, RED, YELLOW, pandemic
from tests.table import seen


def table(roles, at=("atlanta", "atlanta"), hands=((), ()), **fields):
    seats = ("p1", "p2")
    return pandemic(
        roles=roles.split(),
        pawns=dict(zip(seats, at, strict=True)),
        hands=dict(zip(seats, map(list, hands), strict=True)),
        **fields,
    )


def finish_turn(game, level, **limits):
    """Returns the bot's moves. Each draw is the first that is possible."""
    bot, turn, made = rescapes.bot(level, seed=1), game.state.turn, []
    while game.outcome is None and game.state.turn == turn:
        if game.state.is_chance:
            game.play(game.state.chances()[0][0])
        else:
            made.append(game.state.text(bot.choose(game.state, **limits)))
            game.play(made[-1])
    return made


# Only red is left to cure, and this is the last turn.
LAST_TURN = {
    "cured": ["blue", "yellow", "black"],
    "cubes": {"sydney": 1},
    "epidemics": 4,
    "player_deck": [],
}
SET = ["beijing", "seoul", "tokyo", "shanghai", "osaka"]

WINS = {
    "a walk": ("medic dispatcher", ("madrid", "lima"), (SET, []), 4),
    "a direct flight": ("medic scientist", ("delhi", "lima"), ([*SET, "miami"], []), 3),
    "a charter": ("medic scientist", ("delhi", "lima"), ([*SET, "delhi"], []), 2),
    "a card taken": ("medic scientist", ("manila", "manila"), ([*SET[:4], "miami"], ["manila"]), 4),
    "the Scientist": ("scientist medic", ("chicago", "lima"), (SET[:4], []), 2),
    "the Researcher": ("medic researcher", ("chicago", "atlanta"), (SET[:3], SET[3:]), 4),
    "the Operations Expert": ("operations_expert medic", ("delhi", "lima"), (SET, []), 2),
    "the Dispatcher": ("dispatcher researcher", ("atlanta", "delhi"), (SET[:3], SET[3:]), 4),
    "a mate's Airlift": ("medic scientist", ("delhi", "lima"), (SET, ["airlift"]), 1),
    "a mate's Grant": ("medic scientist", ("delhi", "lima"), (SET, ["government_grant"]), 1),
    "the Planner": ("contingency_planner medic", ("delhi", "lima"), (SET, []), 2),
    "both events": (
        "medic researcher",
        ("delhi", "lima"),
        ([*SET[:4], "airlift"], [SET[4], "government_grant"]),
        2,
    ),
}


@every_level
@pytest.mark.parametrize("means", WINS)
def test_a_win_in_this_turn_is_taken(level, means):
    roles, at, hands, actions = WINS[means]
    game = table(roles, at, hands, actions=actions, **LAST_TURN)
    finish_turn(game, level)
    assert game.outcome.reason == "cured"


@every_level
def test_nothing_is_played_when_the_last_turn_cannot_win(level):
    game = table("medic scientist", hands=(["paris", "airlift"], SET[:2]), **LAST_TURN)
    assert finish_turn(game, level) == ["p1 end"]


# Cairo's card is on top, and its outbreak would be the eighth.
BRINK = {
    "outbreaks": 7,
    "cubes": {"cairo": 3},
    "infection_deck": [["cairo"]],
    "player_top": ["lima", "bogota"],
}
INFECTING = {"phase": "infect", "window": True}
FAR_AWAY = ("santiago", "santiago")

RESCUES = {
    "a walk": ("scientist researcher", ("paris", "lima"), ([], []), {}),
    "a direct flight": ("scientist researcher", FAR_AWAY, (["istanbul"], []), {}),
    "a charter": ("scientist researcher", FAR_AWAY, (["santiago"], []), {"actions": 2}),
    "a shuttle": (
        "scientist researcher",
        FAR_AWAY,
        ([], []),
        {"stations": ["santiago", "baghdad"]},
    ),
    "the Operations Expert": ("operations_expert medic", FAR_AWAY, (["tokyo"], []), {"actions": 3}),
    "the Dispatcher": ("dispatcher scientist", ("lima", "cairo"), ([], []), {"actions": 2}),
    "the quarantine": ("quarantine_specialist medic", ("paris", "lima"), ([], []), {"actions": 1}),
    "the Medic's cure": (
        "medic scientist",
        ("algiers", "lima"),
        ([], []),
        {"actions": 1, "cured": ["black"]},
    ),
    "the Planner": (
        "contingency_planner medic",
        FAR_AWAY,
        ([], []),
        {"actions": 1, "player_discard": ["one_quiet_night"]},
    ),
    "an Airlift": ("scientist researcher", FAR_AWAY, ([], ["airlift"]), {"actions": 1}),
    "a Grant": (
        "scientist researcher",
        ("atlanta", "lima"),
        ([], ["government_grant"]),
        {"actions": 2},
    ),
    "One Quiet Night": ("scientist medic", FAR_AWAY, ([], ["one_quiet_night"]), {}),
    "a Forecast": ("scientist medic", FAR_AWAY, ([], ["forecast"]), {}),
    "an airlifted quarantine": (
        "scientist quarantine_specialist",
        FAR_AWAY,
        (["airlift"], []),
        INFECTING,
    ),
    "an airlifted Medic": (
        "scientist medic",
        FAR_AWAY,
        ([], ["airlift"]),
        {**INFECTING, "cured": ["black"]},
    ),
    "Resilient Population": (
        "scientist medic",
        FAR_AWAY,
        ([], ["resilient_population"]),
        {
            "phase": "intensify",
            "window": True,
            "infection_deck": [],
            "infection_discard": ["cairo", "tokyo"],
        },
    ),
    "a cube put back": (
        "scientist researcher",
        ("paris", "lima"),
        ([], []),
        {
            "outbreaks": 0,
            "cubes": dict.fromkeys(BLACK, 2),
            "infection_deck": [["delhi"], ["tokyo"]],
        },
    ),
}


@every_level
@pytest.mark.parametrize("means", RESCUES)
def test_a_certain_loss_is_prevented(level, means):
    roles, at, hands, fields = RESCUES[means]
    game = table(roles, at, hands, **{**BRINK, **fields})
    idle = game.state.copy()
    while idle.outcome is None and idle.turn == 1:
        idle.apply(idle.chances()[0][0] if idle.is_chance else idle.legal_moves()[-1])
    assert idle.outcome is not None

    finish_turn(game, level)
    assert game.outcome is None


@every_level
def test_a_bot_plays_its_card_in_a_persons_turn(level):
    game = table("scientist medic", FAR_AWAY, ([], ["one_quiet_night"]), **BRINK, **INFECTING)
    move = rescapes.bot(level, seed=1).choose(game.state, seats=[1])
    assert game.state.text(move) == "p2 one_quiet_night"


@every_level
def test_events_are_kept_while_nothing_is_at_stake(level):
    events = ["airlift", "government_grant", "forecast", "resilient_population"]
    game = table("scientist medic", hands=([], events), cubes={"paris": 1}, **INFECTING)
    finish_turn(game, level)
    assert seen(game, "hands")["p2"] == events


@every_level
def test_a_full_hand_keeps_its_cure(level):
    hand = [*SET, "paris", "lima", "cairo"]
    game = table("medic scientist", hands=(hand, []), cubes={"tokyo": 2}, phase="infect")
    finish_turn(game, level)
    assert set(SET) < set(seen(game, "hands")["p1"])


def test_a_forecast_puts_the_worst_last():
    cities = ["cairo", "paris", "lima", "tokyo"]
    game = table(
        "scientist medic",
        cubes={"cairo": 3, "paris": 2, "lima": 1},
        forecaster="p1",
        forecast_hand=[*cities, "osaka", "seoul"],
        player_discard=["forecast"],
    )
    bot = rescapes.bot("casual", seed=1)
    while seen(game, "forecaster"):
        game.play(bot.choose(game.state))
    assert seen(game, "infection_deck")[3:6] == [["lima"], ["paris"], ["cairo"]]


def test_ordering_a_forecast_is_never_taken_for_going_round_in_circles():
    # The last two cards and the deck's top could pass, bit for bit, for the finished order.
    game = table(
        "scientist medic",
        cubes={"buenos_aires": 3, "ho_chi_minh_city": 3},
        forecaster="p1",
        forecast_hand=["buenos_aires", "ho_chi_minh_city"],
        forecast_placed=["milan", "lima", "cairo", "tokyo"],
        infection_deck=[["beijing"]],
        player_discard=["forecast"],
    )
    game.play(rescapes.bot("casual", seed=1).choose(game.state))
    assert seen(game, "forecaster") is None


def exact_infection_odds(start, city):
    """By the end of each step, from every draw of the rules, with like cases merged."""

    def likeness(state):
        deck, cards = state.infection_deck, state.player_deck
        layers = [(count(layer), has(layer, city)) for layer in (deck.discards, *deck.layers())]
        moment = state.phase, state.draws, state.epidemics, state.epidemics_pending, state.turn
        return *moment, cards.epidemic_in_pile, cards.pile, *layers

    def is_hit(state, move):
        return state.text(move) == f"draw infection {CITIES.say(city)}"

    hits, cases = [0.0] * STEPS, [(start, 1.0)]
    while cases:
        states, chances = {}, defaultdict(float)
        for state, chance in cases:
            step = state.turn - start.turn
            moves = state.chances() if state.is_chance else [(state.legal_moves()[-1], 1.0)]
            for move, odds in moves:
                if is_hit(state, move):
                    hits[step] += chance * odds
                elif (following := after(state, move)).turn - start.turn < len(hits):
                    key = likeness(following)
                    states[key] = following
                    chances[key] += chance * odds
        for state in states.values():  # No cube or card may end the game or hold it up.
            state.hands[state.active] = 0
            for plane in range(len(state.planes)):
                state.planes[plane] = 0
        cases = [(states[key], chances[key]) for key in states]
    return [sum(hits[: step + 1]) for step in range(STEPS)]


@pytest.mark.parametrize("city", ["paris", "lima", "cairo", "tokyo"])
@pytest.mark.parametrize(
    "moment",
    [{}, {"phase": "infect", "draws": 1}, {"quiet_night": True}],
    ids=["acting", "infecting", "a quiet night"],
)
def test_infection_odds_are_exact(city, moment):
    game = table(
        "scientist researcher",
        epidemics=2,
        infection_discard=["paris", "milan"],
        infection_deck=[["lima", "miami"], ["cairo", "delhi", "riyadh"]],
        player_deck=BLUE + RED[:8],
        piles=[2, 9, 11],
        **moment,
    )
    odds, number = Odds(game.state, False), CITIES.numbers[city]
    found = [odds.infection(number, step) for step in range(STEPS)]
    assert found == pytest.approx(exact_infection_odds(game.state, number))


def test_chains_are_those_of_the_rules():
    full = ["cairo", "algiers", "istanbul", "moscow", "delhi"]
    game = table("scientist medic", cubes=dict.fromkeys(full, 3), phase="infect")
    chain = chain_from(CITIES.numbers["cairo"], set_of([CITIES.numbers[city] for city in full]))
    events = game.play("draw infection cairo")
    broken = {event.arguments["city"] for event in events if event.code == "outbreak"}
    assert set(CITIES.say_all(chain)) == broken == set(full[:4])


def test_reach_is_that_of_the_rules():
    game = table(
        "scientist medic",
        at=("santiago", "lima"),
        hands=(["cairo"], []),
        stations=["lima", "tokyo"],
        cured=["black"],
    )
    travel, states, reached = Travel(), [game.state], set()
    travel.work_out(game.state, 0)
    for actions in range(min(FAR, game.state.actions + 1)):
        reached |= {state.pawns[0] for state in states}
        assert set(each(travel.reach(0, actions))) == reached
        further = (after(state, move) for state in states for move in state.legal_moves())
        states = {s.key(): s for s in further if s.phase is Phase.ACTIONS}.values()


def remark(game, *texts):
    state, moves = game.state, []
    for text in texts:
        moves.append(state.parse(text))
        state = after(state, moves[-1])
    return CONFIG.remark(game.state, moves)


def test_a_remark_names_the_plans_weightiest_deed():
    game = table("scientist medic", hands=(YELLOW[:4], []), cubes={"atlanta": 3})
    treat, cure = "p1 treat blue", f"p1 cure {' '.join(YELLOW[:4])}"
    assert remark(game, treat, "p1 end") == ("cure_in_hand", {"colour": "yellow"})
    fly = f"p1 direct_flight {YELLOW[0]}"
    assert remark(game, treat, fly, "p1 end") == ("defusing", {"city": "atlanta"})
    assert remark(game, treat, cure, "p1 end") == ("curing", {"colour": "yellow"})


def test_a_bot_that_waits_with_the_last_card_says_where():
    four = ["delhi", "moscow", "tehran", "karachi"]
    game = table("medic quarantine_specialist", ("algiers", "milan"), (["cairo"], four))
    arguments = {"to": "p2", "city": "cairo", "colour": "black", "count": 1}
    assert remark(game, "p1 drive cairo", "p1 end") == ("meet_me", arguments)
    assert remark(game, "p1 drive madrid", "p1 end") is None


def test_a_bot_that_waits_for_a_card_says_where():
    four = ["delhi", "moscow", "tehran", "karachi"]
    game = table("medic quarantine_specialist", ("algiers", "milan"), (four, ["cairo"]))
    arguments = {"giver": "p2", "city": "cairo", "colour": "black"}
    assert remark(game, "p1 drive cairo", "p1 end") == ("bring_card", arguments)


def test_a_bots_own_plan_gives_its_remark():
    game = table("medic scientist", ("chicago", "lima"), (SET, []), **LAST_TURN)
    plan = rescapes.bot("expert", seed=1).plan(game.state)
    assert CONFIG.remark(game.state, plan) == ("last_cure", {"colour": "red"})
