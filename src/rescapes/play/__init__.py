"""Whole games: a state, a dealer and a history, and the records that keep them."""
