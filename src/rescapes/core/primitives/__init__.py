"""Bit sets, moves, decks and their names. Compiled."""
