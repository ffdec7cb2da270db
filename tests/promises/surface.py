"""What programs may rely on. To record an addition: python -m tests.promises.surface"""

import dataclasses
import inspect
import json
from importlib import import_module
from pathlib import Path

import sqlalchemy as sa
import typer

import rescapes
from rescapes.cli import app
from rescapes.coach.advice import Alternative
from rescapes.coach.explainer import Reason
from rescapes.coach.findings import Decision, Grade, Mistake
from rescapes.coach.risks import Risk
from rescapes.coach.rollouts import Rollout
from rescapes.lab.encoder import Encoder
from rescapes.server.http.app import create_app

SNAPSHOTS = Path(__file__).parent / "snapshots"
MODULES = [
    "rescapes",
    "rescapes.lab",
    "rescapes.lab.gymnasium",
    "rescapes.lab.openspiel",
    "rescapes.lab.pettingzoo",
    "rescapes.lab.policies",
    "rescapes.lab.vector",
]
# These also serve the rules and the server. Their other members are private.
MEMBERS = {
    "Dealer": "__init__ seed",
    "Game": "__init__ deal dealer history legal_moves names outcome play save start state",
    "RescapesError": "arguments code",
    "State": "active apply at_window chances copy is_chance key legal_moves outcome parse "
    "pick_draw players position text to_act turn",
}
# Returned, and never named by a program.
RESULTS = {
    "an alternative": Alternative,
    "a decision": Decision,
    "an encoder": Encoder,
    "a grade": Grade,
    "a rollout": Rollout,
    "a mistake": Mistake,
    "a reason": Reason,
    "a risk": Risk,
}


def python():
    exported = [
        f"{module.__name__}.{line}\n"
        for module in map(import_module, MODULES)
        for name in sorted(module.__all__)
        for line in described(name, getattr(module, name))
    ]
    results = [f"{use}: .{field}\n" for use, kind in RESULTS.items() for field in members("", kind)]
    return "".join(exported + results)


def described(name, thing):
    if inspect.isroutine(thing):
        yield name + parameters(thing)
    elif not inspect.isclass(thing):
        yield name
    else:
        bases = [base.__name__ for base in thing.__bases__ if issubclass(base, Exception)]
        yield f"{name}({', '.join(bases)})" if bases else name
        for member in members(name, thing):
            # An attribute may exist on instances only, or be a property in one build only.
            is_listed = name in MEMBERS
            found = getattr(example(name), member) if is_listed else getattr(thing, member, None)
            shown = parameters(getattr(thing, member)) if inspect.isroutine(found) else ""
            yield f"{name}.{member}{shown}"


def members(name, kind):
    if name in MEMBERS:
        return MEMBERS[name].split()
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind)]
    own = [member for member in sorted(vars(kind)) if not member.startswith("_")]
    return getattr(kind, "_fields", own)


def example(name):
    game = rescapes.new_game("island")
    try:
        game.play("nonsense")
    except rescapes.RescapesError as error:
        return {"Dealer": game.dealer, "Game": game, "State": game.state}.get(name, error)


def parameters(function):
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return str(inspect.Signature([each for each in bare if each.name != "self"]))


def commands():
    root = typer.main.get_command(app)
    named = {"rescapes": root} | {f"rescapes {n}": c for n, c in sorted(root.commands.items())}
    return "".join(
        f"{name} {' '.join(each.opts)}{default_of(each)}\n"
        for name, command in named.items()
        for each in command.params
    )


def default_of(parameter):
    return "" if parameter.required else f" = {parameter.default}"


def routes():
    schema = create_app(sa.create_engine("sqlite://")).openapi()
    del schema["info"]
    return json.dumps(schema, indent=1, sort_keys=True) + "\n"


SURFACES = {"python.txt": python, "commands.txt": commands, "openapi.json": routes}

if __name__ == "__main__":
    for file, describe in SURFACES.items():
        (SNAPSHOTS / file).write_text(describe(), "utf-8")
