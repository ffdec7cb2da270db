"""Random short endings, and an exhaustive search that knows the legal moves and nothing else."""

from collections import Counter
from itertools import chain
from random import Random

import rescapes
from rescapes.core.queries import after
from rescapes.games import box
from rescapes.games.desert.rules.grid import CELLS
from tests.atlantis.table import ISLAND
from tests.desert.table import PARTS, PICKS_UP, SUN
from tests.island.table import LIFT, TILES, TREASURES
from tests.pandemic.table import BLACK, BLUE, RED, YELLOW

[STORM_CARDS], [EQUIPMENT] = map(
    rescapes.new_state("desert").position().get, ["storm_deck", "equipment_deck"]
)
TREASURE_CARDS = rescapes.new_state("island").position()["treasure_deck"][0] + ["waters_rise"] * 3


class TooLongError(Exception):
    pass


def way_to_win(start, seat, budget):
    """The states along a win, with the kindest draws and rivals. None if there is no such way."""
    seen = set()

    def search(state):
        if state.outcome is not None:
            return [state] if seat in state.outcome.winners else None
        if state.box.name == "desert":
            state.gifts = 0  # Counting them would multiply the positions, and only forbid wins.
        if (key := state.key()) in seen:
            return None
        seen.add(key)
        if len(seen) > budget:
            raise TooLongError
        moves = [move for move, _ in state.chances()] if state.is_chance else state.legal_moves()
        for move in moves:
            if rest := search(after(state, move)):
                return [state, *rest]
        return None

    return search(start.copy())


def ending(game, seed):
    """Fields drawn at random may contradict each other: the draw is then made again."""
    luck = Random(f"{game} {seed}")
    for _ in range(100):
        try:
            return rescapes.from_position({"game": game, **_ENDINGS[game](luck)})
        except rescapes.BadPosition as error:
            refusal = error
    raise refusal


def _team(game, luck):
    roles = luck.sample(list(box(game).roles), luck.choice([2, 2, 3]))
    return roles, [f"p{number + 1}" for number in range(len(roles))]


def _rest(cards, *piles):
    return list((Counter(cards) - Counter(chain(*piles))).elements())


def _pandemic(luck):
    """The last cure or two, whose cards are scattered over the hands and the last draws."""
    roles, seats = _team("pandemic", luck)
    colours = {"blue": BLUE, "yellow": YELLOW, "black": BLACK, "red": RED}
    sought = luck.sample(list(colours), luck.choice([1, 1, 1, 2]))
    hands, deck = {seat: [] for seat in seats}, []
    for colour in sought:
        curer = hands[luck.choice(seats[:2])]
        for card in luck.sample(colours[colour], luck.choice([4, 5, 5, 5, 6])):
            luck.choices([curer, hands[luck.choice(seats)], deck], [7, 2, 1])[0].append(card)
    cured = [colour for colour in colours if colour not in sought]
    spares = [*luck.sample(colours[cured[0]], 4), "airlift", "government_grant"]
    if luck.random() < 0.3:
        hands[luck.choice(seats)].append(spares.pop(luck.randrange(len(spares))))
    deck += spares[: max(0, luck.choice([0, 1, 2, 2, 3, 4]) - len(deck))]
    held = [card for hand in hands.values() for card in hand]
    near = [card for card in held if card in colours[sought[0]]] or BLUE
    places = [luck.choice(near), luck.choice(near), luck.choice(colours[sought[0]])]
    return {
        "roles": roles,
        "actions": luck.randint(1, 4 if len(deck) < 2 else 2),
        "cured": cured,
        "hands": hands,
        "pawns": {seat: luck.choice(places) for seat in seats},
        "stations": [luck.choice(places)],
        "player_top": luck.sample(deck, len(deck)),
        "player_deck": [],
        "epidemics": 4,
        "infection_deck": [[city] for city in luck.sample(BLUE + RED, 12)],
    }


