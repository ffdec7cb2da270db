"""What anyone who knows a table's id may see of it."""

from contextlib import suppress
from typing import Any

from rescapes import games
from rescapes.core.engine.state import State
from rescapes.core.queries import deck_awaited
from rescapes.table import bot_seats, entries, erased, move_options, windows
from rescapes.table.errors import Refused
from rescapes.table.game_info import game_info
from rescapes.table.model import Table
from rescapes.table.schemas import Catalogue, Message, Offer, Summary, to_json


def summary(table: Table) -> Summary:
    """A table whose game is damaged is still listed, so that it can be deleted."""
    with suppress(Refused):
        return Summary(**_summary(table, None if table.is_over else table.state()))
    return Summary(**_summary(table, None))


def _summary(table: Table, state: State | None) -> dict[str, Any]:
    return {
        "id": table.id,
        "game": table.setting.game,
        "options": table.setting.options,
        "seats": [
            {"kind": c.kind, "name": c.name, "person": c.person, "stand_in": c.stand_in}
            for c in table.people.chairs
        ],
        "turn": table.progress.position.get("turn", 0),
        "outcome": table.progress.outcome,
        "ended": table.progress.ended,
        "practice": table.setting.practice,
        "opened_finished": table.progress.outcome is not None and table.progress.steps == 1,
        "daily": table.setting.daily,
        "challenge": table.setting.challenge,
        "waiting": _waiting(table, state) if state else [],
        "updated": table.updated,
    }


def view(table: Table, now: float) -> str:
    """A `TableView` as JSON, made once for the mover and all who watch."""
    state, progress = table.state(), table.progress
    drawing = entries.awaited(table, state)
    fields = dict(
        _summary(table, state),
        version=table.version,
        revision=table.revision,
        position=progress.position,
        facts=table.reading.facts,
        to_act=None if progress.ended else state.to_act,
        prompt=_prompt(table, state),
        moves=_offers(table, state),
        shortcuts=[] if progress.ended else move_options.shortcuts(state),
        host=table.people.host,
        can_undo=progress.undo_by is not None,
        undo_by=progress.undo_by,
        asking=progress.asking,
        answered=progress.answered,
        holding=[person.number for person in table.people.persons if person.hold],
        votes=table.people.votes,
        coach=table.people.coach,
        dealt=table.setting.dealt,
        bots_wait=progress.bots_wait,
        lineups=progress.lineups,
        has_next=table.people.next_table is not None,
        obliging=bot_seats.obliging(table, state),
        closes_in=progress.deadline and max(0.0, round(progress.deadline - now, 1)),
        seed=table.visible_seed(),
        frames=progress.frames,
        log_length=progress.log_length,
        by_hand=table.by_hand,
        entry=None if drawing is None else entries.entry(drawing),
        erased=erased.shown(table),
        instructions=progress.instructions,
        instructions_number=progress.instructions_number,
        correcting=progress.real_board is not None,
        news_from=progress.news_from,
    )
    return to_json(fields)


def _offers(table: Table, state: State) -> list[Offer]:
    if table.progress.ended:
        return []
    if state.is_chance and not table.by_hand:
        return [
            Offer(
                f"p{state.active + 1} continue",
                state.active,
                "continue",
                {},
                [["continue"]],
                0,
                None,
            )
        ]
    return move_options.offers(state, can_rewind=table.setting.practice)


def _waiting(table: Table, state: State) -> list[int]:
    if table.is_over or state.to_act is None:
        return []
    if request := table.progress.request:
        return request.asked
    if state.at_window:
        return windows.waiting(table, state) or bot_seats.deciding(table, state)[:1]
    return [state.to_act]


def _prompt(table: Table, state: State) -> Message:
    if table.progress.ended:
        return Message(code="ended", args={})
    if state.outcome is not None:
        return Message(code="over", args={"reason": state.outcome.reason})
    if state.is_chance:
        return Message(
            code="draw" if table.by_hand else "paused", args={"deck": deck_awaited(state)}
        )
    code, arguments = games.ui(state).guide.prompt(state)
    if state.at_window:
        usual = "hold" if windows.draw_beyond(table, state) is None else "quiet"
        arguments = {**arguments, "why": windows.reason(table, state) or usual}
        if table.progress.paused:
            code = "paused"
    return Message(code=code, args=arguments)


def catalogue(address: str | None, bots: list[str]) -> Catalogue:
    return Catalogue(
        games=list(map(game_info, games.GAMES.names)),
        bots=bots,
        address=address,
    )
