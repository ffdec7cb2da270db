"""How the game is played by touch."""

from collections.abc import Sequence
from functools import cache, partial

from rescapes.core.primitives.bits import NONE, bit, count, each
from rescapes.core.primitives.moves import first_of, pack, seat_of, second_of, verb_of
from rescapes.core.primitives.vocabulary import SEATS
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
from rescapes.games.island.rules import draws, notation, reach
from rescapes.games.island.rules.board import Phase
from rescapes.games.island.rules.components import (
    CARDS,
    LIFT_CARD,
    SANDBAGS_CARD,
    SHRINES,
    TILES,
    TREASURE_COUNT,
    TREASURES,
)
from rescapes.games.island.rules.state import IslandState
from rescapes.games.island.ui.scene import IslandFacts

_ACTIONS = (
    notation.MOVE,
    notation.SHORE_UP,
    notation.GIVE,
    notation.CAPTURE,
    notation.FLY,
    notation.NAVIGATE,
)

_card = partial(card_pick, CARDS)


def _tile(tile: int) -> list[str]:
    return [f"tile:{TILES.say(tile)}"]


def _pawns(seats: int) -> list[str]:
    return [f"pawn:{seat}" for seat in SEATS.say_all(seats)]


@cache
def _steps(seat: int) -> dict[int, int]:
    return {pack(notation.MOVE, seat, tile): tile for tile in range(len(TILES))}


class IslandGuide(Guide[IslandState]):
    borrowing = ("pawn", "pawns")

    def picks(self, state: IslandState, move: int) -> Picks:
        seat, first, second = seat_of(move), first_of(move), second_of(move)
        match verb_of(move):
            case notation.FLY:
                return [["power:fly"], _tile(first)]
            case notation.GIVE:
                return [_card(seat, second), pawn_pick(first)]
            case notation.CAPTURE:
                return [[f"treasure:{TREASURES.say(first)}"]]
            case notation.NAVIGATE:
                return [pawn_pick(first), _tile(second)]
            case notation.DISCARD:
                return [_card(seat, first)]
            case notation.SANDBAGS:
                return [_card(seat, SANDBAGS_CARD), _tile(first)]
            case notation.LIFT:
                return [_card(seat, LIFT_CARD), _pawns(second), _tile(first)]
            case notation.TAKE_OFF:
                return [["take_off"]]
        return [_tile(first)]

    def cost(self, state: IslandState, move: int) -> int:
        is_free = verb_of(move) == notation.SHORE_UP and state.second_shore_up
        return int(verb_of(move) in _ACTIONS and not is_free)

    def consent_of(self, state: IslandState, move: int) -> list[int]:
        """A gift is welcome, unless it forces a discard."""
        if (
            verb_of(move) == notation.GIVE
            and count(state.hands[first_of(move)]) >= state.rules.hand_limit
        ):
            return [first_of(move)]
        return super().consent_of(state, move)

    def is_precious(self, state: IslandState, move: int) -> bool:
        if verb_of(move) == notation.DISCARD:
            return first_of(move) >= TREASURE_COUNT
        return verb_of(move) in (notation.SANDBAGS, notation.LIFT)

    def shortcuts(self, state: IslandState) -> list[Shortcut]:
        seat, legal = state.active, state.legal_moves()
        routes = [
            ("walk", there.pawns[seat], steps)
            for there, steps in walks(state, state.pawns[seat], _steps(seat))
        ]
        routes += [
            ("fly", first_of(move), [move])
            for move in legal
            if verb_of(move) == notation.FLY
            and pack(notation.MOVE, seat, first_of(move)) not in legal
        ]
        return [
            Shortcut(verb, {"tile": TILES.say(tile)}, [_tile(tile)], steps, len(steps))
            for verb, tile, steps in routes
        ]

    def meant(self, state: IslandState, picks: Sequence[str]) -> str | None:
        seat = SEATS.say(state.awaited)
        tile, pawns = " ".join(named(picks, "tile")), " ".join(named(picks, "pawn"))
        for treasure in named(picks, "treasure"):
            return f"{seat} capture {treasure}"
        for pick in named(picks, "card"):
            holder, _, card = pick.partition(":")
            if card == "sandbags" and not pawns:
                likely = TILES.say_all(state.flooded or state.standing())[0]
                return f"{holder} sandbags {tile or likely}"
            if card == "helicopter_lift":
                lift = f"{holder} lift {tile or 'fools_landing'} {pawns}"
                return lift if tile or pawns else None
            return f"{holder} give {pawns or SEATS.say(self._beside(state, holder))} {card}"
        if "take_off" in picks:
            holders = state.holders(LIFT_CARD)
            return f"{SEATS.say(state.first_from_active(holders)) if holders else seat} take_off"
        if "power:fly" in picks:
            return f"{seat} fly {tile or TILES.say(state.pawns[state.awaited])}"
        if pawns:
            return f"{seat} navigate {pawns} {tile or 'fools_landing'}"
        return f"{seat} {'swim' if state.swimmers() else 'move'} {tile}"

    def _beside(self, state: IslandState, holder: str) -> int:
        return state.seat_after(SEATS.numbers.get(holder, 0))

    def prompt(self, state: IslandState) -> Prompt:
        seat = SEATS.say(state.awaited)
        if stranded := reach.stranded(state):
            return Prompt("rescue", {"seat": seat, "pawns": SEATS.say_all(stranded)})
        if state.ready_to_take_off() and (holders := state.holders(LIFT_CARD)):
            return Prompt("take_off", {"seat": SEATS.say(state.first_from_active(holders))})
        if state.swimmers():
            return Prompt("swim", {"seat": seat})
        if state.over_the_limit() != NONE:
            return Prompt("discard", {"seat": seat})
        if state.at_window:
            return Prompt("window", {"seat": seat})
        code = "shore_up_again" if state.second_shore_up else "act"
        return Prompt(code, {"seat": seat, "actions": state.actions})

    def facts(self, state: IslandState) -> IslandFacts:
        standing = each(state.standing()) if state.outcome is None else []
        return {
            "rows": state.layout.rows,
            "flood_cards": state.flood_cards(),
            "critical": [
                TILES.say(t) for t in standing if draws.lost_with(state, state.sunk | bit(t))
            ],
            "swimmers": SEATS.say_all(state.swimmers()) if state.turn else [],
            "lost_treasures": [
                TREASURES.say(treasure)
                for treasure in range(TREASURE_COUNT)
                if draws.lost_with(state, state.sunk & SHRINES[treasure])
            ],
        }

    def deck_is_stacked(self, state: IslandState) -> bool:
        # Asked once, before the first flood card, when both treasure cards are known.
        is_first = state.phase is Phase.FLOOD and state.draws == state.flood_cards()
        deck = state.flood_deck
        return is_first and not deck.discards and len(deck.layers()) > 1
