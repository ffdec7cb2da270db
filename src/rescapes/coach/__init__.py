"""Advice, risks and reviews. Like the bots, the coach sees only what the table knows."""
