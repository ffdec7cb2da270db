"""What the invariant suite needs to know of this game."""

from collections import Counter

from tests.invariants.decks import in_and_beside, shuffle_on_top, take

EXTRA_OPTIONS = [
    {"players": 1},
    {"layout": "xxxxxxxxxx/x........x/xxxxxxxxxx/x........x"},
]
HAS_WINDOWS = True
UNTOLD = {"phase", "actions", "draws", "window", "flown", "second_shore_up"}
ORDERED = {"roles"}

DEALT = Counter(earth=5, wind=5, fire=5, ocean=5, helicopter_lift=3, sandbags=2)


def check_components(position):
    held = [card for hand in position["hands"].values() for card in hand]
    house = position.get("house", {})
    expected = Counter({card: house.get(card, copies) for card, copies in DEALT.items()})
    expected += Counter(waters_rise=house.get("waters_rise", 3) if position["turn"] else 0)
    assert Counter(held + in_and_beside(position, "treasure")) == expected
    tiles = in_and_beside(position, "flood") + position["sunk"]
    assert len(tiles) == len(set(tiles)) == 24
    assert len(set(position["tiles"].values())) == len(position["tiles"])
    assert not set(position["flooded"]) & set(position["sunk"])


def follow(position, code, arguments):
    seat, tile, card = (arguments.get(name) for name in ("seat", "tile", "card"))
    hand, discard = position["hands"].get(seat), position["treasure_discard"]
    spent = {
        "captured": [arguments.get("treasure")] * 4,
        "discarded": [card],
        "sandbagged": ["sandbags"],
        "lifted": ["helicopter_lift"],
        "took_off": ["helicopter_lift"],
    }
    for each in spent.get(code, []):
        hand.remove(each)
        discard.append(each)
    match code:
        case "role_dealt":
            position["roles"][int(seat[1]) - 1] = arguments["role"]
        case "tile_laid":
            position["tiles"][arguments["cell"]] = tile
        case "pawn_placed" | "moved" | "flew" | "swam" | "navigated" | "lifted":
            pawns = arguments.get("pawns", [arguments.get("pawn", seat)])
            position["pawns"] |= dict.fromkeys(pawns, tile)
        case "card_dealt" | "card_drawn":
            take(position["treasure_deck"], card)
            (discard if card == "waters_rise" else hand).append(card)
        case "turn_began" if arguments["turn"] == 1:
            position["treasure_deck"][0] += ["waters_rise"] * position.get("house", {}).get(
                "waters_rise", 3
            )
        case "shored_up" | "sandbagged":
            position["flooded"].remove(tile)
        case "gave":
            hand.remove(card)
            position["hands"][arguments["to"]].append(card)
        case "captured":
            position["captured"].append(arguments["treasure"])
        case "waters_rose":
            position["water"] = arguments["level"]
        case "floods_returned" | "deck_rebuilt":
            shuffle_on_top(position, arguments.get("deck", "flood"))
        case "flooded":
            take(position["flood_deck"], tile)
            position["flooded"].append(tile)
            position["flood_discard"].append(tile)
        case "sank":
            take(position["flood_deck"], tile)
            position["flooded"].remove(tile)
            position["sunk"].append(tile)
