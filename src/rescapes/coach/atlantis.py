"""Atlantis's reasons."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from rescapes.coach.atlantis_risks import KINDS, within_reach
from rescapes.coach.lore import Case, Lore, Reason, because
from rescapes.coach.risks import Risks
from rescapes.core.errors import Cause
from rescapes.games.atlantis.components import CELLS, TERRAIN_AT, TERRAINS


class Because(Cause):
    LANDING = "it saves {count} more, which makes {score} against the best rival's {rival}"
    ATTACK = "it costs {seat} {count} of their pawns, with {score} already saved"
    CAPSIZING = "it tips a crew of {count} into the sea on {cell}"
    HEX = (
        "of the {hexes} {terrain} {hexes:hex|hexes} left, {count:# hides|# hide} a boat, "
        "and {bad} a danger to swimmers"
    )
    PLACE = "{cell} is {terrain}, so at least {count:# hex sinks|# hexes sink} before it"
    EXPOSED = "your pawns on {cell} then run a {after}% risk of being within reach by the next spin"
    ESCAPE = "your most exposed pawns ran a {before}% risk of being within reach, and then {after}%"
    STANDING = "you have {score} saved and {count} in play, and the best rival has {rival} saved"


def _reasons(case: Case) -> Iterator[Reason]:
    before, now, seat = case.before, case.after, case.before["active"]
    scores = now["scores"]
    race = {"score": scores[seat], "rival": max(n for s, n in scores.items() if s != seat)}
    if landed := case.told("landed"):
        yield because(Because.LANDING, count=len(landed), **race)
    lost = Counter(told["seat"] for told in case.told("swimmer_lost", "crew_lost"))
    for victim, count in lost.items():
        yield because(Because.ATTACK, seat=victim, count=count, score=scores[victim])
    for told in case.told("capsized"):
        yield because(Because.CAPSIZING, cell=told["cell"], count=told["swimmers"])
    for told in case.told("hex_chosen"):
        hidden = before["hidden"][told["terrain"]]
        bad = hidden["shark"] + hidden["monster"] + hidden["whirlpool"]
        counts = {"count": hidden["boat"], "hexes": sum(hidden.values()), "bad": bad}
        yield because(Because.HEX, terrain=told["terrain"], **counts)
    for told in case.told("placed"):
        terrain = TERRAIN_AT[CELLS.numbers[told["cell"]]]
        count = sum(0 <= other < terrain for other in TERRAIN_AT)
        yield because(Because.PLACE, cell=told["cell"], terrain=TERRAINS.say(terrain), count=count)
    was, will = _most_exposed(case.was, before, seat), _most_exposed(case.will, now, seat)
    # An animal that is ours to send was no threat.
    if will[0] < was[0] and before["phase"] != "animal":
        yield because(Because.ESCAPE, before=was[0], after=will[0])
    elif will[0]:
        yield because(Because.EXPOSED, cell=will[1], after=will[0])
    count = len(now["pawns"][seat]) + len(now["swimmers"][seat])
    yield because(Because.STANDING, count=count, **race)


def _most_exposed(risks: Risks, scene: Mapping[str, Any], seat: str) -> tuple[int, str]:
    dry = scene["pawns"][seat]
    groups = {"ashore": dry, "crew": dry, "swimmers": scene["swimmers"][seat]}
    odds = [(risks.percent(kind, f"cell:{c}"), c) for kind, cells in groups.items() for c in cells]
    return max(odds, default=(0, ""))


LORE = Lore(kinds=KINDS, risks=within_reach, reasons=_reasons)
