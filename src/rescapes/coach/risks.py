"""What the draws may do before the next turn, if nobody acts any more."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from rescapes.bots.search.rollouts import least_move
from rescapes.core.engine.state import State
from rescapes.core.events import Event
from rescapes.core.primitives.moves import Moves
from rescapes.core.queries import deck_awaited, is_lost

# Each keeps a hint well within its two seconds.
MOST_DRAWS = 15_000
SAMPLES = 2_500

# A kind and its place, such as ("sinking", "tile:watchtower").
Harm = tuple[str, str]
EVERYWHERE = ""
DEFEAT = ("defeat", EVERYWHERE)


class Risk(NamedTuple):
    kind: str
    place: str  # Empty for what strikes the whole table.
    chance: float
    exact: bool  # Otherwise sampled.


@dataclass(frozen=True)
class Risks:
    chances: Mapping[Harm, float]
    exact: bool = True

    def percent(self, kind: str, place: str = EVERYWHERE) -> int:
        return percent(self.chances.get((kind, place), 0.0))

    def worst(self, kind: str) -> list[str]:
        return [risk.place for risk in self.listed() if risk.kind == kind]

    def listed(self) -> list[Risk]:
        """The likeliest first."""
        risks = [Risk(*harm, min(chance, 1.0), self.exact) for harm, chance in self.chances.items()]
        return sorted(risks, key=lambda risk: (-round(risk.chance, 9), risk.kind, risk.place))


def percent(chance: float) -> int:
    """0 and 100 are kept for certainties."""
    if not 1e-9 < chance < 1 - 1e-9:
        return round(100 * chance)
    return min(max(round(100 * chance), 1), 99)


@dataclass
class _Future:
    state: State
    harms: frozenset[Harm]
    draws: list[tuple[int, float]]  # Those that may come next this turn, with their chances.
    chance: float = 0.0


@dataclass(frozen=True)
class Dangers:
    """Works out a game's risks by playing its draws."""

    # By event: the kind of harm, and its place with the event's arguments to fill in.
    harms: Mapping[str, Collection[Harm]]
    # By deck: the only cards that change the risks. One of the others stands for them all.
    telling: Mapping[str, Collection[str]] = field(default_factory=dict)

    def __call__(self, state: State, turn: int) -> Risks:
        start, harms = state.copy(), set[Harm]()
        self._run_on(start, turn, harms)
        return self._enumerated(start, turn, frozenset(harms)) or self._sampled(start, turn, harms)

    def _enumerated(self, start: State, turn: int, suffered: frozenset[Harm]) -> Risks | None:
        """Draw by draw, merging the orders that come to the same thing."""
        chances: Counter[Harm] = Counter()
        futures = [_Future(start, suffered, list(self._draws(start, turn)), 1.0)]
        cost = len(futures[0].draws)
        while futures:
            merged: dict[object, _Future] = {}
            for before in futures:
                if not before.draws:
                    chances.update(dict.fromkeys(before.harms, before.chance))
                for move, chance in before.draws:
                    state, more = before.state.copy(), set(before.harms)
                    self._run_on(state, turn, more, move)
                    key = state.key(), (harms := frozenset(more))
                    if key not in merged:
                        merged[key] = _Future(state, harms, list(self._draws(state, turn)))
                        # Counted before they are played, so that little is wasted on too many.
                        if (cost := cost + len(merged[key].draws)) > MOST_DRAWS:
                            return None
                    merged[key].chance += before.chance * chance
            futures = list(merged.values())
        return Risks(chances)

    def _draws(self, state: State, turn: int) -> Iterator[tuple[int, float]]:
        if not state.is_chance or state.turn != turn:
            return
        telling = self.telling.get(deck_awaited(state))
        others = []
        for move, chance in state.chances():
            if telling is None or state.text(move).rpartition(" ")[2] in telling:
                yield move, chance
            else:
                others.append((move, chance))
        if others:
            yield others[0][0], sum(chance for _, chance in others)

    def _sampled(self, start: State, turn: int, suffered: set[Harm]) -> Risks:
        times: Counter[Harm] = Counter()
        luck = Random(0)
        for _ in range(SAMPLES):
            state, harms = start.copy(), set(suffered)
            while state.is_chance and state.turn == turn:
                self._run_on(state, turn, harms, state.pick_draw(luck.getrandbits(60)))
            times.update(harms)
        return Risks({harm: count / SAMPLES for harm, count in times.items()}, exact=False)

    def _run_on(self, state: State, turn: int, harms: set[Harm], draw: int | None = None) -> None:
        """Makes the draw, and goes on to the next one."""
        listener = self._noting(harms)
        if draw is not None:
            state.apply_and_report(draw, listener)
        while state.to_act is not None and state.turn == turn:
            state.apply_and_report(least_move(state, Moves()), listener)
        if is_lost(state):
            harms.add(DEFEAT)

    def _noting(self, harms: set[Harm]) -> Callable[[Event], None]:
        def note(event: Event) -> None:
            for kind, place in self.harms.get(event.code, ()):
                harms.add((kind, place.format_map(event.arguments)))

        return note
