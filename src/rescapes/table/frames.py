"""Records a move's events with what each one changed, for the browser to play in order."""

from typing import Any

from rescapes.core.engine.state import State
from rescapes.core.events import Event
from rescapes.games import scene
from rescapes.table.schemas import Frame


class FrameRecorder:
    def __init__(self, state: State, first_scene: dict[str, Any] | None = None) -> None:
        self.frames: list[Frame] = []
        self._state = state
        self._scene = first_scene or scene(state)

    def __call__(self, event: Event) -> None:
        now = scene(self._state)
        changes = {name: value for name, value in now.items() if value != self._scene.get(name)}
        self.frames.append(Frame(code=event.code, args=event.arguments, changes=changes))
        self._scene = now
