"""Answers those requests of the OpenAPI document that one screen makes."""

import re
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from pydantic import BaseModel, TypeAdapter, ValidationError

from rescapes.browser.coach import Coach
from rescapes.browser.service import OWNER, TableService
from rescapes.core.errors import RescapesError, quote
from rescapes.table import commands, editing, entries, move_options, queries, schemas
from rescapes.table.coach_schemas import SetCoach, SortErased
from rescapes.table.errors import Refused, Trouble, status_of
from rescapes.table.model import Table
from rescapes.table.records import record_of
from rescapes.table.schemas import to_json
from rescapes.table.school_schemas import EditRequest, RolloutRequest, Try

_TABLE = re.compile(r"tables/([\w-]+)(?:/([a-z]+))?(?:/([0-9]{1,9}))?", re.ASCII)
_BODIES: dict[tuple[str, str], type[BaseModel]] = {
    ("POST", "moves"): schemas.NewMove,
    ("POST", "undo"): schemas.Undo,
    ("POST", "erased"): SortErased,
    ("POST", "consent"): schemas.Consent,
    ("PUT", "hold"): schemas.Hold,
    ("PUT", "me"): schemas.Trust,
    ("PUT", "coach"): SetCoach,
}

Query = Mapping[str, list[str]]


class Reply(NamedTuple):
    status: int
    text: str = ""


class Router:
    def __init__(self, service: TableService) -> None:
        self._service = service
        self._coach = Coach(service)

    async def answer(self, method: str, url: str, body: str) -> Reply:
        parts = urlsplit(url)
        try:
            path = parts.path.rpartition("/api/")[2]
            return await self._route(method, path, parse_qs(parts.query), body)
        except RescapesError as error:
            return _refusal(error)
        except ValidationError as error:
            field = next(iter(error.errors()[0]["loc"]), "body")
            return _refusal(Refused(Trouble.BAD_REQUEST, field=quote(field)))

    async def _route(self, method: str, path: str, query: Query, body: str) -> Reply:
        if (method, path) == ("POST", "tables"):
            request = schemas.NewTable.model_validate_json(body)
            return Reply(201, to_json(await self._service.create(request)))
        if (method, path) == ("POST", "positions"):
            return _ok(editing.edit(EditRequest.model_validate_json(body)))
        if method == "GET" and path.startswith("daily/"):
            day = TypeAdapter(date).validate_python(query.get("day", [""])[0])
            start, seed = queries.deal_of_the_day(path.removeprefix("daily/"), day)
            return _ok(await self._coach.deal(start, seed, query.get("expert") == ["true"]))
        if not (found := _TABLE.fullmatch(path)):
            raise Refused(Trouble.NO_SUCH_ROUTE)
        table_id, part, number = found[1], found[2] or "", int(found[3] or 0)
        if (method, part) == ("DELETE", ""):
            await self._service.repository.store.delete(table_id)
            return Reply(204)
        if method == "GET":
            return await self._read(
                await self._service.repository.get(table_id), part, number, query
            )
        if method == "POST" and part in ("verdict", "rollout"):
            return await self._study(await self._service.repository.get(table_id), part, body)
        action = self._action(method, part, number, body)
        table, _, view = await self._service.run(table_id, action)
        if isinstance(action, schemas.Hold | schemas.Trust):
            return Reply(204)
        is_waiting = isinstance(action, schemas.NewMove) and action.version == table.version
        return Reply(202 if is_waiting else 200, view)

    async def _study(self, table: Table, part: str, body: str) -> Reply:
        if part == "verdict":
            return _ok(await self._coach.verdict(table, Try.model_validate_json(body)))
        return _ok(await self._coach.rollout(table, RolloutRequest.model_validate_json(body)))

    def _action(self, method: str, part: str, seat: int, body: str) -> commands.Action:
        match method, part:
            case "POST", "begin":
                return commands.Begin()
            case "POST", "end":
                return commands.End()
            case "PUT", "seats":
                kind = schemas.SetSeat.model_validate_json(body).kind
                return commands.HandOver(seat, self._service.catalogue.kind_named(kind))
        if (model := _BODIES.get((method, part))) is None:
            raise Refused(Trouble.NO_SUCH_ROUTE)
        action = model.model_validate_json(body)
        assert isinstance(action, commands.ByAPerson)
        return action

    async def _read(self, table: Table, part: str, number: int, query: Query) -> Reply:
        history = self._service.repository.history
        match part:
            case "":
                return Reply(200, self._service.view(table))
            case "me":
                return _ok(queries.you(table, OWNER))
            case "chat":
                return _ok([])
            case "why":
                refusal = move_options.why_not(table.state(), query.get("picks", []))
                return _ok(schemas.Message.of(refusal))
            case "log":
                return _ok(queries.log(await history(table)))
            case "entries":
                return _ok(entries.so_far(table, await history(table)))
            case "moments":
                return _ok(queries.moment(table, await history(table), number))
            case "record":
                moves = int(query["moves"][0]) if "moves" in query else None
                return Reply(200, record_of(table, await history(table), moves).text())
            case "deal":
                start, seed = queries.deal(table)
                return _ok(await self._coach.deal(start, seed, query.get("expert") == ["true"]))
            case "hint":
                return _ok(await self._coach.hint(table))
            case "risks":
                return _ok(await self._coach.risks(table))
            case "review":
                review = await self._coach.review(table, int(query.get("seat", ["0"])[0]))
                return Reply(200 if review.progress == 1 else 202, to_json(review))
        raise Refused(Trouble.NO_SUCH_ROUTE)


def _ok(answer: object) -> Reply:
    return Reply(200, to_json(answer))


def _refusal(error: RescapesError) -> Reply:
    return Reply(status_of(error), to_json(schemas.Error.of_refusal(error)))
