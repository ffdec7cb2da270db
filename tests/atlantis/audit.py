"""What the invariant suite needs to know of this game."""

from collections import Counter

EXTRA_OPTIONS = [
    {"players": 3, "hurricane": True, "dolphins_protect": False},
    {"players": 4, "symbols": {"beach": {"shark": 9, "monster": 9}, "hill": {"whirlpool": 12}}},
]
HAS_WINDOWS = False
UNTOLD = {"phase", "points", "sinking", "spin", "quiet_turns", "tired", "jumped"}
ORDERED = set()


def check_components(position):
    for seat in position["pawns"]:
        assert sum(
            len(position[field][seat]) for field in ("pawns", "swimmers", "saved")
        ) <= position.get("house", {}).get("pawns", 12)
    dry = Counter(cell for cells in position["pawns"].values() for cell in cells)
    assert max(dry.values(), default=0) <= 3
    assert len(set(position["boats"])) == len(position["boats"])

    shown = Counter()
    for terrain, symbols in position["symbols"].items():
        assert all(0 <= position["hidden"][terrain][name] <= n for name, n in symbols.items())
        shown += Counter(symbols) - Counter(position["hidden"][terrain])
    assert shown.total() == len(set(position["sunk"])) - (position["phase"] == "symbol")
    assert len(position["boats"]) <= shown["boat"] + (2 if position["players"] == 2 else 4)
    assert all(len(cells) <= shown[animal] for animal, cells in position["animals"].items())


def follow(position, code, arguments):
    cell, animal = arguments.get("cell"), arguments.get("animal", "dolphin")
    to, seat = arguments.get("to", cell), arguments.get("pawn", arguments.get("seat"))
    dry, wet = position["pawns"].get(seat), position["swimmers"].get(seat)
    boats, animals = position["boats"], position["animals"][animal]

    def shift(source, target):
        source.remove(cell)
        target.append(to)

    def shift_all_dry(field):
        for owner, cells in position["pawns"].items():
            for _ in range(cells.count(cell)):
                shift(cells, position[field][owner])

    match code:
        case "placed":
            dry.append(cell)
            position["active"] = f"p{int(seat[1]) % position['players'] + 1}"
        case "moved" | "evacuated":
            shift(dry, dry)
        case "jumped" | "went_overboard" | "put_to_sea":
            shift(dry, wet)
        case "boarded" | "climbed":
            shift(wet, dry)
        case "swam":
            shift(wet, wet)
        case "rode":
            shift(wet, wet)
            shift(animals, animals)
        case "landed":
            (dry if arguments["by"] == "boat" else wet).remove(cell)
            position["saved"][seat].append(arguments["coral"])
        case "sailed":
            shift(boats, boats)
            shift_all_dry("pawns")
        case "sank":
            position["sunk"].append(cell)
            shift_all_dry("swimmers")
        case "symbol_shown":
            position["hidden"][arguments["terrain"]][arguments["symbol"]] -= 1
            {**position["animals"], "boat": boats, "whirlpool": []}[arguments["symbol"]].append(
                cell
            )
        case "animal_moved" | "animal_dived":
            shift(animals, animals)
        case "capsized":
            boats.remove(cell)
            shift_all_dry("swimmers")
        case "swimmer_lost":
            wet.remove(cell)
        case "crew_lost":
            dry.remove(cell)
        case "boat_lost":
            boats.remove(cell)
        case "animal_lost":
            animals.remove(cell)
