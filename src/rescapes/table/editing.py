"""Changes a position by hand, one checked step at a time."""

import random
from copy import deepcopy
from typing import Any

from rescapes import games
from rescapes.core.engine.state import State
from rescapes.core.errors import IllegalMove, Problem
from rescapes.core.queries import require_decision
from rescapes.play.game import Game, new_game
from rescapes.table.create import check_nesting
from rescapes.table.limits import MAX_NESTING
from rescapes.table.school_schemas import Edit, Edited, EditingTool, EditRequest


def edit(request: EditRequest) -> Edited:
    check_nesting(request.position, MAX_NESTING - 1)
    state = _state(request.position)
    if request.edit is not None:
        state = _changed(state, request.edit)
    require_decision(state)
    position, ui = state.position(), games.ui(state)
    tools = [
        EditingTool(
            id=tool.id,
            code=tool.code,
            args=tool.arguments,
            naming=tool.naming,
            has_amounts=tool.has_amounts,
            targets={target: tool.amount(position, target) for target in tool.targets},
        )
        for tool in ui.editor.tools(position)
    ]
    return Edited(position=position, facts=games.facts(state), tools=tools)


def _state(position: dict[str, Any]) -> State:
    box = games.box(position.get("game"))
    options = {name: value for name, value in position.items() if name != "game"}
    is_new = set(options) <= {*box.option_names, "seed"}
    game = new_game(box.name, **options) if is_new else Game(games.from_position(position))
    while not game.state.turn:  # Nothing is edited during the set-up.
        game.play(random.choice(game.state.legal_moves()))
    return game.state


def _changed(state: State, asked: Edit) -> State:
    before, editor = state.position(), games.ui(state).editor
    for tool in editor.tools(before):
        if tool.id == asked.tool and asked.target in tool.targets:
            draft = deepcopy(before)
            tool.change(draft, asked.target, asked.step)
            editor.tidy(before, draft)
            return games.from_position(draft)
    raise IllegalMove(Problem.NOT_NOW)
