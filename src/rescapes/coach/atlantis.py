"""The measures that Atlantis's plans are compared on."""

from collections.abc import Iterable, Iterator
from functools import cache

from rescapes.coach.atlantis_risks import KINDS, within_reach
from rescapes.coach.explainer import Explainer, Measure, Outlook, Reason, because, distances, versus
from rescapes.core.errors import Cause
from rescapes.core.primitives.bits import NONE
from rescapes.games.atlantis.rules.components import (
    BESIDE,
    CAPACITY,
    CELLS,
    CORAL_AT,
    TERRAIN_AT,
    TERRAINS,
)

_LANDINGS = [CELLS.say(cell) for cell, coral in enumerate(CORAL_AT) if coral != NONE]
_SPIN_REACH = 3
_CELLS = "{after:# cell|# cells}"
_PAWNS = "{after:# pawn|# pawns}"


class Because(Cause):
    SAVED = versus("you then have " + _PAWNS + " saved")
    ALIVE = versus("you can then still save " + _PAWNS + " in all")
    RIVAL_ALIVE = versus("{seat} can then save " + _PAWNS + " at most")
    ABOARD = versus("you then have " + _PAWNS + " in boats")
    SWIMMERS = versus("you then have " + _PAWNS + " in the water")
    RIVAL_SWIMMERS = versus("{seat} then has " + _PAWNS + " in the water")
    EXPOSED = versus(
        "your most exposed pawns are {after}% to be within reach by the next spin", "%"
    )
    RIVAL_EXPOSED = versus("a rival's pawns are {after}% to be within reach by the next spin", "%")
    BOAT_TO_CORAL = versus("your leading boat ends " + _CELLS + " from a coral island's landing")
    TO_CORAL = versus("your pawns end " + _CELLS + " from the coral, all counted together")
    RIVALS_TO_CORAL = versus("your rivals' pawns end " + _CELLS + " from the coral, all together")
    BESIDE_BOAT = versus("you then have " + _PAWNS + " beside a boat with room")
    BESIDE_HEX = versus("you have " + _PAWNS + " beside the hex that sinks, if a boat appears")
    RIVALS_BESIDE_HEX = versus("your rivals have " + _PAWNS + " beside the hex that sinks")
    THREAT = versus("the nearest {animal} ends " + _CELLS + " from your pawns that it can harm")
    RIVAL_THREAT = versus("the nearest {animal} ends " + _CELLS + " from a rival's pawns")
    DOLPHIN = versus("the nearest dolphin ends " + _CELLS + " from one of your pawns")
    PLACE = versus("at least {after:# hex sinks|# hexes sink} before this pawn's")
    PLACE_TO_BOAT = versus("this pawn starts " + _CELLS + " from a boat")
    START = "{cell} is {terrain}, {count:# cell|# cells} from a boat"
    HEX = (
        "of the {hexes} {terrain} {hexes:hex|hexes} left, {count:# hides|# hide} a boat, "
        "and {bad} a danger to swimmers"
    )


class _Side:
    """The cell of each pawn of some seats."""

    def __init__(self, plan: Outlook, seats: Iterable[str]) -> None:
        after, seats = plan.after, list(seats)
        dry = [cell for seat in seats for cell in after["pawns"][seat]]
        self.crew = [cell for cell in dry if cell in after["boats"]]
        self.ashore = [cell for cell in dry if cell not in after["boats"]]
        self.swimmers = [cell for seat in seats for cell in after["swimmers"][seat]]
        self.all = dry + self.swimmers
        self.prey = {
            "shark": self.swimmers,
            "octopus": self.crew,
            "monster": self.swimmers + self.crew,
        }
        groups = {"ashore": self.ashore, "crew": self.crew, "swimmers": self.swimmers}
        risks = [plan.risks.percent(kind, f"cell:{c}") for kind in groups for c in groups[kind]]
        self.exposure = max(risks, default=0)

    def to_coral(self) -> int:
        return sum(_gap([cell], _LANDINGS) for cell in self.all)

    def beside(self, cells: list[str]) -> int:
        return sum(_gap([cell], cells) == 1 for cell in self.ashore) if cells else 0


