"""Prints the OpenAPI schema, from which the browser's types are generated."""

import json

import sqlalchemy as sa

from rescapes.server.app import create_app

if __name__ == "__main__":
    print(json.dumps(create_app(sa.create_engine("sqlite://")).openapi()))
