"""What the invariant suite needs to know of this game."""

import re
from collections import Counter

from tests.invariants.decks import in_and_beside, shuffle_on_top, take

EXTRA_OPTIONS = [{"roles": ["navigator", "climber", "water_carrier", "meteorologist", "explorer"]}]
HAS_WINDOWS = True
UNTOLD = {
    *("phase", "actions", "draws", "window", "spared", "gifts"),
    *("guided", "steps", "excavating", "peeking", "equipping"),
}
ORDERED = {"roles", "placed"}

PARTS = ["propeller", "engine", "solar_crystal", "navigation_deck"]
CLUES = [f"{part}_{line}" for part in PARTS for line in ("row", "column")]
FACES = {
    "crash_site": Counter(gear=1),
    "oasis": Counter(well=2, mirage=1),
    "dunes": Counter(CLUES, gear=8, tunnel=3, launch_pad=1),
}
STORM = Counter(
    {
        f"wind_{way}_{tiles}": copies
        for way in ("north", "east", "south", "west")
        for tiles, copies in ((1, 3), (2, 2), (3, 1))
    },
    sun_beats_down=4,
    storm_picks_up=3,
)
EQUIPMENT = Counter(
    dune_blaster=3,
    jet_pack=3,
    solar_shield=2,
    terrascope=2,
    secret_water_reserve=1,
    time_throttle=1,
)
CANTEENS = {
    "archeologist": 3,
    "climber": 3,
    "explorer": 4,
    "meteorologist": 4,
    "navigator": 4,
    "water_carrier": 5,
}


def check_components(position):
    held = [card for hand in position["hands"].values() for card in hand]
    assert Counter(held + in_and_beside(position, "equipment")) == EQUIPMENT
    house = position.get("house", {})
    storm = {card: house.get(re.sub("^wind_.*_", "wind_", card), n) for card, n in STORM.items()}
    lifted = position["looked"] + position["placed"]
    assert Counter(lifted + in_and_beside(position, "storm")) == +Counter(storm)
    tiles, backs, faces = position["tiles"], position["backs"], position["faces"]
    assert len(set(tiles.values())) == len(tiles) == (24 if position["turn"] else len(backs))
    assert position["storm"] not in tiles
    assert {*position["sand"], *position["pawns"].values(), *faces} <= set(tiles)
    assert sum(position["sand"].values()) <= house.get("sand_markers", 48)
    for back, pool in FACES.items():
        assert list(backs.values()).count(back) <= pool.total()
        assert Counter(face for cell, face in faces.items() if backs[cell] == back) <= pool
    showing = {faces[cell] for cell in position["excavated"]}
    found = [part for part in PARTS if {f"{part}_row", f"{part}_column"} <= showing]
    assert sorted([*position["parts"], *position["taken"]]) == sorted(found)
    for role, water in zip(position["roles"], position["water"].values(), strict=True):
        assert 0 <= water <= CANTEENS.get(role, 4) + house.get("canteen", 4) - 4


def follow(position, code, arguments):
    seat, cell, card, amount = (arguments.get(name) for name in ("seat", "cell", "card", "amount"))
    hand, water, sand = position["hands"].get(seat), position["water"], position["sand"]
    if "water" in arguments:
        water[seat] = arguments["water"]
    match code:
        case "role_dealt":
            position["roles"][int(seat[1]) - 1] = arguments["role"]
        case "tile_laid":
            position["tiles"][cell], position["backs"][cell] = cell, arguments["back"]
        case "pawn_placed" | "moved" | "flew" | "navigated" | "carried":
            position["pawns"][arguments.get("pawn", seat)] = cell
        case "dug" | "blasted":
            if left := sand.pop(cell) - amount:
                sand[cell] = left
        case "sand_fell":
            sand[cell] = arguments["sand"]
        case "excavated" | "peeked":
            position["faces"][cell] = arguments["face"]
            position["excavated"] += [cell] * (code == "excavated")
        case "equipment_found":
            take(position["equipment_deck"], card)
            hand.append(card)
        case "part_appeared":
            position["parts"][arguments["part"]] = cell
        case "part_taken":
            del position["parts"][arguments["part"]]
            position["taken"].append(arguments["part"])
        case "refilled":
            water[seat] += amount
        case "gave_water":
            water[seat] -= amount
            water[arguments["to"]] += amount
        case "gave" | "played":
            hand.remove(card)
            position["hands"].get(arguments.get("to"), position["equipment_discard"]).append(card)
        case "shield_raised":
            position["shields"].append(seat)
        case "shield_ended":
            position["shields"].remove(seat)
        case "card_seen" | "storm_drawn":
            take(position["storm_deck"], card)
            position["looked" if code == "card_seen" else "storm_discard"].append(card)
        case "card_bottomed":
            position["looked"].remove(card)
            position["storm_deck"].append([card])
        case "card_placed":
            position["looked"].remove(card)
            position["placed"].append(card)
        case "cards_returned":
            position["storm_deck"][:0] = [[card] for card in position["placed"]]
            position["placed"] = []
        case "tile_slid":
            slide(position, cell, arguments["to"])
        case "storm_rose":
            position["tick"] = arguments["tick"]
        case "deck_rebuilt":
            shuffle_on_top(position, "storm")


def slide(position, cell, to):
    def moved(place):
        return to if place == cell else place

    position["storm"] = cell
    position["excavated"] = list(map(moved, position["excavated"]))
    for field in ("tiles", "backs", "faces", "sand"):
        position[field] = {moved(place): value for place, value in position[field].items()}
    for field in ("pawns", "parts"):
        position[field] = {name: moved(place) for name, place in position[field].items()}
