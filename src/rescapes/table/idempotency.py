"""A request that is sent again with the same `Idempotency-Key` has no second effect.

A change leaves a receipt in its table, in the same write. The secrets in an answer are derived from
the key, so they can be given again without having been stored.
"""

import json

from rescapes.table.model import People
from rescapes.table.tokens import derive_token, hash_token, new_token

# A repeat comes within seconds. Past these, a stale version still keeps a move from being doubled.
RECEIPTS_KEPT = 32


class Attempt:
    def __init__(self, key: str | None, *request: str) -> None:
        """`request` is what was asked: the same key on something else is another request."""
        self._seed = derive_token(key, hash_token(json.dumps(request))) if key else new_token()
        self.receipt = self.secret("receipt")[:16] if key else None

    def secret(self, purpose: str) -> str:
        return derive_token(self._seed, purpose)

    def is_repeat(self, people: People) -> bool:
        return self.receipt in people.receipts

    def record(self, people: People) -> None:
        if self.receipt is not None:
            people.receipts = [*people.receipts, self.receipt][-RECEIPTS_KEPT:]
