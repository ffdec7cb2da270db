"""Prints the OpenAPI document and the games' scenes, from which the browser's types are made."""

import json
from typing import Any

import msgspec
import sqlalchemy as sa

from rescapes import games
from rescapes.server.http.app import create_app


def document() -> dict[str, Any]:
    found = create_app(sa.create_engine("sqlite://")).openapi()
    models = [
        model for ui in map(games.ui_of, games.GAMES.names) for model in (ui.scene, ui.components)
    ]
    _, scenes = msgspec.json.schema_components(models, ref_template="#/components/schemas/{name}")
    found["components"]["schemas"] |= scenes
    return found


if __name__ == "__main__":
    print(json.dumps(document()))
