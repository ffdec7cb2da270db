"""Plays a few random games of a `SmallGame` as it is added, to name its author's mistakes early."""

import random
from dataclasses import fields
from itertools import chain

from rescapes.core.errors import BadOptions, Cause
from rescapes.core.small_game import SmallGame

_GAMES = 12
_LONGEST = 20_000  # In moves and draws.


class Flaw(Cause):
    NO_DATACLASS = "write @dataclass above the class {name}"
    NOT_A_WORD = (
        "the words of verbs, decks and reasons must be text in small letters, unlike {word}"
    )
    NOT_A_FIELD = "{name} is set, but is not one of the dataclass's fields"
    NO_MOVES = "moves() gave no move on turn {turn}, although the game isn't over"
    NOT_DECLARED = "{source} gave '{word}', which doesn't fit {table}"
    OWN_LUCK = "'{word}' had two different results: leave chance to a deck, and don't use random"
    ENDLESS = "a game of random moves had not ended after {count:# move|# moves} and draws"


def try_out(rules: type[SmallGame]) -> None:
    if "__dataclass_fields__" not in vars(rules):
        raise BadOptions(Flaw.NO_DATACLASS, name=rules.__name__)
    slots = chain(*rules.verbs.values(), rules.decks.values())
    for word in chain(rules.verbs, rules.decks, rules.reasons, *slots):
        if not isinstance(word, str) or word.split() != [word.lower()]:
            raise BadOptions(Flaw.NOT_A_WORD, word=repr(word))
    luck = random.Random(0)
    for _ in range(_GAMES):
        options = {name: luck.choice(values) for name, values in rules.options.items()}
        game = rules(players=luck.choice(rules.seats), **options)  # type: ignore[arg-type]
        game.set_up()
        _play(game, luck)


def _play(game: SmallGame, luck: random.Random) -> None:
    declared = {field.name for field in fields(game)}
    for _ in range(_LONGEST):
        if undeclared := vars(game).keys() - declared:
            raise BadOptions(Flaw.NOT_A_FIELD, name=min(undeclared))
        if game.outcome is not None:
            return _require(
                game.outcome in game.reasons, "win() or lose()", game.outcome, "reasons"
            )
        word, twin = luck.choice(_choices(game)), game.copy()
        for each in game, twin:
            if deck := each.drawing:
                each.drawing = None
                each.draw(deck, word)
            else:
                each.play(*word.split())
        if game != twin:
            raise BadOptions(Flaw.OWN_LUCK, word=word)
    raise BadOptions(Flaw.ENDLESS, count=_LONGEST)


def _choices(game: SmallGame) -> list[str]:
    if deck := game.drawing:
        _require(deck in game.decks, "drawing", deck, "decks")
        cards = game.pile(deck)
        for card in cards or ["nothing"]:
            _require(card in game.decks[deck], "pile()", card, "decks")
        return cards
    if not (moves := game.moves()):
        raise BadOptions(Flaw.NO_MOVES, turn=game.turn)
    for move in moves:
        verb, *words = move.split()
        slots = game.verbs.get(verb, [])
        fits = verb in (*game.verbs, "end", "continue") and len(slots) == len(words)
        fits = fits and all(word in slot for word, slot in zip(words, slots, strict=True))
        _require(fits, "moves()", move, "verbs")
    return moves


def _require(holds: bool, source: str, word: str, table: str) -> None:
    if not holds:
        raise BadOptions(Flaw.NOT_DECLARED, source=source, word=str(word), table=table)
