"""What the owner's link gives: a token for each table."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from rescapes.server import owner, schemas
from rescapes.server.errors import Refused, Trouble
from rescapes.server.routes.given import Bearer, host_of
from rescapes.server.table import hash_token

router = APIRouter()


@router.get("/owner/keys")
def list_owned(
    request: Request, bearer: Bearer, id: Annotated[schemas.Word | None, Query()] = None
) -> list[schemas.Key]:
    """A token that stands for the host of each table, or of one. Takes the owner's secret."""
    # Never a cookie, which browsers also send to every other port of the same machine.
    store = host_of(request).store
    secret = owner.secret(store)
    if bearer is None or hash_token(bearer.credentials) != hash_token(secret):
        raise Refused(Trouble.BAD_OWNER_LINK)
    ids = owner.table_ids(store) if id is None else [id]
    return [schemas.Key(id=each, token=owner.token(secret, each)) for each in ids]
