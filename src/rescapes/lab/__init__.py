"""Batches of games, and environments for learning."""

from rescapes.lab.page import write_report
from rescapes.lab.results import read
from rescapes.lab.simulation import simulate
from rescapes.lab.summary import summarize

__all__ = ["read", "simulate", "summarize", "write_report"]
