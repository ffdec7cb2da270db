"""Every refusal as the same JSON: a code, its arguments and an English sentence."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from rescapes.core.errors import RescapesError, quote
from rescapes.server.http import pages
from rescapes.server.limits import MAX_BODY
from rescapes.table.errors import Refused, Trouble, status_of
from rescapes.table.limits import MAX_NESTING
from rescapes.table.schemas import Error


def refusal_reply(error: RescapesError) -> JSONResponse:
    status = status_of(error)
    reply = JSONResponse(Error.of_refusal(error).model_dump(), status)
    if status == 401:
        reply.headers["WWW-Authenticate"] = "Bearer"
    if status == 429:
        reply.headers["Retry-After"] = str(error.arguments["seconds"])
    return reply


def reply_to_errors(app: FastAPI) -> None:
    @app.exception_handler(RescapesError)
    async def refused(_: Request, error: RescapesError) -> JSONResponse:
        return refusal_reply(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        place = [part for part in error.errors()[0]["loc"][:2] if isinstance(part, str)]
        return refusal_reply(Refused(Trouble.BAD_REQUEST, field=quote(place[-1])))

    @app.exception_handler(HTTPException)
    async def turned_away(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and pages.is_for_a_page(request):
            return pages.page(request)
        refusals = {
            400: Refused(Trouble.TOO_DEEP, count=MAX_NESTING),
            413: Refused(Trouble.TOO_LARGE, count=MAX_BODY),
        }
        reply = refusal_reply(refusals.get(error.status_code) or Refused(Trouble.NO_SUCH_ROUTE))
        reply.status_code = error.status_code
        reply.headers.update(error.headers or {})
        return reply
