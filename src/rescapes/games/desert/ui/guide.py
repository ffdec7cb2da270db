"""How the game is played by touch."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial

from rescapes.core.errors import Argument
from rescapes.core.primitives.bits import NONE, count, each, has
from rescapes.core.primitives.moves import first_of, pack, seat_of, second_of, verb_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.queries import after, is_lost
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
from rescapes.games.desert.rules import notation, reach
from rescapes.games.desert.rules.board import Phase
from rescapes.games.desert.rules.components import (
    ALL_PARTS,
    EQUIPMENT,
    LAUNCH_PAD,
    NAVIGATOR,
    PARTS,
    STORM_CARDS,
    STORM_DECK,
)
from rescapes.games.desert.rules.grid import CELLS
from rescapes.games.desert.rules.state import DesertState
from rescapes.games.desert.ui.scene import Clue, DesertFacts

_AIMED = (notation.BLAST, notation.FLY, notation.PEEK)
_AIMED_CARDS = [notation.VERBS[verb].code for verb in _AIMED]

_card = partial(card_pick, EQUIPMENT)


def _tile(cell: int) -> list[str]:
    return [f"tile:{CELLS.say(cell)}"]


def _storm_card(card: int) -> list[str]:
    return [f"storm_card:{STORM_CARDS.names.say(card)}"]


def _losses(state: DesertState) -> list[bool]:
    """For each storm card that may be resolved next, whether it loses."""
    if state.phase is not Phase.STORM or state.drawing != STORM_DECK:
        return []
    return [is_lost(after(state, move)) for move in state.legal_moves()]


@cache
def _steps(seat: int, pawn: int, rider: int) -> dict[int, int]:
    cells = range(len(CELLS))
    if pawn == seat:
        return {pack(notation.MOVE, seat, cell, rider + 1): cell for cell in cells}
    return {pack(notation.NAVIGATE, seat, pawn, cell, rider + 1): cell for cell in cells}


class DesertGuide(Guide[DesertState]):
    borrowing = ("pawn", "passenger")

    def picks(self, state: DesertState, move: int) -> Picks:
        """A passenger and an amount of water are not touched: the menu at the spot asks."""
        verb, seat, first, second = verb_of(move), seat_of(move), first_of(move), second_of(move)
        match verb:
            case notation.MOVE | notation.DIG:
                return [_tile(first)]
            case notation.EXCAVATE:
                return [_tile(state.pawns[seat])]
            case notation.TAKE:
                return [[f"part:{PARTS.say(first)}"]]
            case notation.NAVIGATE:
                return [pawn_pick(first), _tile(second)]
            case notation.SPARE | notation.LOOK | notation.REFILL:
                return [[f"power:{notation.VERBS[verb].code}"]]
            case notation.BOTTOM:
                return [["bottom"], _storm_card(first)]
            case notation.PLACE:
                return [_storm_card(first)]
            case notation.GIVE_WATER:
                return [[f"canteen:{SEATS.say(seat)}"], pawn_pick(first)]
            case notation.GIVE:
                return [_card(seat, second), pawn_pick(first)]
        card = _card(seat, notation.CARD_PLAYED[verb])
        return [card, _tile(first)] if verb in _AIMED else [card]

    def cost(self, state: DesertState, move: int) -> int:
        is_paid_for = verb_of(move) == notation.NAVIGATE and first_of(move) == state.guided
        return int(has(notation.ACTIONS, verb_of(move)) and not is_paid_for)

    def is_precious(self, state: DesertState, move: int) -> bool:
        return has(notation.PLAYING_A_CARD, verb_of(move))

    def is_fatal(self, state: DesertState, move: int) -> bool:
        """No move loses by itself, but one may let in a storm card that is sure to."""
        following = after(state, move)
        losses = _losses(following)
        return is_lost(following) or (bool(losses) and all(losses))

    def next_draw_could_lose(self, state: DesertState) -> bool:
        return any(_losses(state))

    def shortcuts(self, state: DesertState) -> list[Shortcut]:
        if state.phase is not Phase.ACTIONS:
            return []
        navigates = state.roles[state.active] == NAVIGATOR
        return [
            shortcut
            for pawn in (range(state.players) if navigates else [state.active])
            for rider in [NONE, *each(reach.passengers(state, pawn))]
            for shortcut in self._paths(state, pawn, rider)
        ]

    def _paths(self, state: DesertState, pawn: int, rider: int) -> Iterator[Shortcut]:
        """The shortest way to each far cell, with the same passenger all along."""
        seat = state.active
        arguments: dict[str, Argument] = {} if rider == NONE else {"passenger": SEATS.say(rider)}
        if pawn == seat:
            verb, picks = "walk", []
        else:
            verb, picks = "navigate", [pawn_pick(pawn)]
            arguments["pawn"] = SEATS.say(pawn)
        for there, path in walks(state, state.pawns[pawn], _steps(seat, pawn, rider)):
            cell, cost = there.pawns[pawn], state.actions - there.actions
            yield Shortcut(
                verb, {**arguments, "cell": CELLS.say(cell)}, [*picks, _tile(cell)], path, cost
            )

    def meant(self, state: DesertState, picks: Sequence[str]) -> str | None:
        seat, here = SEATS.say(state.active), CELLS.say(state.pawns[state.active])
        cell, pawn = " ".join(named(picks, "tile")), " ".join(named(picks, "pawn"))
        for part in named(picks, "part"):
            return f"{seat} take {part}"
        for power in named(picks, "power"):
            return f"{seat} {power}"
        if "bottom" in picks or named(picks, "storm_card"):
            cards = named(picks, "storm_card") or STORM_CARDS.say(
                state.looked or state.rules.storm_cards
            )
            return f"{seat} {'bottom' if 'bottom' in picks else 'place'} {cards[0]}"
        for giver in named(picks, "canteen"):
            return f"{giver} give_water {pawn or self._mate(state, giver)} 1"
        for pick in named(picks, "card"):
            holder, _, card = pick.partition(":")
            if pawn:
                return f"{holder} give {pawn} {card}"
            return f"{holder} {card} {(cell or here) if card in _AIMED_CARDS else ''}"
        if pawn:
            return f"{seat} navigate {pawn} {cell or here}"
        return f"{seat} excavate" if cell == here else f"{seat} move {cell}"

    def _mate(self, state: DesertState, giver: str) -> str:
        """Someone on the giver's tile, if there is anyone."""
        seat = SEATS.numbers.get(giver, 0) % state.players
        return SEATS.say([*each(reach.companions(state, seat)), state.seat_after(seat)][0])

    def prompt(self, state: DesertState) -> Prompt:
        seat: dict[str, Argument] = {"seat": SEATS.say(state.active)}
        if state.at_window:
            return Prompt("window", seat)
        if state.phase is Phase.BOTTOM:
            return Prompt("bottom_or_place", seat)
        if state.phase is Phase.ORDER:
            return Prompt("place", {**seat, "place": len(state.placed) + 1})
        acting = {**seat, "actions": state.actions}
        if state.steps:
            pawn = SEATS.say(state.guided)
            return Prompt("navigate_again", {**acting, "pawn": pawn, "steps": state.steps})
        if state.actions and state.is_buried(state.active):
            return Prompt("dig_out", acting)
        if state.actions and state.taken == ALL_PARTS:
            is_found = state.cell_showing(LAUNCH_PAD) != NONE
            return Prompt("reach_launch_pad" if is_found else "find_launch_pad", acting)
        return Prompt("act", acting)

    def facts(self, state: DesertState) -> DesertFacts:
        seats = [seat for seat, cell in enumerate(state.pawns) if cell != NONE]
        safe = [seat for seat in seats if state.is_in_tunnel(seat) or state.is_shielded(seat)]
        roles = [(seat, role) for seat, role in enumerate(state.roles) if role != NONE]
        layers = state.storm_deck.say_layers()
        left = Counter(card for layer in layers for card in layer)
        is_acting = Phase.ACTIONS <= state.phase < Phase.STORM
        return {
            "blocked": CELLS.say_all(state.blocked),
            "buried": [SEATS.say(seat) for seat in seats if state.is_buried(seat)],
            "sheltered": [SEATS.say(seat) for seat in safe],
            "parched": [SEATS.say(s) for s in seats if s not in safe and not state.water[s]],
            "canteens": {SEATS.say(seat): state.rules.canteens[role] for seat, role in roles},
            "clues": {name: self._lines(state, part) for name, part in PARTS.numbers.items()},
            "sand_left": state.sand_left,
            "storm_level": state.storm_level(),
            "storm_due": state.storm_level() - state.spared if is_acting else state.draws,
            "storm_left": {card: left[card] for card in STORM_CARDS.names.names},
            "storm_known": self._known_on_top(state),
        }

    def _lines(self, state: DesertState, part: int) -> Clue:
        """The row and column that a part's clues point along, until it appears."""
        if has(state.taken, part) or state.parts[part] != NONE:
            return {"row": None, "column": None}
        in_row, in_column = state.clues(part)
        return {
            "row": None if in_row == NONE else CELLS.say(in_row)[0],
            "column": None if in_column == NONE else CELLS.say(in_column)[1],
        }

    def _known_on_top(self, state: DesertState) -> list[str]:
        known: list[str] = []
        for layer in state.storm_deck.layers():
            if count(STORM_CARDS.kinds(layer)) > 1:
                break
            known += STORM_CARDS.say(layer)
        return known
