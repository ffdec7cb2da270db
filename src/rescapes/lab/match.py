"""Plays one game of a batch, and tells of it in a row."""

import hashlib
import operator
import random
import time
import traceback
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from rescapes.bots.bot_files import one_line
from rescapes.bots.entrants import Chooser, own_seed
from rescapes.core.box import Box
from rescapes.core.engine.dealing import Shuffle, play_at_random
from rescapes.core.engine.state import State
from rescapes.core.engine.team import Team
from rescapes.core.errors import IllegalMove, quote
from rescapes.core.limits import MAX_NAME
from rescapes.core.primitives.bits import NONE
from rescapes.core.primitives.moves import Moves, seat_of
from rescapes.core.primitives.vocabulary import SEATS
from rescapes.core.queries import win_share
from rescapes.lab.batch import ALL, LOST, WON, Batch, Match
from rescapes.lab.measured_seat import with_seat
from rescapes.play.dealer import Dealer
from rescapes.play.game import Game

Row = dict[str, Any]

ERROR = "error"


def play_some(batch: Batch, indices: Iterable[int]) -> list[Row]:
    return [_play(batch, index) for index in indices]


def is_kept(batch: Batch, row: Row) -> bool:
    return bool(batch.keep & {ALL, WON if row["win"] else LOST, row["reason"], row["number"]})


def planned_row(batch: Batch, index: int) -> Row:
    """The columns that are known before the game is played."""
    match, box = batch[index], batch.box
    return {
        "batch": batch.mark,
        "row": index,
        "game": batch.game,
        "number": match.number,
        "seed": _seed(batch, match, "deal"),
        "setting": match.setting,
        **{name: _cell(box, match.options, name) for name in batch.options},
        **({"roles": None} if box.roles else {}),  # Until they are dealt.
        "bot": match.lineup[0].name,
        "seats": ",".join(match.lineup[place].name for place in _places(match)),
        "seat": None if box.cooperative else SEATS.say(match.first_seat),
    }


def _cell(box: Box[Any], options: Mapping[str, Any], name: str) -> Any:
    if name == "house":
        return (
            " ".join(f"{rule}={number}" for rule, number in options.get(name, {}).items()) or None
        )
    return options.get(name, box.options.get(name, [None])[0])


def _places(match: Match) -> list[int]:
    """Seat by seat, its bot's place in the lineup."""
    players, last = match.options["players"], len(match.lineup) - 1
    return [min((seat - match.first_seat) % players, last) for seat in range(players)]


def _play(batch: Batch, index: int) -> Row:
    match, row = batch[index], planned_row(batch, index)
    if (
        len(match.lineup) == 1
        and match.lineup[0].is_random
        and not (batch.keep or batch.timed or batch.luck)
    ):
        # The same game as below, with no history kept and no Python between its moves.
        state, bits = (
            batch.start(match).copy(),
            random.Random(_seed(batch, match, "bot")).getrandbits,
        )
        play_at_random(
            state, Shuffle(row["seed"], state.box.notation.decks.names), bits, Moves(), NONE
        )
        return row | _ending(state, match, None) | {"error": None, "record": None}
    # Among rivals, a record must tell which bot sat where.
    has_rivals = bool(row["seat"]) and len(match.lineup) > 1
    names = [quote(match.lineup[place].name)[:MAX_NAME] for place in _places(match) if has_rivals]
    game = Game(batch.start(match), Dealer(row["seed"]), names)
    game.deal()
    bots = _Bots(batch, match, game)
    error = notes = None
    try:
        bots.play()
    except (Exception, SystemExit) as fault:
        error, notes = bots.blame(fault)
    row |= _ending(game.state, match, error) | (bots.times() if batch.timed else {})
    if batch.luck:
        from rescapes.coach.luck import luck_of  # NumPy is slow to import.

        row["luck"] = None if error else luck_of(game, _seed(batch, match, "luck"))
    row |= {"error": error, "record": None}
    if error or is_kept(batch, row):
        record = game.record().text() + (notes or "")
        row["record"] = with_seat(record, row["seat"]) if has_rivals else record
    return row


