"""What the table shows and offers: the scene, the picks, and instructions for a real box."""

from rescapes.core.ui.game_ui import GameUI
from rescapes.games.island.ui.editor import EDITOR
from rescapes.games.island.ui.guide import IslandGuide
from rescapes.games.island.ui.instructions import IslandInstructions
from rescapes.games.island.ui.scene import IslandComponents, IslandScene

UI = GameUI(IslandGuide(), IslandInstructions(), EDITOR, IslandScene, IslandComponents)
