"""The messages that the engine and the server call for, each with the arguments that it gets."""

import ast
import re
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path

from rescapes import bots, core, games
from rescapes.coach import reasons
from rescapes.coach.explainer import explainer_for
from rescapes.coach.reasons import Other
from rescapes.core.engine import state
from rescapes.core.errors import Cause, Problem
from rescapes.core.positions.house import Unplayable
from rescapes.core.primitives.vocabulary import Form
from rescapes.table import real_board
from rescapes.table.errors import Trouble
from tests.browser.scripts import whole_game
from tests.invariants.playing import verbs

# None where the arguments are the browser's to choose.
Wanted = dict[str, set[str] | None]

# The steps of laying out a board, which have no sentence in the log.
SILENT = {"tile_laid", "pawn_placed", "pile_stacked"}


def errors(causes: type[Cause], kind: str = "error") -> Wanted:
    return {
        f"{kind}-{name.lower()}": set(re.findall(r"{(\w+)[:}]", cause.value))
        for name, cause in causes.__members__.items()
    }


def events(module: object) -> Wanted:
    forms = [form for form in vars(module).values() if isinstance(form, Form)]
    return {f"event-{form.code}": set(form.arguments) for form in forms}


def of_the_shell() -> Wanted:
    fixed = dict.fromkeys(
        ["prompt-over", "prompt-draw", "prompt-paused", "event-game_over", "entry-lot_drawn"]
    )
    levels = dict.fromkeys(f"bot-{bot}" for bot in bots.BOTS.names)
    said = (
        errors(Problem) | errors(Unplayable) | errors(Trouble) | errors(reasons.Because, "because")
    )
    said |= instructions(Path(core.__path__[0]).rglob("*instructions.py"))
    said |= instructions([Path(real_board.__file__)])
    return said | events(state) | fixed | levels | {"risk-defeat": set()}


@cache
def of_a_game(game: str) -> Wanted:
    box = games.box(game)
    names = [f"prompt-{code}" for code in prompts(game)]
    names += [f"reason-{reason}{part}" for reason in box.reasons for part in ("", ".story")]
    names += [f"role-{role}{part}" for role in box.roles for part in ("", ".power")]
    for option, values in box.options.items():
        names += [f"option-{option}"]
        names += [f"{option}-{value}" for value in values if isinstance(value, str)]
    house = box.components["house"]
    names += [
        f"house-{rule}"
        for rule in house
        if rule.split("_")[0] not in box.components.get("terrains", ())
    ]
    package = f"rescapes.games.{game}"
    return (
        dict.fromkeys(["title", "tagline", *names])
        | errors(import_module(f"{package}.text.refusals").Refusal)
        | events(import_module(f"{package}.rules.notation"))
        | {f"move-{verb}": {"seat", *arguments} for verb, arguments in moves(game).items()}
        | remarks(game)
        | instructions([Path(games.__path__[0], game, "ui", "instructions.py")])
        | errors(import_module(f"rescapes.coach.{game}").Because, "because")
        | errors(import_module(f"{package}.text.obstacles").Unwinnable, "because")
        | {f"risk-{kind}": set() for kind in explainer_for(game).kinds}
    )


def remarks(game: str) -> Wanted:
    """Read from the source, since play would miss the rare ones."""
    found = {}
    for path in Path(bots.__path__[0]).glob(f"{game}/remarks*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "Remark":
                code, arguments = node.args
                found[f"remark-{code.value}"] = {key.value for key in arguments.keys}
    return found


def instructions(paths: Iterable[Path]) -> Wanted:
    """Read from the source, since play would miss the rare ones."""
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_text()))]
    calls = [n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "Event"]
    codes = [
        n.value for call in calls for n in ast.walk(call.args[0]) if isinstance(n, ast.Constant)
    ]
    return {f"do-{code}": None for code in codes}


def moves(game: str) -> dict[str, set[str]]:
    """The verbs, and the shortcuts that a whole game comes across."""
    box = games.box(game)
    forms = box.notation.verbs.values()
    found = {form.code: set(form.arguments) for form in forms if form.code in verbs(game)}
    for moment in whole_game(game).states:
        for shortcut in [] if moment.is_chance else games.ui(moment).guide.shortcuts(moment):
            found.setdefault(shortcut.verb, set()).update(shortcut.arguments)
    return found


def python_source(game: str, pattern: str = "*.py") -> str:
    folder = Path(games.__path__[0]) / game
    return "\n".join(path.read_text() for path in sorted(folder.rglob(pattern)))


def school_words(game: str) -> set[str]:
    """Goals, themes, grades, kinds of mistake, and the causes for which an edit is refused."""
    package = Path(games.__path__[0]).parent
    paths = [
        *package.glob("school/*.py"),
        package / "coach/grades.py",
        package / f"coach/{game}.py",
    ]
    quoted = re.findall(r'"(\w+)"', "".join(path.read_text() for path in paths))
    return {*quoted, *(problem.name.lower() for problem in Problem)}


def prompts(game: str) -> set[str]:
    """Every string that can reach the first argument of `Prompt`. Play would miss the rare ones."""
    nodes = list(ast.walk(ast.parse(python_source(game, "ui/*.py"))))
    assignments = [node for node in nodes if isinstance(node, ast.Assign)]

    def strings(node: ast.AST) -> set[str]:
        match node:
            case ast.Constant(value=str(code)):
                return {code}
            case ast.IfExp():
                return strings(node.body) | strings(node.orelse)
            case ast.Name():
                values = [a.value for a in assignments if ast.unparse(a.targets[0]) == node.id]
                return set().union(*map(strings, values))
        return set().union(*map(strings, ast.iter_child_nodes(node)))

    calls = [n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "Prompt"]
    return set().union(*(strings(call.args[0]) for call in calls))


@cache
def vocabulary(game: str) -> set[str]:
    """Every word that an argument or a component can hold."""
    box = games.box(game)
    forms = [*vars(import_module(f"rescapes.games.{game}.rules.notation")).values()]
    forms += box.notation.verbs.values()
    found = set(re.findall(r"\w+", f"{box.components} {box.notation.decks.names}"))
    for form in forms:
        for values in form.arguments.values() if isinstance(form, Form) else []:
            names = getattr(values, "members", values)
            while hasattr(names, "names"):
                names = names.names
            found.update(names if isinstance(names, tuple) else ())
    found.update(other.name.lower() for other in Other)
    return found | set(re.findall(r'"(\w+)[":]', python_source(game)))
