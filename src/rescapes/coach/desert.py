"""Forbidden Desert's risks and reasons."""

from collections import Counter
from collections.abc import Iterator

from rescapes.coach.lore import Case, Lore, Reason, because
from rescapes.coach.risks import EVERYWHERE, Dangers, percent
from rescapes.core.errors import Cause
from rescapes.games.desert.components import DUNES, FACES, OASIS, POOLS


class Because(Cause):
    PART = "it picks up the {part}, which makes {count:# part|# parts} of 4"
    THIRST = (
        "{seat} has {water} water, "
        "and the sun is {suns} of the {cards:# storm card|# storm cards} left: "
        "{before}% to die of thirst this turn, and {after}% after this plan"
    )
    DUNE = (
        "a clue or the launch pad is under {count} of {tiles:# unseen dune|# unseen dunes}: "
        "{chance}% on {cell}"
    )
    OASIS = "a well is under {count} of {tiles:# unseen oasis|# unseen oases}: {chance}% on {cell}"
    WATER = "the team's water goes from {before} to {after}"
    SAND = "it clears {count} sand, which leaves {left} in the supply"
    BURIAL = "{seat} is then {after}% to be buried this turn"
    CALM = "this turn's storm cards go from {before} to {after}"
    STORM = "{count:# storm card is|# storm cards are} due, and the storm is {after}% to pick up"


def _reasons(case: Case) -> Iterator[Reason]:
    before, after = case.before, case.after
    for told in case.told("part_taken"):
        yield because(Because.PART, part=told["part"], count=len(after["taken"]))
    deck = before["storm_left"]
    for place in [*case.was.worst("thirst"), *case.will.worst("thirst")][:1]:
        seat = place.removeprefix("pawn:")
        counts = {"suns": deck["sun_beats_down"], "cards": sum(deck.values())}
        change = case.change("thirst", place)
        if max(change.values()) > 1:
            water = before["water"][seat]
            yield because(Because.THIRST, seat=seat, water=water, **counts, **change)
    if cell := after["excavating"] or after["peeking"]:
        yield from _unseen(case, cell)
    # With no card to draw, the plan's end is already the next turn.
    due = after["storm_due"] if after["turn"] == before["turn"] else 0
    if case.told("spared"):
        yield because(Because.CALM, before=before["storm_due"], after=due)
    had, has = sum(before["water"].values()), sum(after["water"].values())
    if has > had:
        yield because(Because.WATER, before=had, after=has)
    if (cleared := after["sand_left"] - before["sand_left"]) > 0:
        yield because(Because.SAND, count=cleared, left=after["sand_left"])
    for place in case.will.worst("burial")[:1]:
        if (chance := case.will.percent("burial", place)) > 1:
            yield because(Because.BURIAL, seat=place.removeprefix("pawn:"), after=chance)
    yield because(Because.STORM, count=due, after=case.will.percent("storm"))


def _unseen(case: Case, cell: str) -> Iterator[Reason]:
    backs, faces = case.before["backs"], case.before["faces"]
    if cell in faces or backs[cell] == "crash_site":
        return
    is_oasis = backs[cell] == "oasis"
    left = Counter(FACES.say(POOLS[OASIS if is_oasis else DUNES]))
    left.subtract(face for place, face in faces.items() if backs[place] == backs[cell])
    count = left["well"] if is_oasis else left.total() - left["gear"] - left["tunnel"]
    odds = {"count": count, "tiles": left.total(), "chance": percent(count / left.total())}
    yield because(Because.OASIS if is_oasis else Because.DUNE, cell=cell, **odds)


LORE = Lore(
    kinds=["thirst", "burial", "storm"],
    risks=Dangers(
        harms={
            "pawn_buried": [("burial", "pawn:{seat}")],
            "ran_dry": [("thirst", "pawn:{seat}")],
            "storm_rose": [("storm", EVERYWHERE)],
        },
        telling={"equipment": []},
    ),
    reasons=_reasons,
)
