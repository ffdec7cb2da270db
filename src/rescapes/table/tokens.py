"""Tokens, of which only hashes are stored, and whom they stand for."""

import base64
import hashlib
import hmac
import secrets
from typing import NamedTuple

from rescapes.table.errors import Refused, Trouble
from rescapes.table.model import People


class Credential(NamedTuple):
    token: str
    token_hash: str  # Of the person's own token, if this one is a spare.
    is_owner: bool = False

    def find(self, people: People) -> int | None:
        if self.is_owner:
            return people.host
        return next((p.number for p in people.persons if p.token_hash == self.token_hash), None)

    def person(self, people: People) -> int:
        if (person := self.find(people)) is None:
            raise Refused(Trouble.NO_TOKEN)
        return person


def new_token() -> str:
    return secrets.token_urlsafe(24)


def derive_token(secret: str, purpose: str) -> str:
    """Shaped like a new token, and tells nothing of the secret."""
    digest = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:24]).decode()


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
