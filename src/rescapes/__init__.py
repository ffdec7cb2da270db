"""Rescapés: play, learn and study survival board games."""

from rescapes.bots.base import Bot
from rescapes.bots.entrants import bot
from rescapes.coach.advice import Advice, advise, risks
from rescapes.coach.findings import Review
from rescapes.coach.review import review
from rescapes.coach.rollouts import rollout
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, BadPosition, BadRecord, IllegalMove, RescapesError
from rescapes.core.events import Event, Outcome
from rescapes.core.small_game import SmallGame
from rescapes.games import add_game, components, from_position, new_state
from rescapes.play.dealer import Dealer
from rescapes.play.game import Game, new_game
from rescapes.play.replay import load, loads
from rescapes.school.puzzles import Puzzle, puzzles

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
    "Puzzle",
    "RescapesError",
    "Review",
    "SmallGame",
    "State",
    "add_game",
    "advise",
    "bot",
    "components",
    "from_position",
    "load",
    "loads",
    "new_game",
    "new_state",
    "puzzles",
    "review",
    "risks",
    "rollout",
]
