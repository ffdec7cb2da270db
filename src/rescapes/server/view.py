"""What anyone who knows a table's id may see of it."""

from typing import Any

from rescapes import games
from rescapes.bots import BOTS
from rescapes.core.state import State
from rescapes.server import offers, windows
from rescapes.server.schemas import Catalogue, GameInfo, Message, Seat, Summary, TableView
from rescapes.server.table import Table


def summary(table: Table) -> Summary:
    return Summary(**_summary(table))


def _summary(table: Table) -> dict[str, Any]:
    return {
        "id": table.id,
        "game": table.setting.game,
        "options": table.setting.options,
        "seats": [Seat(kind=chair.kind, name=chair.name) for chair in table.people.chairs],
        "turn": table.progress.position.get("turn", 0),
        "outcome": table.progress.outcome,
        "practice": table.setting.practice,
        "updated": table.updated,
    }


def view(table: Table) -> TableView:
    state = table.state()
    return TableView(
        **_summary(table),
        version=table.version,
        position=table.progress.position,
        facts=state.box.guide.facts(state),
        to_act=state.to_act,
        prompt=_prompt(table, state),
        moves=offers.offers(state),
        shortcuts=offers.shortcuts(state),
        can_undo=table.progress.undo_by is not None,
        seed=table.visible_seed(),
        frames=table.progress.frames,
        log_length=table.progress.log_length,
    )


def _prompt(table: Table, state: State) -> Message:
    if state.outcome is not None:
        return Message(code="over", args={"reason": state.outcome.reason})
    if state.is_chance:
        return Message(code="draw", args={"deck": state.box.notation.decks.say(state.drawing)})
    code, arguments = state.box.guide.prompt(state)
    if state.at_window:
        # A window outlives the hold that opened it.
        arguments = {**arguments, "why": windows.reason(table, state) or "hold"}
    return Message(code=code, args=arguments)


def catalogue() -> Catalogue:
    boxes = map(games.box, games.GAMES.names)
    return Catalogue(
        games=[GameInfo.model_validate(box, from_attributes=True) for box in boxes],
        bots=list(BOTS.names),
    )
