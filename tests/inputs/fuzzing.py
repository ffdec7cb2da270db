"""Gives each parser spoilt input, which it must refuse with a documented error or read soundly."""

import copy
import json
import random
from functools import lru_cache
from pathlib import Path

import rescapes
from rescapes import games
from rescapes.core.engine.playout import Luck, play_out
from rescapes.core.primitives.moves import Moves
from rescapes.play.replay import replay
from tests.inputs.mutations import VALUES, spoil_line, spoil_position, spoil_text
from tests.invariants.playing import GAMES, audit, random_move, settings, start, walk

RECORDS = Path(__file__).parents[1] / "records"
_DRIFT = 25
_INPUTS_A_CORPUS = 5000


class Corpus:
    """The moments of a few random games, and of the records kept as tests."""

    def __init__(self, name, seed):
        self.typed = [path.read_text("utf-8") for path in sorted(RECORDS.glob(f"{name}-*"))]
        self.short_forms = [
            {"game": name, **json.loads(line.removeprefix("position"))}
            for text in self.typed
            for line in text.splitlines()
            if line.startswith("position")
        ]
        self.games = [_moments(replay(text)) for text in self.typed]
        for options in random.Random(seed).sample(settings(name), 5) * 2:
            game = rescapes.Game(start(name, options))
            game.history = [move for _, move in walk(game.state, seed + len(self.games))]
            self.games.append(_moments(game))

    def stretch(self, luck, longest):
        """Some moments in a row, each a state and the move made there."""
        moments = luck.choice(luck.choice([self.games, self.games[-10:]]))
        first = luck.randrange(len(moments))
        return moments[first : first + luck.randint(1, longest)]

    def position(self, luck):
        if luck.random() < 0.2:
            return json.loads(json.dumps(luck.choice(self.short_forms)))
        state, move = self.stretch(luck, 1)[0]
        state = state.copy()
        state.apply(move)
        return state.position()

    def record(self, luck):
        if luck.random() < 0.2:
            return luck.choice(self.typed)
        moments = self.stretch(luck, 12)
        dealer = luck.choice([None, rescapes.Dealer(7)])
        game = rescapes.Game(moments[0][0], dealer, luck.choice([[], ["Zoé", 'Li #2 "L"']]))
        for _, move in moments:
            game.apply(move)
        return game.record().text()


def _moments(game):
    state, moments = game.start.copy(), []
    for move in game.history:
        moments.append((state.copy(), move))
        state.apply(move)
    return moments


def spoilt_move(corpus, luck):
    (state, move), (_, other) = corpus.stretch(luck, 1) + corpus.stretch(luck, 1)
    if luck.random() < 0.1:
        return state, luck.choice([move ^ 1 << luck.randrange(70), luck.choice(VALUES)])
    text = state.text(luck.choice([move, other, random_move(state, luck)]))
    for _ in range(luck.randint(1, 2)):
        text = spoil_line(text, state.text(other), luck)
    return state, text


def check_move(given, _luck):
    state, text = given
    game = rescapes.Game(state)
    try:
        game.play(text)
    except rescapes.IllegalMove as error:
        _check_error(error)
        assert (game.state, game.history) == (state, [])
        return False
    [move] = game.history
    assert move in state.legal_moves() and state.parse(state.text(move)) == move
    return True


def spoilt_position(corpus, luck):
    position = corpus.position(luck)
    if luck.random() < 0.4:  # With fields left out, fewer changes contradict another.
        share = luck.random()
        position = {k: v for k, v in position.items() if k == "game" or luck.random() < share}
    other = corpus.position(luck)
    for _ in range(luck.choice([0, 0, 0, _DRIFT])):  # Far from any game, by changes that pass.
        changed = copy.deepcopy(position)
        spoil_position(changed, other, luck)
        try:
            rescapes.from_position(changed)
        except rescapes.BadPosition:
            continue
        except Exception:
            return changed
        position = changed
    for _ in range(luck.choice([1, 1, 2, 3])):
        spoil_position(position, other, luck)
    return position


def check_position(position, luck):
    try:
        state = rescapes.from_position(position)
    except rescapes.BadPosition as error:
        _check_error(error)
        assert "field" in error.arguments
        return False
    _play_on(state, luck)
    return True


def spoilt_record(corpus, luck):
    text, other = corpus.record(luck), corpus.record(luck)
    for _ in range(luck.choice([1, 1, 2, 3])):
        text = spoil_text(text, other, luck)
    return text


def check_record(text, luck):
    try:
        game = replay(text)
    except rescapes.BadRecord as error:
        _check_error(error)
        lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        assert 1 <= error.arguments["line"] <= len(lines)
        return False
    written = game.record().text().encode().decode()
    again = replay(written)
    assert (again.start, again.history, again.names) == (game.start, game.history, game.names)
    assert again.record().text() == written
    _play_on(game.state, luck)
    return True


def _check_error(error):
    assert str(error).isprintable() and len(str(error)) < 400
    json.dumps(error.arguments, ensure_ascii=False).encode()


def _play_on(state, luck):
    """The first moves are checked one by one, and the rest of the game at its end."""
    for _ in range(luck.choice([3, 3, 12, 60])):
        _check_state(state)
        if state.outcome is not None:
            return
        state.apply_and_report(
            random_move(state, luck), lambda _: games.ui(state).guide.facts(state)
        )
    play_out(state, Luck(luck.getrandbits(32)), Moves())
    _check_state(state)


def _check_state(state):
    position, moves = state.position(), state.legal_moves()
    audit(state.box.name).check_components(position)
    twin = rescapes.from_position(position)
    assert (twin, twin.to_act, twin.legal_moves()) == (state, state.to_act, moves)
    assert bool(moves) == (state.outcome is None)
    assert str(state).startswith(state.box.name)
    assert state.to_act is None or games.ui(state).guide.prompt(state)


PARSERS = {
    "moves": (spoilt_move, check_move),
    "positions": (spoilt_position, check_position),
    "records": (spoilt_record, check_record),
}


@lru_cache(len(GAMES))
def _corpus(name, seed):
    return Corpus(name, seed)


def case(parser, number):
    """An input that its number alone decides, and a check that says whether it was accepted."""
    luck, (spoilt, check) = random.Random(number), PARSERS[parser]
    given = spoilt(_corpus(GAMES[number % len(GAMES)], number // _INPUTS_A_CORPUS), luck)
    return given, lambda: check(given, luck)
