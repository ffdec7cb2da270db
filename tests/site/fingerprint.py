"""Prints what the engine makes of stored records and seeded games, natively or in Pyodide."""

import json
import sys
import tarfile
from pathlib import Path

if archives := sys.argv[1:]:
    for archive in archives:
        with tarfile.open(archive) as files:
            files.extractall("/tmp/site", filter="data")
    sys.path.insert(0, "/tmp/site")

import rescapes
from rescapes import games
from rescapes.bots.config import config_for
from rescapes.bots.search.heuristics import hash_combine
from rescapes.core.build import COMPILED
from rescapes.core.engine.playout import Luck, play_out
from rescapes.core.primitives import bits
from rescapes.core.primitives.moves import Moves


def seeded_game(name, seed):
    """Every list of packed moves, and every hash that the bots would make."""
    counts = games.box(name).players
    game = rescapes.new_game(name, seed=2**100 + seed, players=counts[seed % len(counts)])
    bot, heuristics, seen = rescapes.bot("random", seed), config_for(name).heuristics(), []
    while game.outcome is None and len(seen) < 200:
        heuristics.begin_search(game.state)
        seen.append([game.state.legal_moves(), heuristics.hash(game.state)])
        game.play(bot.choose(game.state))
    state = rescapes.new_state(name)
    return [seen, game.record().text(), play_out(state, Luck(seed), Moves()), state.position()]


WIDE = [1 << place | 1 << 61 for place in range(61)]
found = {
    "is_compiled": COMPILED,
    "word": sys.maxsize.bit_length() + 1,
    "bits": [[bits.count(n), bits.lowest(n), bits.each(n), hash_combine(n >> 1, n)] for n in WIDE],
    "records": {
        path.as_posix(): [(game := rescapes.load(path)).state.position(), game.state.legal_moves()]
        for path in sorted(Path("tests").rglob("*.rescapes"))
    },
    "games": {f"{name} {n}": seeded_game(name, n) for name in games.GAMES.names for n in range(4)},
}
print(json.dumps(found))
