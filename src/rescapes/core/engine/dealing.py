"""The draws that a seed stands for, and whole games played on them."""

from collections.abc import Callable
from hashlib import sha256
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from rescapes.core.engine.state import State
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import Moves

_NUMBERS: Final = [str(number).encode() for number in range(256)]


@mypyc_attr(acyclic=True)
class Shuffle:
    """One seed's luck. Each deck has its own, so that one's draws never shift another's."""

    def __init__(self, seed: int, decks: tuple[str, ...]) -> None:
        self._prefixes = [f"{seed} {deck} ".encode() for deck in decks]
        self._drawn = vec[i64]([0] * len(decks))
        self._tiles: dict[int, int] = {}

    def draw(self, state: State, number: i64) -> i64:
        """The draw awaited, from a deck that has had so many."""
        tiles = state.face_down()
        if not tiles:
            return state.pick_draw(self._luck(state.drawing, number))
        # The faces lie in order under the tiles, shuffled once and for all. Turning one over
        # takes it out of both lists, which leaves every other face under its own tile.
        own, place = self._tile(state.drawing, tiles[0]), i64(0)
        for tile in tiles:
            place += i64(self._tile(state.drawing, tile) < own)
        return state.pick_draw(place)

    def deal(self, state: State) -> None:
        """Makes every draw awaited, and counts them."""
        while (deck := state.drawing) != NONE:
            state.apply(self.draw(state, self._drawn[deck]))
            self._drawn[deck] += 1

    def _tile(self, deck: i64, tile: i64) -> i64:
        key: int = tile << 8 | deck
        luck = self._tiles.get(key)
        if luck is None:
            luck = self._tiles[key] = self._luck(deck, tile)
        return luck

    def _luck(self, deck: i64, number: i64) -> i64:
        suffix = _NUMBERS[number] if number < len(_NUMBERS) else str(number).encode()
        digest: bytes = sha256(self._prefixes[deck] + suffix).digest()
        luck: i64 = 0
        for place in range(i64(7)):
            luck = luck << 8 | digest[place]
        return luck


def below(limit: i64, random_bits: Callable[[int], int]) -> i64:
    """Uniform, by rejection."""
    bits: i64 = 1
    while limit >> bits:
        bits += 1
    while True:
        number: i64 = random_bits(bits)
        if number < limit:
            return number


def play_at_random(
    state: State, shuffle: Shuffle, random_bits: Callable[[int], int], moves: Moves, until: i64
) -> None:
    """As the `random` bot does, until the game ends or the seat `until` is awaited."""
    shuffle.deal(state)
    while state.awaited != NONE and state.awaited != until:
        moves.clear()
        state.list_moves(moves)
        state.apply(moves.items[below(moves.size, random_bits)])
        shuffle.deal(state)
