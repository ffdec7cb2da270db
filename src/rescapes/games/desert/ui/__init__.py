"""What the table shows and offers: the scene, the picks, and instructions for a real box."""

from rescapes.core.ui.game_ui import GameUI
from rescapes.games.desert.ui.editor import EDITOR
from rescapes.games.desert.ui.guide import DesertGuide
from rescapes.games.desert.ui.instructions import DesertInstructions
from rescapes.games.desert.ui.scene import DesertComponents, DesertScene

UI = GameUI(DesertGuide(), DesertInstructions(), EDITOR, DesertScene, DesertComponents)
