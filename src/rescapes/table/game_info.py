"""What the set-up page needs to know of a game."""

from functools import cache
from typing import Any

from rescapes import games
from rescapes.core.box import Box
from rescapes.core.engine.state import State
from rescapes.core.engine.team import Team
from rescapes.core.primitives.bits import has
from rescapes.table.schemas import GameInfo, Implied


@cache
def game_info(name: str) -> GameInfo:
    box = games.box(name)
    # Leaving events out comes last, since it overrides what the expansion brings in.
    choices = sorted({"players": box.seats, **box.options}.items(), key=lambda o: o[1][0] is True)
    found = (_implied(box, option, value) for option, values in choices for value in values)
    implied = [each for each in found if each.options or each.house]
    added = {"implied": implied, "usual_roles": _roles(box.new_state({}))}
    return GameInfo.model_validate(vars(box) | added)


def _roles(state: State) -> list[str]:
    pool = state.role_pool() if isinstance(state, Team) else 0
    return [role for number, role in enumerate(state.box.roles) if has(pool, number)]


def _implied(box: Box[Any], option: str, value: str | bool | int) -> Implied:
    state, usual = box.new_state({option: value}), box.new_state({})
    options = {
        name: each
        for name, each in box.write_options(state).items()
        if name != option and name in box.options and each != box.options[name][0]
    }
    numbers = state.house_rules().numbers
    house = {name: n for name, n in numbers.items() if n != usual.house_rules().numbers[name]}
    if value is False:
        house = {name: 0 for name, n in numbers.items() if house and not n}
    roles = _roles(state) if _roles(state) != _roles(usual) else []
    return Implied(option=option, value=value, options=options, house=house, roles=roles)
