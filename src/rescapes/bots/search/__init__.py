"""The search that all games share. Compiled."""
