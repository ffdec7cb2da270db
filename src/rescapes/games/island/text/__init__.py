"""Positions, refusals and the diagram."""
