"""Bots. Each gets the state and nothing else, so none can see the future."""

from rescapes.bots.base import Bot
from rescapes.bots.uniform import RandomBot
from rescapes.core.errors import BadOptions
from rescapes.core.primitives.vocabulary import Names
from rescapes.core.text.spellings import Spellings
from rescapes.play.dealer import checked_seed

BOTS = Names(["random", "casual", "expert", "master"])
_IN_FRENCH = Spellings(
    {"random": ["hasard", "au hasard"], "casual": ["amateur"], "master": ["maître"]}
)


def bot_name(word: object) -> str:
    return _IN_FRENCH.name(BadOptions, "bot", BOTS.numbers, word)


def bot(name: str, seed: int | None = None) -> Bot:
    """A bot by its name. With a seed, it repeats its choices."""
    known = bot_name(name)
    seed = None if seed is None else checked_seed(seed)
    if known == "random":
        return RandomBot(seed)
    from rescapes.bots.planner import Planner  # NumPy is slow to import.

    return Planner(known, seed)
