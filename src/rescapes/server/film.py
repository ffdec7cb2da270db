"""Records a move's events with what each one changed, for the browser to play in order."""

from typing import Any

from rescapes.core.events import Event
from rescapes.core.state import State
from rescapes.server.schemas import Frame


class Film:
    def __init__(self, state: State, scene: dict[str, Any] | None = None) -> None:
        """`scene` is the state's position and facts, if they are known already."""
        self.frames: list[Frame] = []
        self._state = state
        self._scene = scene or self._look()

    def __call__(self, event: Event) -> None:
        scene = self._look()
        changes = {name: value for name, value in scene.items() if value != self._scene.get(name)}
        self.frames.append(Frame(code=event.code, args=event.arguments, changes=changes))
        self._scene = scene

    def _look(self) -> dict[str, Any]:
        return {**self._state.position(), **self._state.box.guide.facts(self._state)}
