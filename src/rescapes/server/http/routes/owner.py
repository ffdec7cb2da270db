"""What the owner's link gives: a token for each table."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from rescapes.server.http.dependencies import Bearer, service_of
from rescapes.server.storage import owner
from rescapes.table import schemas
from rescapes.table.errors import Refused, Trouble
from rescapes.table.tokens import hash_token

router = APIRouter()


@router.get("/owner/keys")
def list_owned(
    request: Request, bearer: Bearer, id: Annotated[schemas.Word | None, Query()] = None
) -> list[schemas.Key]:
    """A token that stands for the host of each table, or of one. Takes the owner's secret."""
    # Never a cookie, which browsers also send to every other port of the same machine.
    repository = service_of(request).repository
    secret = owner.secret(repository)
    if bearer is None or hash_token(bearer.credentials) != hash_token(secret):
        raise Refused(Trouble.BAD_OWNER_LINK)
    ids = owner.table_ids(repository) if id is None else [id]
    return [schemas.Key(id=each, token=owner.token(secret, each)) for each in ids]
