"""What the invariant suite needs to know of this game."""

from collections import Counter

from tests.invariants.decks import in_and_beside, shuffle_on_top, take

EXTRA_OPTIONS = [
    {"roles": ["dispatcher", "medic", "quarantine_specialist", "contingency_planner"]},
    {"roles": ["operations_expert", "researcher"], "difficulty": "heroic", "events": False},
]
HAS_WINDOWS = True
UNTOLD = {"phase", "actions", "draws", "window", "flown", "flight"}
ORDERED = {"roles", "player_top", "forecast_placed"}

EPIDEMICS = {"introductory": 4, "standard": 5, "heroic": 6}
JOURNEYS = {"drove", "shuttled", "dispatched", "airlifted"}
FLIGHTS = {"flew_direct", "chartered", "expert_flew"}


def check_components(position):
    cards = [card for hand in position["hands"].values() for card in hand]
    for field in ("player_top", "player_deck", "player_discard", "player_removed"):
        cards += position[field]
    cards = Counter(cards + [position["stored"]] * bool(position["stored"]))
    epidemics = cards.pop("epidemic", 0) + position["epidemics"] + position["epidemics_pending"]
    assert list(cards.values()) == [1] * (53 if position["events"] else 48)
    assert not position["player_removed"] or "contingency_planner" in position["roles"]
    if position["turn"]:
        epidemics += sum(position["piles"]) - len(position["player_deck"])
        assert epidemics == EPIDEMICS[position["difficulty"]]

    cities = in_and_beside(position, "infection") + position["infection_removed"]
    cities += position["forecast_hand"] + position["forecast_placed"]
    assert len(cities) == len(set(cities)) == 48
    assert len(position["infection_removed"]) <= 2

    on_board = sum(map(Counter, position["cubes"].values()), Counter())
    assert all(number <= 24 for number in on_board.values())
    assert position["eradicated"] == [c for c in position["cured"] if not on_board[c]]
    assert 1 <= len(position["stations"]) <= 6


def add_cubes(position, city, colour, number):
    cubes = Counter(position["cubes"].pop(city, {}))
    cubes[colour] += number
    if +cubes:
        position["cubes"][city] = dict(+cubes)


def follow(position, code, arguments):
    follow_cards(position, code, arguments)
    follow_infection_cards(position, code, arguments)
    city, colour = arguments.get("city"), arguments.get("colour")
    if code in JOURNEYS | FLIGHTS:
        position["pawns"][arguments["pawn"]] = city
    match code:
        case "role_dealt":
            position["roles"][int(arguments["seat"][1]) - 1] = arguments["role"]
        case "built":
            position["stations"].append(city)
        case "station_removed":
            position["stations"].remove(city)
        case "infected":
            add_cubes(position, city, colour, arguments["count"])
        case "spread":
            add_cubes(position, arguments["to"], colour, 1)
        case "treated" | "medic_cleared":
            add_cubes(position, city, colour, -arguments["count"])
        case "cured" | "eradicated":
            position[code].append(colour)
        case "outbreak":
            position["outbreaks"] = arguments["outbreaks"]
        case "increased":
            position["epidemics"] = arguments["epidemics"]
            position["epidemics_pending"] -= 1
        case "night_passed":
            position["quiet_night"] = False


def follow_cards(position, code, arguments):
    seat, card = arguments.get("seat"), arguments.get("card")
    hand = position["hands"].get(seat)
    if code in {*FLIGHTS, "built", "cured", "discarded", "event_played"}:
        for spent in arguments.get("cards", [card] if card else []):
            hand.remove(spent)
            position["player_discard"].append(spent)
    if code.endswith("event_played") and card == "one_quiet_night":
        position["quiet_night"] = True
    if code.endswith("event_played") and card == "forecast":
        position["forecaster"] = seat
    match code:
        case "pile_stacked":
            position["piles"].append(arguments["count"])
        case "card_dealt" | "card_drawn":
            if piles := position["piles"]:
                piles[:1] = [piles[0] - 1] if piles[0] > 1 else []
            if card == "epidemic":
                position["epidemics_pending"] += 1
            else:
                position["player_deck"].remove(card)
                hand.append(card)
        case "gave" | "took":
            position["hands"][arguments.get("giver", seat)].remove(card)
            position["hands"][arguments.get("to", seat)].append(card)
        case "stored":
            position["player_discard"].remove(card)
            position["stored"] = card
        case "stored_event_played":
            position["stored"] = None
            position["player_removed"].append(card)


def follow_infection_cards(position, code, arguments):
    city, deck = arguments.get("city"), position["infection_deck"]
    match code:
        case "infection_drawn" | "epidemic_struck":
            take(deck, city, -1 if code == "epidemic_struck" else 0)
            position["infection_discard"].append(city)
        case "intensified" | "deck_rebuilt" if position["infection_discard"]:
            shuffle_on_top(position, "infection")
        case "infection_removed":
            position["infection_discard"].remove(city)
            position["infection_removed"].append(city)
        case "forecast_seen":
            take(deck, city)
            position["forecast_hand"].append(city)
        case "forecast_placed":
            position["forecast_hand"].remove(city)
            position["forecast_placed"].append(city)
        case "forecast_returned":
            deck[:0] = [[placed] for placed in position["forecast_placed"]]
            position |= {"forecast_placed": [], "forecaster": None}