def _measures(plan: Outlook) -> Iterator[Measure]:
    after, seat = plan.after, plan.before["active"]
    others = [other for other in after["scores"] if other != seat]
    own, rivals = _Side(plan, [seat]), _Side(plan, others)
    if not plan.before["turn"]:
        yield from _placing(plan)
        if plan.events:
            yield Measure(Because.TO_CORAL, own.to_coral(), -0.2)
        return
    yield Measure(Because.SAVED, after["scores"][seat], 20)
    yield Measure(Because.ALIVE, after["scores"][seat] + len(own.all), 12)
    for other in others:
        side, about = _Side(plan, [other]), {"seat": other}
        alive = after["scores"][other] + len(side.all)
        yield Measure(Because.RIVAL_ALIVE, alive, -10, about, topic=other)
        yield Measure(Because.RIVAL_SWIMMERS, len(side.swimmers), 1.5, about, topic=other)
    yield Measure(Because.EXPOSED, own.exposure, -0.06, is_risk=True)
    yield Measure(Because.RIVAL_EXPOSED, rivals.exposure, 0.02, is_risk=True)
    yield from _progress(plan, own, rivals)
    yield from _animals(plan, own, rivals)
    if sunk := [told["cell"] for told in plan.told("hex_chosen")]:
        yield Measure(Because.BESIDE_HEX, own.beside(sunk), 0.6)
        yield Measure(Because.RIVALS_BESIDE_HEX, rivals.beside(sunk), -0.4)


def _placing(plan: Outlook) -> Iterator[Measure]:
    for told in plan.told("placed"):
        terrain = TERRAIN_AT[CELLS.numbers[told["cell"]]]
        yield Measure(Because.PLACE, sum(0 <= other < terrain for other in TERRAIN_AT), 0.05)
        yield Measure(Because.PLACE_TO_BOAT, _gap([told["cell"]], plan.after["boats"]), -1)


def _progress(plan: Outlook, own: _Side, rivals: _Side) -> Iterator[Measure]:
    """Pawns that land or die change these too, so plans are compared only at equal counts."""
    saved = plan.after["scores"][plan.before["active"]]
    yield Measure(Because.ABOARD, len(own.crew), 2, {"score": saved}, topic="afloat")
    yield Measure(Because.SWIMMERS, len(own.swimmers), -1, {"count": len(own.all)}, topic="afloat")
    yield Measure(Because.TO_CORAL, own.to_coral(), -0.35, {"count": len(own.all)}, topic="coral")
    yield Measure(Because.RIVALS_TO_CORAL, rivals.to_coral(), 0.15, {"count": len(rivals.all)})
    if own.crew:
        gap = _gap(own.crew, _LANDINGS)
        yield Measure(Because.BOAT_TO_CORAL, gap, -1.2, {"score": saved}, topic="coral")
    crews = own.crew + rivals.crew
    roomy = [boat for boat in plan.after["boats"] if crews.count(boat) < CAPACITY]
    yield Measure(Because.BESIDE_BOAT, own.beside(roomy), 0.5)


def _animals(plan: Outlook, own: _Side, rivals: _Side) -> Iterator[Measure]:
    """Our own pawns keep away from them, and only an animal that we send can go for others."""
    animals, is_sending = plan.after["animals"], plan.before["phase"] == "animal"
    for animal in own.prey:
        cells, about = animals.get(animal), {"animal": animal}
        if cells and own.prey[animal]:
            gap = _gap(cells, own.prey[animal])
            yield Measure(Because.THREAT, gap, 1.5, about, power=0.5)
        if cells and rivals.prey[animal] and is_sending:
            gap = _gap(cells, rivals.prey[animal])
            yield Measure(Because.RIVAL_THREAT, gap, -0.3 * (gap <= _SPIN_REACH), about)
    if (dolphins := animals.get("dolphin")) and own.all and is_sending:
        yield Measure(Because.DOLPHIN, _gap(dolphins, own.all), -0.2)


def _gap(some: Iterable[str], others: list[str]) -> int:
    """As the crow flies."""
    return min(_distances(cell)[other] for cell in some for other in others)


@cache
def _distances(start: str) -> dict[str, int]:
    steps = distances([CELLS.numbers[start]], BESIDE.__getitem__)
    return {CELLS.say(cell): cells for cell, cells in steps.items()}


def _aims(plan: Outlook) -> Iterator[Reason]:
    for told in plan.told("placed"):
        cell = told["cell"]
        terrain, count = TERRAIN_AT[CELLS.numbers[cell]], _gap([cell], plan.after["boats"])
        yield because(Because.START, cell=cell, terrain=TERRAINS.say(terrain), count=count)
    for told in plan.told("hex_chosen"):
        hidden = plan.before["hidden"][told["terrain"]]
        bad = hidden["shark"] + hidden["monster"] + hidden["whirlpool"]
        counts = {"count": hidden["boat"], "hexes": sum(hidden.values()), "bad": bad}
        yield because(Because.HEX, terrain=told["terrain"], **counts)


EXPLAINER = Explainer(
    kinds=KINDS,
    risks=within_reach,
    measures=_measures,
    goals=lambda atlantis, seat: atlantis.score(seat),
    skills={"goal": ["land"], "dolphin": ["ride"], "boat": ["sail"], "hunt": ["send", "sink"]},
    aims=_aims,
)
