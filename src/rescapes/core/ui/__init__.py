"""What a table asks of a game, so that the browser needs no rule."""
