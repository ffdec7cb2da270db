"""How the game is played by touch."""

from collections.abc import Sequence
from functools import cache, partial

from rescapes.core.primitives.bits import NONE, bit, count, each, has, lowest
from rescapes.core.primitives.moves import first_of, pack, seat_of, second_of, set_in, verb_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.queries import after
from rescapes.core.ui.guide import (
    Guide,
    Picks,
    Prompt,
    Shortcut,
    card_pick,
    named,
    pawn_pick,
    walks,
)
from rescapes.games.pandemic.rules import event_cards, notation
from rescapes.games.pandemic.rules.actions import pawn_moved
from rescapes.games.pandemic.rules.board import Phase
from rescapes.games.pandemic.rules.components import (
    ALL_CITIES,
    ALL_COLOURS,
    ALL_EVENTS,
    CARDS,
    CARDS_A_TURN,
    CITIES,
    COLOURS,
    CONTAINMENT_SPECIALIST,
    DISPATCHER,
    INFECTION_CARDS,
    MUTATIONS,
    PURPLE,
    ROLES,
    cities_of,
    colour_of,
)
from rescapes.games.pandemic.rules.state import PandemicState
from rescapes.games.pandemic.text.position import write_cubes
from rescapes.games.pandemic.ui import facts
from rescapes.games.pandemic.ui.scene import PandemicFacts

_FREE_JOURNEYS = (notation.DRIVE, notation.SHUTTLE_FLIGHT, notation.DISPATCH)
_PAID_JOURNEYS = (notation.DIRECT_FLIGHT, notation.CHARTER_FLIGHT, notation.EXPERT_FLIGHT)
_WINDOWS = {Phase.INTENSIFY: "before_intensify", Phase.INCREASE: "between_epidemics"}

_card = partial(card_pick, CARDS)


def _city(city: int, kind: str = "city") -> list[str]:
    return [f"{kind}:{CITIES.say(city)}"]


def _infection(card: int) -> list[str]:
    return [f"infection:{INFECTION_CARDS.names.say(card)}"]


def _other_pawn(seat: int, pawn: int) -> Picks:
    return [] if pawn == seat else [pawn_pick(pawn)]


def _station_moved(argument: int) -> Picks:
    return [_city(argument - 1, "station")] if argument else []


def _journey_picks(state: PandemicState, move: int) -> Picks:
    seat, city, pawn = seat_of(move), first_of(move), pawn_moved(move)
    fares = {
        notation.DIRECT_FLIGHT: [_card(seat, city)],
        notation.CHARTER_FLIGHT: [_card(seat, state.pawns[pawn])],
        notation.EXPERT_FLIGHT: [["power:expert_flight"]],
    }
    return [*_other_pawn(seat, pawn), *fares.get(verb_of(move), []), _city(city)]


def _cure_picks(state: PandemicState, move: int) -> Picks:
    """The cards are asked for only when there is a choice."""
    seat, cards = seat_of(move), set_in(move, 0)
    colour = PURPLE if verb_of(move) == notation.CURE_PURPLE else colour_of(lowest(cards))
    picks = [[f"cure:{COLOURS.say(colour)}"]]
    if count(cards) < state.cards_to_cure(seat, colour):
        picks.append(["samples"])
    if state.hands[seat] & (cities_of(colour) or ALL_CITIES) != cards:
        picks.append([pick for card in each(cards) for pick in _card(seat, card)])
    return picks


def _event_picks(move: int) -> Picks:
    verb, first, second = verb_of(move), first_of(move), second_of(move)
    card = _card(seat_of(move), event_cards.card_of(verb))
    match verb:
        case notation.AIRLIFT:
            return [card, pawn_pick(first), _city(second)]
        case notation.GOVERNMENT_GRANT:
            return [card, _city(first), *_station_moved(second)]
        case notation.RESILIENT_POPULATION:
            return [card, _infection(first)]
        case notation.NEW_ASSIGNMENT:
            return [card, pawn_pick(first), [f"role:{ROLES.names.say(second)}"]]
        case notation.REEXAMINED_RESEARCH:
            return [card, pawn_pick(first), _city(second, "archive")]
        case notation.VACCINE | notation.REMOTE_TREATMENT:
            return [card, _city(first)]
        case notation.SPECIAL_ORDERS:
            return [card, pawn_pick(first)]
    return [card]


def _cures_in_hand(state: PandemicState, seat: int) -> set[int]:
    return {
        colour for colour in each(ALL_COLOURS & ~state.cured) if not state.cards_short(seat, colour)
    }


