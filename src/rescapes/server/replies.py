"""Every refusal as the same JSON: a code, its arguments and an English sentence."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from rescapes.core.errors import RescapesError, quote
from rescapes.server.errors import Refused, Trouble
from rescapes.server.limits import MAX_BODY, MAX_NESTING
from rescapes.server.schemas import Error


def refusal_reply(error: RescapesError) -> JSONResponse:
    status = error.status if isinstance(error, Refused) else 422
    body = Error(code=error.code, args=error.arguments, message=str(error))
    reply = JSONResponse(body.model_dump(), status)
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
    async def turned_away(_: Request, error: HTTPException) -> JSONResponse:
        refusals = {
            400: Refused(Trouble.TOO_DEEP, count=MAX_NESTING),
            413: Refused(Trouble.TOO_LARGE, count=MAX_BODY),
        }
        reply = refusal_reply(refusals.get(error.status_code) or Refused(Trouble.NO_SUCH_ROUTE))
        reply.status_code = error.status_code
        reply.headers.update(error.headers or {})
        return reply
