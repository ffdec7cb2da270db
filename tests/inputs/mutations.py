"""Ways to spoil a text or a position, each drawing on another of the same game."""

import copy
import re

from rescapes.core.limits import MAX_TURN

VALUES = [
    *(None, True, False, -1, 0, 1, 2, 3, 4, 5, 7, 24, 48, 99, MAX_TURN, 2**63, 10**70, 1.0, 1.5),
    *(float("nan"), "", " ", "1", "p1", "p5", "random", "{x}", "\ud800", "a\nb"),
    *([], [[]], [None], ["p1"] * 300, {}, {"p1": 1}, {"": None}, {"line": []}),
]
SCRAPS = [
    *"\n\r\t\0\x0c\x1c\x85\xa0\u2028\ufeff\ud800\u0301 #\"'\\{}[],:.-_=01²٣İßé😀",
    *("\r\n", "null", "true", "NaN", "1e999", "-1", "9" * 30, "9" * 5000, "[" * 2000, "\\ud800"),
    *("draw", "p1", "p5", "continue", "end", "random", "{}", "[]", '""'),
]
HEADERS = ["rescapes", "game", "rules", "players", "roles", "position", "name p1", "name p3"]
HEADERS += ["name", "seed", "outcome", "winners", "turn", "phase", "line", "self", "symbols"]


def spoil_line(line, other, luck):
    """Changes a word or a few characters."""
    if luck.random() < 0.3:
        at = luck.randint(0, len(line))
        scrap = luck.choice(["", luck.choice(SCRAPS)])
        return line[:at] + scrap + line[at + luck.randint(0, 2) :]
    words, others = re.split(r"(\w+)", line), re.findall(r"\w+", other) or [""]
    at = luck.randrange(len(words)) | 1 if len(words) > 1 else 0
    word = "".join(words[at : at + 1])
    choices = ["", word.upper(), f"{word} {word}", f"{word} {luck.choice(others)}"]
    words[at : at + 1] = [luck.choice([*choices, luck.choice(SCRAPS), *luck.choices(others, k=5)])]
    return "".join(words)


def spoil_text(text, other, luck):
    """Drops, repeats, moves, adds or changes a line, or cuts the text short."""
    lines = text.split("\n")
    at = luck.randrange(len(lines))
    match luck.randrange(12):
        case 0:
            del lines[at]
        case 1:
            lines.insert(at, lines[at])
        case 2:
            lines.insert(luck.randint(0, at), lines.pop(at))
        case 3:
            lines.insert(at, luck.choice(other.split("\n")))
        case 4:
            value = luck.choice([*luck.choices(SCRAPS, k=2), luck.choice(other.split())])
            lines.insert(luck.randint(1, 4), f"{luck.choice(HEADERS)} {value}")
        case 5:
            return text[: luck.randint(0, len(text))]
        case _:
            lines[at] = spoil_line(lines[at], other, luck)
    return "\n".join(lines)


def spoil_position(position, other, luck):
    """Drops, repeats, moves, renames or replaces one part, or takes a field from the other."""
    if not position or luck.random() < 0.25:
        field = luck.choice(list(other))
        position[field] = copy.deepcopy(other[field])
        return
    field = luck.choice(list(position))
    parent, key = luck.choice(list(_spots(position, [field])))
    value, way = parent[key], luck.random()
    if way < 0.3:
        del parent[key]
    elif way < 0.45 and isinstance(parent, list):
        lists = [p[k] for p, k in _spots(position) if isinstance(p[k], list) and p[k] is not value]
        luck.choice([parent, *lists]).append(copy.deepcopy(value))
        if luck.random() < 0.7:
            del parent[key]
    elif way < 0.4:
        parent[luck.choice([k for _, k in _spots(other)])] = parent.pop(key)
    elif way < 0.7 and isinstance(value, int):
        parent[key] = not value if isinstance(value, bool) else value + luck.choice([-2, -1, 1, 2])
    else:
        kind = str if value is None else type(value)
        alike = [p[k] for p, k in _spots(other) if type(p[k]) is kind]
        parent[key] = copy.deepcopy(luck.choice(alike if alike and way < 0.9 else VALUES))


def _spots(value, keys=None):
    """Every place within a value, as a container and a key."""
    if isinstance(value, dict | list):
        for key in keys or (list(value) if isinstance(value, dict) else range(len(value))):
            yield value, key
            yield from _spots(value[key])
