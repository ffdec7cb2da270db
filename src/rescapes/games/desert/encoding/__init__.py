"""Actions and observations for learning libraries. Compiled."""

from rescapes.games.desert.encoding.spaces import DesertEncoding

ENCODING = DesertEncoding