def _ending(state: State, match: Match, error: str | None) -> Row:
    winners = state.outcome.winners if state.outcome else ()
    roles = state.roles if isinstance(state, Team) else None
    return {
        **({} if roles is None else {"roles": " ".join([state.box.roles[role] for role in roles])}),
        "win": None if error else win_share(state, match.first_seat),
        "winners": " ".join(map(SEATS.say, winners)),
        "reason": state.outcome.reason if state.outcome else ERROR,
        "turns": state.turn,
    }


class _Bots:
    """A bot is known by its place in the lineup."""

    def __init__(self, batch: Batch, match: Match, game: Game) -> None:
        self._batch, self._match, self._game = batch, match, game
        players, last = game.state.players, len(match.lineup) - 1
        self.places = _places(match)
        self._seats = [
            [seat for seat in range(players) if self.places[seat] == place] if last else None
            for place in range(last + 1)
        ]
        self._choosers: list[Chooser] = []
        self._times: defaultdict[int, float] = defaultdict(float)
        self._asked = 0

    def play(self) -> None:
        if not any(each.is_own for each in self._match.lineup):
            return self._play()
        from rescapes.lab.generators import Generators  # NumPy is slow to import.

        with Generators(self._seed_of(0)).in_use():
            return self._play()

    def _play(self) -> None:
        game, lineup = self._game, self._match.lineup
        for self._asked, each in enumerate(lineup):
            self._choosers.append(each.start(self._batch.game, self._seed_of(self._asked)))
        is_mixed_team = len(lineup) > 1 and game.state.box.cooperative
        while game.outcome is None:
            awaited = self.places[game.state.awaited]
            move = self._out_of_turn(awaited) if is_mixed_team else None
            game.apply(self._checked(self._ask(awaited)) if move is None else move)
            game.deal()

    def _out_of_turn(self, awaited: int) -> int | None:
        """A card that another bot wants to play first."""
        holders = {self.places[seat_of(move)] for move in self._game.state.legal_moves()}
        for place in sorted(holders - {awaited}):
            if (answer := self._ask(place)) is not None:
                move = self._checked(answer)
                if self.places[seat_of(move)] == place:
                    return move
        return None

    def _ask(self, place: int) -> Any:
        self._asked, state = place, self._game.state
        if place or not self._batch.timed:
            return self._choosers[place](state, self._seats[place], ())
        began = time.process_time()
        answer = self._choosers[place](state, self._seats[place], ())
        # Set-up has no turns: each of its decisions counts as one.
        self._times[state.turn or -len(self._game.history)] += time.process_time() - began
        return answer

    def _checked(self, answer: Any) -> int:
        try:
            return self._game.check(answer)
        except IllegalMove as refusal:
            raise _Foul(f"played {self._said(answer)}: {refusal}") from None

    def _said(self, answer: Any) -> str:
        with suppress(IllegalMove, TypeError):
            answer = self._game.state.text(operator.index(answer))
        return f"'{quote(answer)}'"

    def blame(self, fault: BaseException) -> tuple[str, str]:
        """One line, and the comments that end the record."""
        culprit, seed = self._match.lineup[self._asked], self._seed_of(self._asked)
        name, seed = culprit.name, own_seed(seed) if culprit.is_own else seed
        is_foul = isinstance(fault, _Foul)
        error = f"{name} {fault}" if is_foul else f"{name} raised {one_line(fault)}"
        trace = "" if is_foul else "".join(traceback.format_exception(fault))
        place = f"Here, in game {self._match.number}, with the bot's seed {seed}"
        lines = f"{place}: {error}\n{trace}".splitlines()
        return error, "".join(["\n", *(f"# {line}\n" for line in lines)])

    def times(self) -> dict[str, float]:
        spent = self._times.values()
        mean = sum(spent) / max(len(spent), 1)
        return {"bot_turns": len(spent), "seconds_a_turn": mean, "slowest_turn": max([0, *spent])}

    def _seed_of(self, place: int) -> int:
        return _seed(self._batch, self._match, "against" * place or "bot")


class _Foul(Exception):
    """An illegal move, as against an `IllegalMove` raised within the bot."""


def _seed(batch: Batch, match: Match, use: str) -> int:
    """A batch's games depend on its seed and their numbers alone."""
    digest = hashlib.sha256(f"{batch.seed} {match.number} {use}".encode()).digest()
    return int.from_bytes(digest[:8], "big")
