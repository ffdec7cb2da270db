"""Who held each seat at each point of the log, so that it goes on naming who acted."""

from rescapes.table.model import Step, Table
from rescapes.table.schemas import Lineup


def note(table: Table) -> None:
    """Called before a step's events join the log."""
    progress, chairs = table.progress, table.people.chairs
    names = [chair.name for chair in chairs]
    stand_ins = [seat for seat, chair in enumerate(chairs) if chair.stand_in]
    # Any other began with events that have been undone.
    kept = [lineup for lineup in progress.lineups if lineup.since < progress.log_length]
    if not kept or (kept[-1].names, kept[-1].stand_ins) != (names, stand_ins):
        kept.append(Lineup(since=progress.log_length, names=names, stand_ins=stand_ins))
    progress.lineups = kept


def without_remarks(table: Table, steps: list[Step]) -> list[Lineup]:
    """For the log that a replay gives, where bots say nothing."""
    log = [event for step in steps for event in step.events]

    def place(index: int) -> int:
        return sum(not event.code.startswith("remark-") for event in log[:index])

    return [old.model_copy(update={"since": place(old.since)}) for old in table.progress.lineups]
