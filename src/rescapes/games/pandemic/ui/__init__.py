"""What the table shows and offers: the scene, the picks, and instructions for a real box."""

from rescapes.core.ui.game_ui import GameUI
from rescapes.games.pandemic.ui.editor import EDITOR
from rescapes.games.pandemic.ui.guide import PandemicGuide
from rescapes.games.pandemic.ui.instructions import PandemicInstructions
from rescapes.games.pandemic.ui.scene import PandemicComponents, PandemicScene

UI = GameUI(PandemicGuide(), PandemicInstructions(), EDITOR, PandemicScene, PandemicComponents)
