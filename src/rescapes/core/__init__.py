"""What every game is made of: states, decks, moves, events and errors."""
