import json

from typer.testing import CliRunner

from rescapes import cli


def run(*words):
    return CliRunner().invoke(cli.app, [str(word) for word in words])


def figures(*words):
    return json.loads(run("simulate", *words, "--json").stdout)
