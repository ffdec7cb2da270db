"""Actions and observations for learning libraries. Compiled."""

from rescapes.games.island.encoding.spaces import IslandEncoding

ENCODING = IslandEncoding
