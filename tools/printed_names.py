"""Copies the names that the table shows into the package, so that people can type them.

Run `python -m tools.printed_names` after renaming a card, a place or a role in a Fluent file.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from fluent.syntax import ast, parse

from rescapes.core.text.spellings import bare
from rescapes.games import GAMES

ROOT = Path(__file__).parents[1]
# A message `card-paris` names `paris`, if `card` is one of these.
KINDS = {
    *("back", "card", "colour", "coral", "deck", "difficulty", "face", "layout", "option"),
    *("part", "people", "role", "symbol", "terrain", "tile", "treasure"),
}
FORMS = ("the", "short", "feminine")


def shown(game: str) -> Iterator[tuple[str, str]]:
    """Each message's id, with each of its forms that is a fixed text."""
    for path in sorted((ROOT / "web/src/games" / game).rglob("*.ftl")):
        if not path.name.startswith(("box.", "cities.", "components.", "tiles.")):
            continue
        for entry in parse(path.read_text("utf-8")).body:
            if isinstance(entry, ast.Message):
                forms = [entry.value, *(a.value for a in entry.attributes if a.id.name in FORMS)]
                for form in filter(None, forms):
                    if all(isinstance(part, ast.TextElement) for part in form.elements):
                        yield entry.id.name, "".join(part.value for part in form.elements)


def files() -> Iterator[tuple[Path, str]]:
    package, titles = ROOT / "src/rescapes/games", {}
    for game in GAMES.names:
        names = defaultdict(list)
        for message, text in shown(game):
            kind, _, name = message.partition("-")
            if kind in KINDS or message == "title":
                names[name or game].append(text)
        titles[game] = names[game]
        yield package / game / "names.json", written(names)
    yield package / "names.json", written(titles)


def written(names: dict[str, list[str]]) -> str:
    """One name a line, without the spellings that only differ from another by their accents."""
    lines = []
    for name, texts in sorted(names.items()):
        if others := [*{bare(text): text for text in texts if bare(text) != bare(name)}.values()]:
            lines.append(f'  "{name}": {json.dumps(others, ensure_ascii=False)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    for path, text in files():
        path.write_text(text, "utf-8")
