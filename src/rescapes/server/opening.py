"""Makes a new table."""

import secrets
from datetime import UTC, datetime

from rescapes import games
from rescapes.coach.deals import was_dealt
from rescapes.core.errors import BadOptions, Problem
from rescapes.core.events import Event
from rescapes.core.fields import Fields
from rescapes.play.dealer import Dealer
from rescapes.play.game import Game
from rescapes.play.record import checked_names
from rescapes.play.replay import replay
from rescapes.server import referee
from rescapes.server.errors import Refused, Trouble
from rescapes.server.film import Film
from rescapes.server.limits import MAX_NESTING
from rescapes.server.roster import Roster
from rescapes.server.schemas import Message, NewTable
from rescapes.server.table import (
    FOUNDER,
    HUMAN,
    OPEN,
    Chair,
    People,
    Person,
    Progress,
    Setting,
    Step,
    Table,
    hash_token,
    new_token,
)


def open_table(request: NewTable, roster: Roster) -> tuple[Table, Step, str]:
    """The table, its set-up, and the host's token."""
    _check_nesting(request.options, MAX_NESTING - 1)
    asked = Fields({}, BadOptions)
    source = _source(request, asked)
    start = source.start
    dealer = source.dealer if request.seed is None else Dealer(int(request.seed))
    asked.require(not request.by_hand or request.seed is None, "seed", "by_hand")
    game = Game(start, None if request.by_hand else dealer or Dealer())
    token, chairs = new_token(), _chairs(request, source, roster)
    is_friendly = start.box.cooperative or sum(c.kind in (HUMAN, OPEN) for c in chairs) < 2
    table = Table(
        id=secrets.token_urlsafe(12),
        revision=0,
        version=0,
        updated=datetime.now(UTC),
        setting=Setting(
            game=start.box.name,
            rules=start.box.rules_version,
            options=start.box.write_options(start),
            start=start.position(),
            seed=str(game.dealer.seed) if game.dealer else None,
            seed_chosen=dealer is not None,
            practice=request.practice or request.by_hand,
            consent=request.consent,
            dealt=game.dealer is not None and was_dealt(source, game.dealer.seed),
        ),
        people=People(
            persons=[Person(token_hash=hash_token(token))],
            chairs=chairs,
            coach=is_friendly if request.coach is None else request.coach,
        ),
        progress=Progress(
            position={}, outcome=None, drawn={}, steps=0, log_length=0, frames=[], undo_by=None
        ),
    )
    # A record's past goes in the log, but nobody wants to sit through it.
    past: list[Event] = []
    for move in source.history:
        game.apply(move, past.append)
    step = referee.run_on(table, game, Film(game.state), None)
    step.events[:0] = map(Message.of, past)
    table.progress.log_length = table.progress.news_from = len(step.events)
    return table, step, token


def _check_nesting(value: object, levels: int) -> None:
    if isinstance(value, dict | list):
        if not levels:
            raise Refused(Trouble.TOO_DEEP, count=MAX_NESTING)
        for item in value.values() if isinstance(value, dict) else value:
            _check_nesting(item, levels - 1)


def _source(request: NewTable, asked: Fields) -> Game:
    if request.record is not None:
        game = replay(request.record)
        asked.require(request.game in (None, game.state.box.name), "game", "record")
        asked.require(not request.options, "options", "record")
        return game
    options = dict(request.options)
    if request.seats is not None:
        players = options.setdefault("players", len(request.seats))
        asked.require(players == len(request.seats), "players", "seats")
    return Game(games.box(request.game).new_state(options))


def _chairs(request: NewTable, source: Game, roster: Roster) -> list[Chair]:
    players = source.state.players
    kinds = [roster.kind_named(kind) for kind in request.seats or [HUMAN] * players]
    if len(kinds) != players:
        raise BadOptions(Problem.WRONG_LENGTH, field="seats", count=players)
    names = checked_names(request.names or source.names, players)
    return [
        Chair(kind=kind, name=name, person=FOUNDER if kind == HUMAN else None)
        for kind, name in zip(kinds, names, strict=True)
    ]
