"""What can be wrong with a batch or a training run."""

from rescapes.core.errors import Cause


class Mistake(Cause):
    NO_RIVALS = "there is nobody to play against in {game}: the players are one team"
    NOT_WEIGHTS = "{file} doesn't hold weights for {game}"
