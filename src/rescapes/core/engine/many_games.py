"""Many games stepped in one call, for a vector environment."""

from collections.abc import Callable

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr, u8

from rescapes.core.engine.dealing import Shuffle
from rescapes.core.engine.encoding import Encoding
from rescapes.core.engine.observation import View
from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import Moves


@mypyc_attr(acyclic=True)
class Slot:
    """One game, with its legal moves and the action of each."""

    def __init__(self, state: State, shuffle: Shuffle) -> None:
        self.state = state
        self.shuffle = shuffle
        self.moves = Moves()
        self.actions = Moves()
        self.chosen: i64 = NONE


class ManyGames:
    def __init__(self, start: State, encoding: Encoding, games: i64, size: i64) -> None:
        self._start, self._encoding, self._size = start, encoding, size
        self._decks = start.box.notation.decks.names
        self._is_team: bool = start.box.cooperative
        self.slots = [Slot(start, Shuffle(0, self._decks)) for _ in range(int(games))]
        self.view = View(0, start.players, 0)
        self._no_counts = vec[i16]([0] * (games * size))
        self._no_masks = vec[u8]([0] * (games * encoding.actions))
        # Among rivals, it plays the other seats of a game until `p1` is awaited.
        self.rivals: Callable[[int], None] | None = None

    def deal(self, game: i64, seed: int) -> None:
        slot = self.slots[game]
        slot.state, slot.shuffle = self._start.copy(), Shuffle(seed, self._decks)
        self._carry_on(game, slot)

    def first_illegal(self, chosen: list[int]) -> i64:
        """The first game in progress whose action isn't legal, or `NONE`. Nothing is played."""
        for game in range(len(self.slots)):
            slot = self.slots[game]
            wanted: i64 = chosen[game]
            actions, place = slot.actions.items, slot.actions.size - 1
            while place >= 0 and actions[place] != wanted:
                place -= 1
            if place >= 0:
                slot.chosen = slot.moves.items[place]
            elif slot.actions.size:
                return game
            else:
                slot.chosen = NONE
        return NONE

    def play(self) -> list[int]:
        """The actions just checked. Returns the games that they end."""
        ended: list[int] = []
        for game in range(len(self.slots)):
            slot = self.slots[game]
            if slot.chosen != NONE:
                slot.state.apply(slot.chosen)
                self._carry_on(game, slot)
                if slot.state.outcome is not None:
                    ended.append(game)
        return ended

    def observe(self, with_counts: bool) -> tuple[vec[i16], vec[u8]]:
        """Every game's counts and mask, row after row."""
        encoding, view, masks = self._encoding, self.view, self._no_masks[:]
        view.cells = self._no_counts[:]
        for game in range(len(self.slots)):
            slot = self.slots[game]
            state, moves, actions = slot.state, slot.moves, slot.actions
            if with_counts:
                view.begin(game * self._size, self.observer(state))
                encoding.observe(state, view)
            moves.clear()
            actions.clear()
            if state.awaited != NONE:
                state.list_moves(moves)
            first = game * encoding.actions
            for place in range(moves.size):
                action = encoding.action(state, moves.items[place])
                actions.add(action)
                masks[first + action] = 1
        return view.cells, masks

    def observer(self, state: State) -> i64:
        if not self._is_team:
            return 0
        if state.awaited == NONE:
            return state.active
        return state.awaited

    def _carry_on(self, game: i64, slot: Slot) -> None:
        slot.shuffle.deal(slot.state)
        rivals = self.rivals
        if rivals is not None and slot.state.awaited > 0:
            rivals(game)
