"""Reads and writes moves, names and fields, as people type them."""
