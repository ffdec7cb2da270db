"""Runs the command, as `python -m rescapes`."""

from rescapes.cli import app

if __name__ == "__main__":
    app(prog_name="rescapes")
