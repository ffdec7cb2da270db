from rescapes.games.pandemic.rules.components import CARDS, CITIES, COLOURS
from rescapes.games.pandemic.text.position import PHASES
from tests.invariants.reading import in_order


def position(seen):
    cities, cards = CITIES.names, CARDS.names.names[:54]
    events = cards[48:53]
    found = {
        **seen.turn(PHASES),
        **seen.team(CITIES, cards),
        **seen.deck("infection", cities),
        **{part: bool(seen.amount(part)) for part in ("events", "flown", "quiet_night")},
        **{part: seen.amount(part) for part in ("outbreaks", "epidemics", "epidemics_pending")},
        **{part: seen.all(part, COLOURS.names) for part in ("cured", "eradicated")},
        **{part: seen.all(part, cities) for part in ("stations", "forecast_hand")},
        **{part: seen.all(part, cards) for part in ("player_deck", "player_discard")},
        "flight": seen.one("flight", cities),
        "cubes": {
            city: {colour: n for colour, n in zip(COLOURS.names[:4], cubes, strict=True) if n}
            for city, cubes in zip(cities, seen["cubes"].T.tolist(), strict=True)
            if any(cubes)
        },
        "stored": seen.one("stored", events),
        "player_top": in_order(seen["player_top"], [*cards, *["epidemic"] * 5]),
        "piles": [size for size in seen["piles"] if size],
        "forecaster": seen.one("forecaster", seen.seats),
        "forecast_placed": in_order(seen["forecast_placed"], cities),
    }
    epidemics_in_piles = sum(found["piles"]) - len(found["player_deck"])
    if found["piles"]:
        assert epidemics_in_piles == len(found["piles"]) - 1 + seen.amount("epidemic_in_pile")

    # A card that is nowhere has left the game.
    piles = ("player_deck", "player_discard", "player_top")
    held = {found["stored"]}.union(*found["hands"].values(), *[found[pile] for pile in piles])
    found["player_removed"] = [card for card in events if found["events"] and card not in held]
    piles = ("infection_discard", "forecast_hand", "forecast_placed")
    held = set().union(*found["infection_deck"], *[found[pile] for pile in piles])
    found["infection_removed"] = [city for city in cities if city not in held]
    return found
