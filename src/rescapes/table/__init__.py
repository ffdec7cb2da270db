"""A table: its seats, consent, pauses, undo and bots. It does no I/O and reads no clock.

Whatever hosts it calls `handling.handle` for each command and `jobs.next_job` after each change.
"""
