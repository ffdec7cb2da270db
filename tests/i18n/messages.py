"""The browser's Fluent files and sources, read without a browser."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

WEB = Path(__file__).parents[2] / "web" / "src"
SHELL = "shell"
LANGUAGES = ("en", "fr")


@dataclass
class Pattern(Visitor):
    """What a message's value, or one of its attributes, refers to."""

    variables: set[str] = field(default_factory=set)
    shown: set[str] = field(default_factory=set)
    references: set[str] = field(default_factory=set)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)
        self.shown.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))

    def visit_SelectExpression(self, node):
        shown = set(self.shown)
        self.visit(node.selector)
        self.shown = shown
        self.visit(node.variants)


def files(owner: str, *suffixes: str) -> list[Path]:
    """A game's own, or the shell's: all that are no game's."""
    games = WEB / "games"
    if owner == SHELL:
        paths = [path for path in WEB.rglob("*") if games not in path.parents]
    else:
        paths = list((games / owner).rglob("*"))
    return sorted(p for p in paths if p.name.endswith(suffixes) and p.name != "schema.d.ts")


@cache
def messages(owner: str, language: str) -> dict[str, Pattern]:
    """By `id`, or `id.attribute`."""
    found: dict[str, Pattern] = {}
    for path in files(owner, f"{language}.ftl"):
        for entry in parse(path.read_text(), with_spans=False).body:
            assert not isinstance(entry, ast.Junk), f"{path} has a mistake in:\n{entry.content}"
            if not isinstance(entry, ast.Message):
                continue
            parts = {f"{entry.id.name}.{a.id.name}": a.value for a in entry.attributes}
            for name, value in {entry.id.name: entry.value, **parts}.items():
                assert name not in found, f"{path} repeats {name}"
                if value:
                    found[name] = Pattern()
                    found[name].visit(value)
    return found


def within_reach(owner: str, language: str) -> dict[str, Pattern]:
    return messages(SHELL, language) | messages(owner, language)


@cache
def source(owner: str) -> str:
    """Without its comments, whose examples use no message."""
    text = "\n".join(path.read_text() for path in files(owner, ".ts", ".svelte"))
    return re.sub(r"(?s:/\*\*.*?\*/|<!--.*?-->)|(?m:^\s*//.*)", "", text)


def asked_for(owner: str) -> set[str]:
    """The ids that are spelt out in calls of `t`, both sides of a condition included."""
    calls = re.findall(r"\bt\(([^,()`]*)", source(owner))
    return {name for call in calls for name in re.findall(r"(?:^|[?:])\s*'([\w.-]+)'", call)}


def templates(owner: str) -> set[str]:
    """Ids that are put together, such as `tile-${tile}`, as regular expressions."""
    found = re.findall(r"`([a-z][\w-]*-\$\{[^`]*)`", source(owner))
    pieces = [re.split(r"\$\{[^}]*\}", template) for template in found]
    return {"(.+)".join(map(re.escape, parts)).split(r"\.")[0] for parts in pieces}
