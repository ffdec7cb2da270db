"""Actions and observations for learning libraries. Compiled."""

from rescapes.games.atlantis.encoding.spaces import AtlantisEncoding

ENCODING = AtlantisEncoding
