"""The pools of symbols in options and positions: by terrain, how many hexes hide each symbol."""

from collections.abc import Mapping
from typing import Any

from librt.vecs import vec
from mypy_extensions import i64

from rescapes.core.errors import Problem
from rescapes.core.text.fields import Fields
from rescapes.games.atlantis.rules.board import Board, Phase
from rescapes.games.atlantis.rules.components import (
    ANIMAL_COUNT,
    ANIMALS,
    BOAT,
    RECONSTRUCTION,
    STARTING_BOATS,
    SYMBOL_COUNT,
    SYMBOLS,
    TERRAIN_AT,
    TERRAINS,
)

_HEXES = [list(TERRAIN_AT).count(terrain) for terrain in range(len(TERRAINS))]


def say_pools(pools: vec[i64]) -> dict[str, dict[str, int]]:
    return {
        name: dict(zip(SYMBOLS.names, _pool(pools, terrain), strict=True))
        for name, terrain in TERRAINS.numbers.items()
    }


def _pool(pools: vec[i64], terrain: int) -> list[int]:
    return list(pools[terrain * SYMBOL_COUNT : (terrain + 1) * SYMBOL_COUNT])


def read_symbols(fields: Fields, house: Mapping[str, int]) -> list[int]:
    """A terrain left out keeps its usual symbols."""
    given = {
        name: symbols.get(name) for _, name, symbols in fields.entries("symbols", TERRAINS.names)
    }
    pools: dict[str, Any] = RECONSTRUCTION["symbols"] | given
    for terrain in TERRAINS.names:
        ruled = {name: house.get(f"{terrain}_{name}") for name in SYMBOLS.names}
        if changed := {name: copies for name, copies in ruled.items() if copies is not None}:
            fields.require(terrain not in given, f"symbols.{terrain}", "house")
            pools[terrain] = pools[terrain] | changed
    symbols = Fields(pools, fields.error, "symbols", fields.spellings)
    counts: list[int] = []
    for name, size in zip(TERRAINS.names, _HEXES, strict=True):
        counts += _read_pool(symbols, name, [size] * SYMBOL_COUNT, size)
    return counts


def _read_pool(fields: Fields, terrain: str, most: list[int], size: int) -> list[int]:
    """One symbol for each hex. A symbol left out is under none."""
    counts = fields.within(terrain)
    pool = [counts.number(name, 0, most[symbol], 0) for name, symbol in SYMBOLS.numbers.items()]
    counts.refuse_the_rest()
    if sum(pool) != size:
        raise fields.error(Problem.WRONG_LENGTH, field=fields.path(terrain), count=size)
    return pool


def supply(board: Board, symbol: int) -> int:
    """How many of an animal, or how many boats, a game can see."""
    at_start = len(STARTING_BOATS[board.players]) if symbol == BOAT else 0
    return at_start + sum(list(board.symbols)[symbol::SYMBOL_COUNT])


def read_hidden(board: Board, fields: Fields) -> None:
    """A terrain left out has shown the symbols that the pieces call for, then its commonest."""
    sizes = [len(board.hexes_of(terrain)) for terrain in range(len(TERRAINS))]
    if board.phase is Phase.SYMBOL:
        sizes[TERRAIN_AT[board.sinking]] += 1
    pools = [_pool(board.symbols, terrain) for terrain in range(len(TERRAINS))]
    for terrain, name, hidden in fields.entries("hidden", TERRAINS.names):
        pools[terrain] = _read_pool(hidden, name, pools[terrain], sizes[terrain])

    in_play = [len(board.animals_of(animal)) for animal in range(ANIMAL_COUNT)]
    in_play += [len(board.boats), 0]

    def is_too_many(symbol: int) -> bool:
        return in_play[symbol] + sum(pool[symbol] for pool in pools) > supply(board, symbol)

    for pool, size in zip(pools, sizes, strict=True):
        while sum(pool) > size:
            _, _, shown = max((is_too_many(s), left, s) for s, left in enumerate(pool) if left)
            pool[shown] -= 1
    board.set_hidden([left for pool in pools for left in pool])

    other = "hidden" if fields.has("hidden") else "sunk"
    fields.require(not is_too_many(BOAT), "boats", other)
    for name, animal in ANIMALS.numbers.items():
        fields.require(not is_too_many(animal), f"animals.{name}", other)
