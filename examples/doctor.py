"""A bot for Pandemic that treats the worst city within reach, and cures when it can.

rescapes simulate pandemic --bot examples/doctor.py:Doctor --compare random
"""

from collections import Counter, defaultdict
from functools import cache

import rescapes

BOARD = rescapes.components("pandemic")
COLOURS = {city["id"]: city["colour"] for city in BOARD["cities"]}
NEIGHBOURS = defaultdict(set)
for one, other in BOARD["links"]:
    NEIGHBOURS[one].add(other)
    NEIGHBOURS[other].add(one)


@cache
def drives(start, goal):
    reached, count = {start}, 0
    while goal not in reached:
        reached, count = reached.union(*(NEIGHBOURS[city] for city in reached)), count + 1
    return count


class Doctor:
    def choose(self, state):
        position, seat = state.position(), f"p{state.to_act + 1}"
        here, cubes = position["pawns"][seat], position["cubes"]
        held = [COLOURS[card] for card in position["hands"][seat] if card in COLOURS]
        useful = Counter(colour for colour in held if colour not in position["cured"])
        needed = BOARD["cards_to_cure"] - (position["roles"][state.to_act] == "scientist")

        def appeal(city):
            if max(useful.values(), default=0) >= needed:
                return -5 * min(drives(city, station) for station in position["stations"])
            ills = (sum(cubes[ill].values()) ** 2 / (1 + drives(city, ill)) for ill in cubes)
            return max(ills, default=0)

        def worth(move):
            match move.split()[1:]:  # Such as "p1 drive miami".
                case ["cure", *_]:
                    return 100
                case ["treat", colour]:
                    return 3 * cubes[here][colour] - 2
                case ["drive", city]:
                    return appeal(city) - appeal(here)
                case ["discard", card]:
                    return -useful[COLOURS.get(card)]
                case ["end" | "continue"]:
                    return 0
            return -9

        return max(map(state.text, state.legal_moves()), key=worth)
