"""The rules. Compiled."""
