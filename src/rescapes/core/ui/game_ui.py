"""All that a game gives the table beyond its rules."""

from dataclasses import dataclass
from typing import Any

from rescapes.core.ui.editor import Editor
from rescapes.core.ui.guide import Guide
from rescapes.core.ui.instructions import Instructions


@dataclass(frozen=True)
class GameUI:
    guide: Guide[Any]
    instructions: Instructions
    editor: Editor
    # Two `TypedDict`s, from which the browser's types are generated.
    scene: type
    components: type
