"""The state that every game extends, and what runs it at speed. Compiled."""
