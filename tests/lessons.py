"""The guided games, as the browser is given them."""

import json
import re
from pathlib import Path
from typing import Any

GAMES = Path(__file__).parents[1] / "web/src/games"

LESSONS: dict[str, dict[str, Any]] = {
    path.parts[-3]: json.loads(path.read_text())
    for path in sorted(GAMES.glob("*/learn/lesson.json"))
}


def learning_words(game: str, language: str) -> str:
    return (GAMES / game / f"i18n/learn.{language}.ftl").read_text(encoding="utf-8")


def message_ids(game: str, language: str, prefix: str) -> list[str]:
    return re.findall(rf"^{prefix}-(\S+) =", learning_words(game, language), re.MULTILINE)