def _island(luck):
    """A small island, with the waters one or two ticks from the top."""
    roles, seats = _team("island", luck)
    sought = luck.sample(TREASURES, luck.choice([0, 1, 1, 1, 2]))
    shrines = box("island").components["treasures"]
    kept = {"fools_landing", *(luck.choice(shrines[treasure]) for treasure in sought)}
    standing = sorted(kept | set(luck.sample(TILES[:10], luck.randint(2, 6))))
    hands, deck = {seat: [] for seat in seats}, ["waters_rise"] * luck.choice([1, 1, 2])
    for treasure in sought:
        keeper = hands[luck.choice(seats[:2])]
        for _ in range(luck.choice([3, 4, 4, 4, 4])):
            luck.choices([keeper, hands[luck.choice(seats)], deck], [8, 1, 1])[0].append(treasure)
    for card in [LIFT] * luck.choice([1, 1, 2, 2, 3]) + ["sandbags"] * (luck.random() < 0.2):
        luck.choice([*hands.values(), deck]).append(card)
    deck += [treasure for treasure in TREASURES if treasure not in sought][: luck.randint(0, 2)]
    floods = luck.sample(standing, len(standing))
    first, second = sorted(luck.choices(range(len(floods)), k=2))
    return {
        "roles": roles,
        "actions": luck.randint(0, 3),
        "captured": [treasure for treasure in TREASURES if treasure not in sought],
        "sunk": [tile for tile in TILES if tile not in standing],
        "flooded": [tile for tile in standing if luck.random() < 0.25],
        "pawns": {seat: luck.choice([*sorted(kept), luck.choice(standing)]) for seat in seats},
        "hands": hands,
        "water": 10 - deck.count("waters_rise"),
        "treasure_deck": [deck],
        "treasure_discard": _rest(TREASURE_CARDS, deck, *hands.values()),
        "flood_deck": [part for part in (floods[:first], floods[first:second]) if part],
        "flood_discard": floods[second:],
    }


def _desert(luck):
    """A part or the launch pad is still to get, and the storm is on its last tick."""
    roles, seats = _team("desert", luck)
    corner = [cell for cell in CELLS.names if cell[0] in "ab" and cell[1] in "123"]
    pad, sought = luck.choice(corner), luck.sample(PARTS, luck.choice([0, 0, 1, 1, 2]))
    winds = luck.sample(["north_1", "south_1", "east_1", "west_1"], luck.choice([0, 2, 4]))
    calm = [*winds, *[SUN] * luck.randint(0, 3), *["east_2", "west_2"] * luck.randint(0, 1)]
    cards = ["jet_pack", "time_throttle", "secret_water_reserve", "solar_shield"]
    held = luck.sample(cards, luck.choice([0, 0, 1]))
    return {
        "roles": roles,
        "actions": luck.choice([0, 1, 2, 3, 3, 4]),
        "tick": 13 if len(roles) == 2 else 14,
        "sand": {luck.choice(corner): 1},
        "faces": {pad: "launch_pad"},
        "excavated": [pad] * (luck.random() < 0.7),
        "taken": [part for part in PARTS if part not in sought],
        "parts": {part: luck.choice([pad, luck.choice(corner)]) for part in sought},
        "pawns": {seat: luck.choice([pad, luck.choice(corner)]) for seat in seats},
        "water": {seat: luck.choice([0, 1, 3, 3]) for seat in seats},
        "hands": {luck.choice(seats): held},
        "storm_deck": [*([card] for card in luck.sample(calm, len(calm))), [PICKS_UP]],
        "storm_discard": _rest(STORM_CARDS, calm, [PICKS_UP]),
        "equipment_discard": _rest(EQUIPMENT, held),
    }


def _atlantis(luck):
    """The island has gone, a few swimmers are near the coral, and stalemate is at hand."""
    near = ["b1", "b1", "b2", "c1", "c2", "b10"]
    return {
        "hurricane": luck.random() < 0.3,
        "sunk": ISLAND,
        "boats": [],
        "swimmers": {seat: luck.choices(near, k=luck.randint(0, 2)) for seat in ("p1", "p2")},
        "saved": {seat: ["coral_nw"] * luck.randint(0, 3) for seat in ("p1", "p2")},
        "quiet_turns": 39,
    }


_ENDINGS = {"island": _island, "desert": _desert, "pandemic": _pandemic, "atlantis": _atlantis}
