"""Actions and observations for learning libraries. Compiled."""

from rescapes.games.pandemic.encoding.spaces import PandemicEncoding

ENCODING = PandemicEncoding
