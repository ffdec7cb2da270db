"""The bots that a server offers seats to: ours, and any that its owner brings."""

from collections.abc import Iterable

from rescapes.bots import BOTS
from rescapes.bots.entrants import Entrant, entrant
from rescapes.bots.errors import BotMistake
from rescapes.core.errors import BadOptions
from rescapes.core.primitives.vocabulary import Names
from rescapes.core.text.fields import known_name
from rescapes.table.model import HUMAN, OPEN


class BotCatalogue:
    """A bot brought is known by its class, in lower case, or weights by their file."""

    def __init__(self, brought: Iterable[str] = ()) -> None:
        self.brought: dict[str, Entrant] = {}
        for each in map(entrant, brought):
            if each.name in BOTS.names:
                continue
            file, _, kind = each.name.lower().rpartition(":")
            name = kind if each.is_own else file
            if name in (HUMAN, OPEN, *self.names):
                raise BadOptions(BotMistake.BOT_NAME_TAKEN, bot=name)
            self.brought[name] = each

    @property
    def names(self) -> list[str]:
        return [*BOTS.names, *self.brought]

    def kind_named(self, word: str) -> str:
        kinds = Names([HUMAN, OPEN, *self.names])
        return known_name(BadOptions, "seats", kinds, word)
