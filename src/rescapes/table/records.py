"""A table's record, which `create` turns back into the same table."""

from rescapes.core.engine.state import State
from rescapes.play.record import Record
from rescapes.play.settings import TableSettings
from rescapes.table.model import HUMAN, OPEN, Step, Table


def record_of(table: Table, steps: list[Step], moves: int | None = None) -> Record:
    """`moves` keeps only the first so many, draws included. A seed that is secret stays so."""
    game, seed, setting = table.replay(steps), table.visible_seed(), table.setting
    kinds = [table.bot_at(seat) or chair.kind for seat, chair in enumerate(table.people.chairs)]
    coach = table.people.coach
    settings = TableSettings(
        seats=kinds,
        by_hand=table.by_hand or None,
        practice=setting.practice or None,
        consent=setting.consent or None,
        coach=None if coach == has_coach_by_default(game.start, kinds) else coach,
    )
    history = game.history[:moves]
    return Record(game.start, history, game.names, None if seed is None else int(seed), settings)


def has_coach_by_default(state: State, kinds: list[str]) -> bool:
    """Unless people are rivals."""
    return state.box.cooperative or sum(kind in (HUMAN, OPEN) for kind in kinds) < 2
