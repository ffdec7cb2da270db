"""What the table shows and offers: the scene, the picks, and instructions for a real box."""

from rescapes.core.ui.game_ui import GameUI
from rescapes.games.atlantis.ui.editor import EDITOR
from rescapes.games.atlantis.ui.guide import AtlantisGuide
from rescapes.games.atlantis.ui.instructions import AtlantisInstructions
from rescapes.games.atlantis.ui.scene import AtlantisComponents, AtlantisScene

UI = GameUI(AtlantisGuide(), AtlantisInstructions(), EDITOR, AtlantisScene, AtlantisComponents)
