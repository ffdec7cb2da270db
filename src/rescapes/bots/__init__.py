"""Bots. Each gets the state and nothing else, so none can see the future."""

from rescapes.bots.base import Bot
from rescapes.bots.uniform import RandomBot
from rescapes.core.errors import BadOptions
from rescapes.core.fields import known_name
from rescapes.core.words import Names
from rescapes.play.dealer import checked_seed

BOTS = Names(["random", "casual", "expert", "master"])


def bot(name: str, seed: int | None = None) -> Bot:
    """A bot by its name. With a seed, it repeats its choices."""
    known = known_name(BadOptions, "bot", BOTS, name)
    seed = None if seed is None else checked_seed(seed)
    if known == "random":
        return RandomBot(seed)
    from rescapes.bots.planner import Planner  # NumPy is slow to import.

    return Planner(known, seed)
