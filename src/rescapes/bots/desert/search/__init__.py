"""What the shared search knows of this game: its pruning and its features. Compiled."""
