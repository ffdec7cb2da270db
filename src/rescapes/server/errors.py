"""What stops the server from starting."""


class CannotStart(Exception):
    """Its message says what to do."""
