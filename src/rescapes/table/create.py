"""Makes a new table."""

from dataclasses import replace
from datetime import UTC, date, datetime

from rescapes import games
from rescapes.coach.deals import of_the_day, was_dealt
from rescapes.core.engine.state import State
from rescapes.core.errors import BadOptions, Problem
from rescapes.core.events import Event
from rescapes.core.text.fields import Fields
from rescapes.play.dealer import Dealer
from rescapes.play.game import Game
from rescapes.play.record import checked_names
from rescapes.play.replay import replay
from rescapes.play.settings import SETTINGS, TableSettings
from rescapes.table import real_board, referee
from rescapes.table.bot_catalogue import BotCatalogue
from rescapes.table.errors import Refused, Trouble
from rescapes.table.frames import FrameRecorder
from rescapes.table.limits import MAX_NESTING
from rescapes.table.model import (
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
)
from rescapes.table.records import has_coach_by_default
from rescapes.table.schemas import Key, Message, NewTable
from rescapes.table.tokens import hash_token


def open_table(
    request: NewTable, catalogue: BotCatalogue, key: Key, now: float
) -> tuple[Table, Step]:
    """The table and its set-up. `key` gives its id, and the host's token."""
    check_nesting(request.options, MAX_NESTING - 1)
    asked = Fields({}, BadOptions)
    source = _source(request, asked)
    start = source.start
    dealer = source.dealer if request.seed is None else Dealer(int(request.seed))
    asked.require(not request.by_hand or request.seed is None, "seed", "by_hand")
    if request.daily is not None:
        asked.require(_is_deal_of(request.daily, start, dealer), "daily", "seed")
    settings = _settings(request, source, catalogue)
    game = Game(start, None if settings.by_hand else dealer or Dealer())
    chairs = _chairs(settings.seats, request.names or source.names, start, catalogue)
    is_friendly = has_coach_by_default(start, [chair.kind for chair in chairs])
    table = Table(
        id=key.id,
        revision=0,
        version=0,
        updated=datetime.fromtimestamp(now, UTC),
        setting=Setting(
            game=start.box.name,
            rules=start.box.rules_version,
            options=start.box.write_options(start),
            start=start.position(),
            seed=str(game.dealer.seed) if game.dealer else None,
            seed_chosen=dealer is not None,
            practice=bool(settings.practice or settings.by_hand),
            consent=bool(settings.consent),
            dealt=game.dealer is not None and was_dealt(source, game.dealer.seed),
            daily=request.daily,
            challenge=request.challenge,
        ),
        people=People(
            persons=[Person(token_hash=hash_token(key.token))],
            chairs=chairs,
            coach=is_friendly if settings.coach is None else settings.coach,
        ),
        progress=Progress(
            position={}, outcome=None, drawn={}, steps=0, log_length=0, frames=[], undo_by=None
        ),
    )
    # A record's past goes in the log, but nobody wants to sit through it.
    past: list[Event] = []
    for move in source.history:
        game.apply(move, past.append)
    step = referee.run_on(table, game, FrameRecorder(game.state), None, stay=not source.is_new)
    step.events[:0] = map(Message.of, past)
    table.progress.log_length = table.progress.news_from = len(step.events)
    real_board.begin(table, source.is_new)
    table.progress.bots_wait = request.bots_wait and any(map(table.bot_at, range(start.players)))
    return table, step


def check_nesting(value: object, levels: int) -> None:
    if isinstance(value, dict | list):
        if not levels:
            raise Refused(Trouble.TOO_DEEP, count=MAX_NESTING)
        for item in value.values() if isinstance(value, dict) else value:
            check_nesting(item, levels - 1)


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


def _is_deal_of(day: date, start: State, dealer: Dealer | None) -> bool:
    if dealer is None or not start.box.cooperative:
        return False
    return of_the_day(start.box.name, day) == (start, dealer.seed)


def _settings(request: NewTable, source: Game, catalogue: BotCatalogue) -> TableSettings:
    """The record's, but for those that the request gives."""
    settings = source.settings
    if settings.seats is not None:
        # A bot that another server's owner brought leaves its seat free.
        known = (HUMAN, *catalogue.names)
        settings = replace(settings, seats=[k if k in known else OPEN for k in settings.seats])
    elif settings.by_hand is None and source.history and source.dealer is None:
        # Only a game whose draws are entered by hand is saved while it waits for one.
        settings = replace(settings, by_hand=source.state.is_chance)
    if request.seed is not None:
        settings = replace(settings, by_hand=False)
    given = request.model_dump(include=set(SETTINGS), exclude_unset=True, exclude_none=True)
    return replace(settings, **given)


def _chairs(
    seats: list[str] | None, names: list[str], start: State, catalogue: BotCatalogue
) -> list[Chair]:
    players = start.players
    kinds = [catalogue.kind_named(kind) for kind in seats or [HUMAN] * players]
    if len(kinds) != players:
        raise BadOptions(Problem.WRONG_LENGTH, field="seats", count=players)
    names = checked_names(names, players)
    return [
        Chair(kind=kind, name=name, person=FOUNDER if kind == HUMAN else None)
        for kind, name in zip(kinds, names, strict=True)
    ]
