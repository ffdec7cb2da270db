"""What the invariant suite needs to know of this game."""

from collections import Counter

from tests.invariants.decks import in_and_beside, shuffle_on_top, take
from tests.pandemic.table import BRINK_EVENTS, CITIES, EVENTS, MUTATIONS

GENTLE = {"outbreaks": 16, "cubes": 48, "cards_to_cure": 3}  # Random play then finds cures.
EXTRA_OPTIONS = [
    {"roles": ["dispatcher", "medic", "quarantine_specialist", "contingency_planner"]},
    {"roles": ["operations_expert", "researcher"], "difficulty": "heroic", "events": False},
    *({"players": 5, "virulent": True, "mutation": True, "house": GENTLE} for _ in range(8)),
]
HAS_WINDOWS = True
UNTOLD = {"phase", "actions", "draws", "window", "flown", "flight"}
UNTOLD |= {"powers_used", "hospital", "orders", "just_cured", "removing", "remover", "removals"}
UNTOLD |= {"vaccinated", "treated", "rate_raised", "mutating", "bottom_draws", "ban_was_stored"}
UNTOLD |= {"virulent_drawn", "virulent_done"}
ORDERED = {"roles", "player_top", "forecast_placed"}

EPIDEMICS = {"introductory": 4, "standard": 5, "heroic": 6, "legendary": 7}
JOURNEYS = {"drove", "shuttled", "dispatched", "airlifted", "flew_free"}
FLIGHTS = {"flew_direct", "chartered", "expert_flew"}


def check_components(position):
    cards = [card for hand in position["hands"].values() for card in hand]
    for field in ("player_top", "player_deck", "player_discard", "player_removed"):
        cards += [card for card in position[field] if not card.startswith("mutation")]
    house, ban = position.get("house", {}), ["commercial_travel_ban"] * bool(position.get("ban"))
    cards += position.get("possible_events", []) + ban
    cards = Counter(cards + [position["stored"]] * bool(position["stored"]))
    epidemics = cards.pop("epidemic", 0) + position["epidemics"] + position["epidemics_pending"]
    usual = EVENTS + BRINK_EVENTS * position.get("brink", 0) if position["events"] else []
    events = [card for card in EVENTS + BRINK_EVENTS if house.get(card, card in usual)]
    assert cards == Counter(CITIES + events)
    may_remove = "contingency_planner" in position["roles"] or "new_assignment" in events
    assert not position["player_removed"] or may_remove
    if position.get("brink"):
        in_box = len(position["possible_events"]) - position["unknown_events"]
        assert len(events) - in_box == min(2 * position["players"], len(events))
    if position["turn"]:
        loose = position["player_deck"] + position.get("mutations", [])
        epidemics += sum(position["piles"]) - len(loose) - position.get("unknown_events", 0)
        assert epidemics == house.get("epidemics", EPIDEMICS[position["difficulty"]])

    cities = in_and_beside(position, "infection") + position["infection_removed"]
    cities += position["forecast_hand"] + position["forecast_placed"]
    assert Counter(cities) == Counter(CITIES + ["mutation"] * 2 * position.get("mutation", 0))
    assert len(position["infection_removed"]) <= 2

    on_board = sum(map(Counter, position["cubes"].values()), Counter())
    out = on_board + Counter(position.get("samples"))
    out += Counter({position.get("strain"): position.get("cubes_lost", 0)})
    assert all(n <= (12 if c == "purple" else house.get("cubes", 24)) for c, n in out.items())
    assert position["eradicated"] == [c for c in position["cured"] if not on_board[c]]
    assert 1 <= len(position["stations"]) <= house.get("stations", 6)


def add_cubes(position, city, colour, number):
    cubes = Counter(position["cubes"].pop(city, {}))
    cubes[colour] += number
    if +cubes:
        position["cubes"][city] = dict(+cubes)


def follow(position, code, arguments):
    follow_cards(position, code, arguments)
    follow_infection_cards(position, code, arguments)
    follow_expansion(position, code, arguments)
    city, colour = arguments.get("city"), arguments.get("colour")
    if code in JOURNEYS | FLIGHTS:
        position["pawns"][arguments["pawn"]] = city
    match code:
        case "role_dealt" | "reassigned":
            position["roles"][int(arguments["seat"][1]) - 1] = arguments["role"]
        case "built":
            position["stations"].append(city)
        case "station_removed":
            position["stations"].remove(city)
        case "infected":
            add_cubes(position, city, colour, arguments["count"])
        case "spread":
            add_cubes(position, arguments["to"], colour, 1)
        case "treated" | "medic_cleared" | "contained" | "sampled" | "cube_removed":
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
            if spent == position["stored"]:
                position["stored"] = None
            else:
                hand.remove(spent)
            if (code, spent) != ("event_played", "commercial_travel_ban"):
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
            elif card.startswith("mutation"):
                position["mutations"].remove(card)
                position["mutations_pending"].append(card)
            elif card in position.get("possible_events", ()):
                position["possible_events"].remove(card)
                position["unknown_events"] -= 1
                hand.append(card)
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
            position["player_removed"] += [card] * (card != "commercial_travel_ban")
        case "retrieved":
            position["player_discard"].remove(card)
            hand.append(card)


def follow_infection_cards(position, code, arguments):
    city, deck = arguments.get("city"), position["infection_deck"]
    match code:
        case "peek_seen":
            depth = next(depth for depth, layer in enumerate(deck) if len(layer) > 1)
            deck[depth].remove(city)
            deck.insert(depth, [city])
        case "infection_drawn" | "epidemic_struck" | "bottom_drawn":
            take(deck, city, 0 if code == "infection_drawn" else -1)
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


def follow_expansion(position, code, arguments):
    card, colour = arguments.get("card"), arguments.get("colour")
    if code.endswith("event_played") and card == "commercial_travel_ban":
        position |= {"ban": position["active"], "ban_was_stored": code != "event_played"}
    match code:
        case "starts":
            position |= {"mutations": list(MUTATIONS)} if position.get("mutation") else {}
            position["piles"] = position["piles"] or [
                len(position["player_deck"] + position.get("mutations", []))
                + position.get("unknown_events", 0)
            ]
        case "ban_lifted":
            position["ban"] = None
            pile = "player_removed" if position["ban_was_stored"] else "player_discard"
            position[pile].append("commercial_travel_ban")
        case "sampled" | "samples_returned":
            samples = Counter(position["samples"])
            samples[colour] += arguments["count"] * (1 if code == "sampled" else -1)
            position["samples"] = dict(+samples)
        case "strain_named":
            position["strain"] = colour
        case "cubes_lost":
            position["cubes_lost"] = arguments["count"]
        case "disease_returned":
            position["eradicated"].remove(colour)
        case "mutation_began":
            position["mutations_pending"].remove(card)
