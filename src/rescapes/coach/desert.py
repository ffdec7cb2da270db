"""Forbidden Desert's risks, and the measures that its plans are compared on."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rescapes.bots.desert.search.routes import FAR, Routes
from rescapes.coach.explainer import Explainer, Measure, Outlook, Reason, because, versus
from rescapes.coach.risks import EVERYWHERE, Dangers, percent
from rescapes.core.errors import Cause
from rescapes.core.primitives.bits import set_of
from rescapes.games.desert.rules.components import DUNES, EQUIPMENT, FACES, OASIS, PART_COUNT, POOLS
from rescapes.games.desert.rules.grid import CELLS

_LOW_SAND = 12
_LOW_WATER = 1
_GEARS = ("gear", "tunnel")
_NO_CLUE = (*_GEARS, "well", "mirage")
_ACTIONS = "{after:# action|# actions}"
_FIND = versus(": {after}% to find one now", "%")


class Because(Cause):
    PARTS = versus("the team then has {after} of the 4 parts")
    CLUES = versus("of the clues and the launch pad, {after:# is|# are} then excavated")
    DUNE = (
        "a clue or the launch pad is under {count} of {tiles:# unseen dune|# unseen dunes}" + _FIND
    )
    OASIS = "a well is under {count} of {tiles:# unseen oasis|# unseen oases}" + _FIND
    GEAR = versus("it is {after}% to find equipment now", "%")
    THIRST = versus(
        "the sun is {suns} of the {cards:# storm card|# storm cards} left: "
        "{seat} is then {after}% to die of thirst this turn",
        "%",
    )
    WATER = versus("{seat} then has {after} water")
    SHELTER = "{seat} is then {after:out of|in} the sun ({before:out of|in} it {other})"
    SAND = versus("the supply then has {after} sand")
    BLOCKED = versus("{after:# tile stays|# tiles stay} blocked")
    BURIAL = versus("{seat} is then {after}% to be buried this turn", "%")
    CALM = versus("the storm then draws {after:# card|# cards} this turn")
    STORM = versus("the storm is then {after}% to pick up this turn", "%")
    EQUIPMENT = versus("the team keeps {after:# piece|# pieces} of equipment for later")
    TO_PART = versus("{seat} ends " + _ACTIONS + " from the {part}")
    TO_PAD = versus("{seat} ends " + _ACTIONS + " from the launch pad")
    TO_DUNE = versus("{seat} ends " + _ACTIONS + " from a dune that is ready to excavate")
    TO_OASIS = versus("{seat}, who is short of water, ends " + _ACTIONS + " from an oasis")
    PEEK = "it shows what {cell} hides, with no action spent"
    LOOK = "it shows the next {count:# storm card|# storm cards}, and one may go under the deck"


def _measures(plan: Outlook) -> Iterator[Measure]:
    before, after = plan.before, plan.after
    yield Measure(Because.PARTS, len(after["taken"]), 25)
    clues = sum(after["faces"][cell] not in _NO_CLUE for cell in after["excavated"])
    yield Measure(Because.CLUES, clues, 10)
    yield from _excavation(plan)
    yield Measure(Because.SAND, after["sand_left"], 2 if before["sand_left"] <= _LOW_SAND else 0.5)
    yield Measure(Because.BLOCKED, len(after["blocked"]), -0.9, topic=Because.SAND.name)
    yield Measure(Because.EQUIPMENT, sum(map(len, after["hands"].values())), 2)
    # With no card to draw, the plan's end is already the next turn.
    due = after["storm_due"] if after["turn"] == before["turn"] else 0
    yield Measure(Because.CALM, due, -1.5, topic="storm")
    yield Measure(Because.STORM, plan.risks.percent("storm"), -0.06, topic="storm", is_risk=True)
    for seat in after["pawns"]:
        yield from _pawn(plan, seat)
    yield from _ways(plan)


def _excavation(plan: Outlook) -> Iterator[Measure]:
    backs, faces = plan.after["backs"], plan.after["faces"]
    back = backs.get(plan.after["excavating"])
    dunes, oases = Counter(FACES.say(POOLS[DUNES])), Counter(FACES.say(POOLS[OASIS]))
    for cell, face in faces.items():
        if backs[cell] != "crash_site":
            (oases if backs[cell] == "oasis" else dunes)[face] -= 1
    gears = sum(dunes[face] for face in _GEARS)
    for cause, tiles, count, is_dug, worth in [
        (Because.DUNE, dunes.total(), dunes.total() - gears, back == "dunes", 0.12),
        (Because.OASIS, oases.total(), oases["well"], back == "oasis", 0.08),
    ]:
        if count:
            chance = percent(count / tiles) if is_dug else 0
            yield Measure(cause, chance, worth, {}, {"count": count, "tiles": tiles}, "excavation")
    is_sure = plan.after["equipping"] or back == "crash_site"
    odds = gears / dunes.total() if back == "dunes" else float(is_sure)
    # Beside the hope of a clue, equipment is only a consolation.
    worth = 0.04 if odds == 1 else 0.001
    yield Measure(Because.GEAR, percent(odds), worth, topic="excavation")


def _pawn(plan: Outlook, seat: str) -> Iterator[Measure]:
    about, place, deck = {"seat": seat}, f"pawn:{seat}", plan.before["storm_left"]
    suns = {"suns": deck["sun_beats_down"], "cards": sum(deck.values())}
    thirst, burial = plan.risks.percent("thirst", place), plan.risks.percent("burial", place)
    yield Measure(Because.THIRST, thirst, -2, about, suns, topic="defeat", is_risk=True)
    yield Measure(Because.BURIAL, burial, -0.04, about, is_risk=True)
    yield Measure(Because.WATER, plan.after["water"][seat], 3.5, about, power=0.5)
    worth = 3 if plan.after["water"][seat] <= _LOW_WATER else 1.2
    yield Measure(Because.SHELTER, int(seat in plan.after["sheltered"]), worth, about)


def _ways(plan: Outlook) -> Iterator[Measure]:
    """Digging included. A way too long for the bots' routes has no measure."""
    after, routes = plan.after, Routes()
    routes.read(plan.state)
    backs, faces = after["backs"], after["faces"]
    pad = [cell for cell, face in faces.items() if face == "launch_pad"]
    hidden = [c for c in backs if c not in after["excavated"] and c != after["excavating"]]
    oases = [c for c in hidden if backs[c] == "oasis" and faces.get(c) != "mirage"]
    dunes = [c for c in hidden if backs[c] == "dunes" and faces.get(c) not in _NO_CLUE]
    is_built = len(after["taken"]) == PART_COUNT
    is_mapped = bool(pad) and len(after["taken"]) + len(after["parts"]) == PART_COUNT
    for number, seat in enumerate(after["pawns"]):
        is_thirsty = after["water"][seat] <= _LOW_WATER
        ways = [
            (Because.TO_PAD, routes.walk(number, _cells(pad)), -2.5 if is_built else -0.1, {}),
            (Because.TO_DUNE, routes.excavation(number, _cells(dunes)), -0.7 * (not is_mapped), {}),
            (Because.TO_OASIS, routes.walk(number, _cells(oases)), -0.8 * is_thirsty, {}),
            *(
                (Because.TO_PART, routes.walk(number, _cells([cell])), -0.9, {"part": part})
                for part, cell in after["parts"].items()
            ),
        ]
        for cause, actions, worth, about in ways:
            if actions < FAR:
                yield Measure(cause, actions, worth, {"seat": seat, **about}, topic=seat)


def _cells(names: Iterable[str]) -> int:
    return set_of([CELLS.numbers[name] for name in names])


def _aims(plan: Outlook) -> Iterator[Reason]:
    if cell := plan.after["peeking"]:
        yield because(Because.PEEK, cell=cell)
    for told in plan.told("look_began"):
        yield because(Because.LOOK, count=told["count"])


EXPLAINER = Explainer(
    kinds=["thirst", "burial", "storm"],
    risks=Dangers(
        harms={
            "pawn_buried": [("burial", "pawn:{seat}")],
            "ran_dry": [("thirst", "pawn:{seat}")],
            "storm_rose": [("storm", EVERYWHERE)],
        },
        telling={"equipment": []},
    ),
    measures=_measures,
    goals=lambda desert, _: desert.taken.bit_count(),
    skills={
        "goal": ["take"],
        "special_card": EQUIPMENT.names.names,
        "meeting": ["give", "give_water", "navigate"],
        "upkeep": ["dig", "refill"],
    },
    aims=_aims,
)
