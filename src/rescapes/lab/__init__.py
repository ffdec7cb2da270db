"""Tools for researchers and designers."""
