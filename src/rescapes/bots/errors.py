"""What can be wrong with a bot or with weights that a user brings."""

from rescapes.core.errors import Cause


class BotMistake(Cause):
    BAD_PARAMETERS = (
        "'{bot}' can't be read: give literal parameters by name, as in Search(games=200)"
    )
    NO_NETWORK_YET = "{game} has no trained bot, which the coach, training and parameters need"
    NOT_WEIGHTS = "{file} doesn't hold weights for {game}"
    NO_NETWORK = "{bot} plays {game} with no network, so it can't use {file}: try {file}:expert"
    NOT_A_BOT = "{bot} is not a bot: it needs a method 'choose(self, state)'"
    NO_CLASS_GIVEN = "say which class of {file} is the bot, as in {file}:MyBot"
    BOT_NOT_LOADED = "{bot} can't be loaded: {error}"
    BOT_NAME_TAKEN = "the table already has a seat named '{bot}': rename the class"
