"""Bots. Each gets the state and nothing else, so none can see the future."""

from rescapes.bots.base import Bot
from rescapes.bots.uniform import RandomBot
from rescapes.core.errors import BadOptions
from rescapes.core.primitives.vocabulary import Names
from rescapes.core.text.spellings import Spellings

BOTS = Names(["random", "casual", "expert", "master"])
_IN_FRENCH = Spellings(
    {"random": ["hasard", "au hasard"], "casual": ["amateur"], "master": ["maître"]}
)


def bot_name(word: object) -> str:
    return _IN_FRENCH.name(BadOptions, "bot", BOTS.numbers, word)


def one_of_ours(known: str, seed: int | None) -> Bot:
    if known == "random":
        return RandomBot(seed)
    from rescapes.bots.planner import Planner  # NumPy is slow to import.

    return Planner(known, seed)
