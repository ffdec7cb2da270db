"""Puzzles, and the verdict on a try."""
