"""What every test shares."""

import random
import secrets

import pytest


@pytest.fixture(autouse=True)
def _same_luck(request, monkeypatch):
    """Where the product picks a seed itself, a test gets the same ones at each run."""
    monkeypatch.setattr(secrets, "randbits", random.Random(request.node.nodeid).getrandbits)
