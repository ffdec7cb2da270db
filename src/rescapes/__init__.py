"""Rescapés: play, learn and study survival board games."""

from rescapes.bots import bot
from rescapes.bots.base import Bot
from rescapes.coach.advice import Advice, advise, risks
from rescapes.coach.review import Review, review
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, BadPosition, BadRecord, IllegalMove, RescapesError
from rescapes.core.events import Event, Outcome
from rescapes.games import components, from_position, new_state
from rescapes.play.dealer import Dealer
from rescapes.play.game import Game, new_game
from rescapes.play.replay import load

__all__ = [
    "Advice",
    "BadOptions",
    "BadPosition",
    "BadRecord",
    "Bot",
    "Dealer",
    "Event",
    "Game",
    "IllegalMove",
    "Outcome",
    "RescapesError",
    "Review",
    "State",
    "advise",
    "bot",
    "components",
    "from_position",
    "load",
    "new_game",
    "new_state",
    "review",
    "risks",
]
