"""For a game with no bot of its own: Monte Carlo tree search, which needs only the rules."""

import math
import random

from rescapes.core.engine.playout import Luck, play_out
from rescapes.core.engine.state import State
from rescapes.core.primitives.moves import Moves
from rescapes.core.queries import win_share

# By level, the games imagined for each decision.
PLAYOUTS = {"casual": 60, "expert": 600, "master": 3000}
_CURIOSITY = 0.7


class _Node:
    """A sequence of moves and draws from the root."""

    def __init__(self) -> None:
        self.visits, self.wins = 0, 0.0  # For the seat that chose its last move.
        self.children: dict[int, _Node] = {}


def best_move(root: State, moves: list[int], level: str, luck: random.Random) -> int:
    tree = _Node()
    for _ in range(PLAYOUTS[level] if len(moves) > 1 else 1):
        _explore(root.copy(), tree, moves, luck)
    return max(tree.children, key=lambda move: tree.children[move].visits)


def _explore(state: State, node: _Node, first_moves: list[int], luck: random.Random) -> None:
    path: list[tuple[_Node, int | None]] = [(node, None)]
    while state.outcome is None and (node.visits or len(path) == 1):
        if state.is_chance:
            move = state.pick_draw(luck.getrandbits(56))
        else:
            move = _promising(node, first_moves if len(path) == 1 else state.legal_moves(), luck)
        node = node.children.setdefault(move, _Node())
        path.append((node, state.to_act))
        state.apply(move)
    play_out(state, Luck(luck.getrandbits(30)), Moves())
    for node, seat in path:
        node.visits += 1
        node.wins += 0 if seat is None else win_share(state, seat)


def _promising(node: _Node, moves: list[int], luck: random.Random) -> int:
    if untried := [move for move in moves if move not in node.children]:
        return luck.choice(untried)

    def bound(move: int) -> float:
        child = node.children[move]
        return child.wins / child.visits + _CURIOSITY * math.sqrt(
            math.log(node.visits) / child.visits
        )

    return max(moves, key=bound)