@cache
def _steps(seat: int, pawn: int) -> dict[int, int]:
    whose = 0 if pawn == seat else pawn + 1
    cities = range(len(CITIES))
    return {pack(verb, seat, city, whose): city for verb in _FREE_JOURNEYS for city in cities}


def _walks(state: PandemicState, pawn: int) -> list[Shortcut]:
    found = walks(state, state.pawns[pawn], _steps(state.active, pawn))
    return [_shortcut("walk", pawn, steps) for _, steps in found]


def _shortcut(verb: str, pawn: int, steps: list[int]) -> Shortcut:
    seat, city = seat_of(steps[-1]), first_of(steps[-1])
    whose = {} if pawn == seat else {"pawn": SEATS.say(pawn)}
    picks = [*_other_pawn(seat, pawn), _city(city)]
    return Shortcut(verb, {"city": CITIES.say(city), **whose}, picks, steps, len(steps))


class PandemicGuide(Guide[PandemicState]):
    borrowing = ("pawn", "giver", "to")

    def picks(self, state: PandemicState, move: int) -> Picks:
        seat, first, second = seat_of(move), first_of(move), second_of(move)
        match verb_of(move):
            case notation.BUILD:
                return [["build"], *_station_moved(first)]
            case notation.TREAT | notation.SAMPLE:
                return [[f"cube:{CITIES.say(state.pawns[seat])}:{COLOURS.say(first)}"]]
            case notation.GIVE:
                return [_card(seat, second), pawn_pick(first)]
            case notation.TAKE | notation.FREE_TAKE:
                return [_card(first, second), pawn_pick(seat)]
            case notation.CURE | notation.CURE_PURPLE:
                return _cure_picks(state, move)
            case notation.STORE:
                return [[f"discarded:{CARDS.names.say(first)}"]]
            case notation.PAY | notation.DISCARD:
                return [_card(seat, first)]
            case notation.PLACE:
                return [_infection(first)]
            case notation.RETRIEVE:
                return [["power:retrieve"]]
            case notation.RETURN_SAMPLE:
                return [["samples"]]
            case notation.REMOVE:
                return [_city(first)]
            case notation.STOP:
                return [["stop"]]
            case notation.RESOLVE:
                return [[f"mutation:{MUTATIONS.say(first)}"]]
        return (
            _event_picks(move)
            if has(notation.EVENTS, verb_of(move))
            else _journey_picks(state, move)
        )

    def cost(self, state: PandemicState, move: int) -> int:
        return int(has(notation.ACTIONS, verb_of(move)))

    def is_precious(self, state: PandemicState, move: int) -> bool:
        """An event, or a card without which its holder no longer has a cure."""
        verb, seat = verb_of(move), seat_of(move)
        if has(notation.EVENTS, verb) or (
            verb == notation.DISCARD and has(ALL_EVENTS, first_of(move))
        ):
            return True
        if verb == notation.RETURN_SAMPLE:
            return True
        holder = first_of(move) if verb in (notation.TAKE, notation.FREE_TAKE) else seat
        cures = _cures_in_hand(state, holder)
        if not cures or verb == notation.CURE:
            return False
        following = after(state, move)
        if verb == notation.EXPERT_FLIGHT:  # Once it is chosen, it must be paid for.
            return all(self.is_precious(following, fare) for fare in following.legal_moves())
        return not cures <= _cures_in_hand(following, holder)

    def shortcuts(self, state: PandemicState) -> list[Shortcut]:
        """A far city offers the shortest walk there, and each flight."""
        seat, legal = state.active, state.legal_moves()
        near = {(pawn_moved(m), first_of(m)) for m in legal if verb_of(m) in _FREE_JOURNEYS}
        pawns = (
            range(state.players) if state.roles[seat] == DISPATCHER else [seat, *each(state.orders)]
        )
        # These change the cubes on the way, so their player chooses each step.
        walkers = [
            p for p in pawns if state.roles[p] != CONTAINMENT_SPECIALIST and not state.hospital
        ]
        return [walk for pawn in walkers for walk in _walks(state, pawn)] + [
            _shortcut(notation.VERBS[verb_of(move)].code, pawn_moved(move), [move])
            for move in legal
            if verb_of(move) in _PAID_JOURNEYS and (pawn_moved(move), first_of(move)) not in near
        ]

    def meant(self, state: PandemicState, picks: Sequence[str]) -> str | None:
        seat, here = SEATS.say(state.awaited), CITIES.say(state.pawns[state.awaited])
        city, pawn, station = (" ".join(named(picks, k)[-1:]) for k in ("city", "pawn", "station"))
        cards = [pick.partition(":") for pick in named(picks, "card")]
        if state.removing != NONE:
            cubes = write_cubes(state).get(city or here, {})
            return f"{seat} remove {city or here} {next(iter(cubes), 'blue')}"
        for colour in named(picks, "cure"):
            chosen = [card for _, _, card in cards]
            if colour == COLOURS.say(PURPLE):
                held = CITIES.say_all(state.hands[state.awaited] & ALL_CITIES)
                needed = state.cards_to_cure(state.awaited, PURPLE)
                return f"{seat} cure_purple {' '.join(chosen or held[:needed])}"
            return f"{seat} cure {' '.join(chosen or self._cards_for(state, colour))}"
        for holder, _, card in cards:
            return self._meant_with_card(state, picks, holder, card)
        for cube in named(picks, "cube"):
            where, _, colour = cube.partition(":")
            return f"{seat} treat {colour}" if where == here else f"{seat} drive {where}"
        for card in named(picks, "discarded"):
            return f"{seat} store {card}"
        for card in named(picks, "infection"):
            return f"{seat} place {card}"
        if "build" in picks:
            return f"{seat} build {station}"
        if "power:expert_flight" in picks:
            return f"{seat} expert_flight {city or here}"
        return f"{seat} drive {city or station or here} {'' if pawn == seat else pawn}"

    def _cards_for(self, state: PandemicState, colour: str) -> list[str]:
        """The awaited seat's cards of the colour, or else any one, to name the colour by."""
        cities = cities_of(COLOURS.numbers.get(colour, 0))
        return CITIES.say_all(state.hands[state.awaited] & cities or bit(lowest(cities)))

    def _meant_with_card(
        self, state: PandemicState, picks: Sequence[str], holder: str, card: str
    ) -> str:
        seat, here = SEATS.say(state.awaited), CITIES.say(state.pawns[state.awaited])
        city, pawn, station, infection = (
            " ".join(named(picks, kind)[-1:]) for kind in ("city", "pawn", "station", "infection")
        )
        if state.flight != NONE:
            return f"{holder} pay {card}"
        match card:
            case "airlift":
                return f"{holder} airlift {pawn or seat} {city or here}"
            case "government_grant":
                return f"{holder} government_grant {city or here} {station}"
            case "resilient_population":
                return f"{holder} resilient_population {infection or city or here}"
            case "rapid_vaccine_deployment":
                return f"{holder} {card} {city or here}"
            case "remote_treatment":
                colour = COLOURS.say(colour_of(CITIES.numbers.get(city or here, 0)))
                return f"{holder} {card} {city or here} {colour}"
            case "special_orders":
                return f"{holder} {card} {pawn or SEATS.say(state.seat_after(state.active))}"
            case "new_assignment":
                return f"{holder} {card} {pawn or seat} {ROLES.names.say(state.roles[0])}"
            case "reexamined_research":
                return f"{holder} {card} {pawn or seat} {city or here}"
            case _ if card in CARDS.names.say_all(ALL_EVENTS):
                return f"{holder} {card}"
        if state.over_the_limit() != NONE:
            return f"{holder} discard {card}"
        if holder != seat:
            return f"{seat} take {holder} {card}"
        if pawn and not city:
            return f"{seat} give {pawn} {card}"
        verb = "direct_flight" if city in ("", card) else "charter_flight"
        return f"{seat} {verb} {city or card} {'' if pawn == seat else pawn}"

    def prompt(self, state: PandemicState) -> Prompt:
        seat = SEATS.say(state.awaited)
        if state.forecaster != NONE:
            return Prompt("forecast", {"seat": seat, "place": len(state.forecast_placed) + 1})
        if state.flight != NONE:
            return Prompt("pay", {"seat": seat, "city": CITIES.say(state.flight)})
        if state.removing != NONE:
            card = CARDS.names.say(state.removing)
            return Prompt("remove", {"seat": seat, "card": card, "count": state.removals})
        if state.mutations_pending:
            return Prompt("resolve", {"seat": seat})
        if state.at_window:
            return Prompt(_WINDOWS.get(state.phase, "window"), {"seat": seat})
        if (extra := count(state.hands[state.awaited]) - state.hand_limit(state.awaited)) > 0:
            return Prompt("discard", {"seat": seat, "count": extra})
        code = "last_turn" if state.player_deck.size() < CARDS_A_TURN else "act"
        return Prompt(code, {"seat": seat, "actions": state.actions})

    def facts(self, state: PandemicState) -> PandemicFacts:
        return facts.facts(state)

    def deck_is_stacked(self, state: PandemicState) -> bool:
        if state.phase in _WINDOWS:
            return True
        is_first = state.phase is Phase.INFECT and not state.has_begun_infecting()
        return is_first and state.epidemics > 0 and not state.infection_deck.discards
