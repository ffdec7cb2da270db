"""A number that may be 1 is never followed by a fixed plural, as in "1 cubes"."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import rescapes
from rescapes.core.errors import Cause
from rescapes.core.sentences import fill
from tests.i18n.messages import LANGUAGES, WEB

# Variables that hold a name, which may be followed by a verb that looks like a plural.
NAME = re.compile(r"(seats?|pawns?|name|city|to|winners|giver|colour|about|cell|tile|.*_\w+)$")
COUNTS = {"count", "left", "needed", "amount", "players", "turns", "actions", "steps", "points"}
COUNTS |= {"cubes", "cards", "tiles", "hexes", "cities"}
ADJECTIVES = {"more", "flood", "storm", "infection", "treasure", "unseen"}
# Words in -s or -x that are no plural.
INVARIABLE = {"is", "has", "was", "as", "this", "its", "plus", "less", "fois", "dans", "sans"}
INVARIABLE |= {"sous", "vers", "moins", "puis", "les", "des", "aux", "vous", "pas", "après"}
INVARIABLE |= {"s"}
# Messages whose numbers are the rules' or the server's own, and never 1.
NEVER_ONE = {
    *("box-age", "box-players", "filter-years", "saved-all", "deal-expert-won"),
    *("because-eradication", "because-hand", "cure-sought", "treasure-progress", "tile-blocked"),
    *(
        "do-add_epidemics",
        "do-add_virulent",
        "do-add_waters_rise",
        "do-remove_waters_rise",
        "do-start_storm",
    ),
    *("do-set_rate", "do-set_storm", "do-set_water"),
    *("event-increased", "event-storm_rose", "event-time_gained", "event-waters_rose"),
    *("rate-about", "storm-reading", "water-pace", "water-reading"),
    *("error-bad_name", "error-bad_seed", "error-record_too_long", "error-no_such_seat"),
    *("error-too_deep", "error-too_large", "error-too_many_bots", "error-too_many_gifts"),
    *("error-no_station_left", "error-too_few_cards", "error-wrong_card_count"),
    "because-too_few_cards",
    *("proof-advance", "rollout-method", "teach-on", "teach-points"),
}


def readings(pattern, chosen=frozenset()):
    """Each text that a pattern can give, with the variables on which it has chosen a variant."""
    texts = [("", chosen)]
    for element in pattern.elements:
        texts = [(a + b, c | d) for a, c in texts for b, d in pieces(element, chosen)]
    return texts


def pieces(element, chosen):
    if isinstance(element, ast.TextElement):
        return [(element.value, chosen)]
    expression = element.expression
    if isinstance(expression, ast.VariableReference):
        return [(f"${expression.id.name}", chosen)]
    if not isinstance(expression, ast.SelectExpression):
        return [("…", chosen)]
    keys = {getattr(v.key, "name", None) or v.key.value for v in expression.variants}
    if keys & {"one", "1"}:
        chosen |= {expression.selector.id.name}
    return [text for variant in expression.variants for text in readings(variant.value, chosen)]


def fixed_plurals(source):
    """Each message and variable where a plural follows, perhaps after a colour or the like."""
    for entry in parse(source, with_spans=False).body:
        if not isinstance(entry, ast.Message):
            continue
        for pattern in filter(None, [entry.value, *(a.value for a in entry.attributes)]):
            for text, chosen in readings(pattern):
                for variable, words in re.findall(r"\$(\w+)(?=((?: \$?\w+){1,2}))", text):
                    if variable not in chosen and not NAME.match(variable) and is_plural(words):
                        yield entry.id.name, variable


def is_plural(words):
    first, *rest = words.split()
    is_adjective = first.startswith("$") or first in ADJECTIVES
    noun = rest[0] if rest and is_adjective else first
    return noun[0] != "$" and noun.endswith(("s", "x")) and noun not in INVARIABLE


@cache
def found(language):
    paths = WEB.rglob(f"*{language}.ftl")
    return {fault for path in paths for fault in fixed_plurals(path.read_text("utf-8"))}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_count_chooses_its_plural(language):
    assert [fault for fault in found(language) if fault[0] not in NEVER_ONE] == []


def test_every_count_in_pythons_english_chooses_its_plural():
    package = Path(rescapes.__file__).parent
    for path in package.rglob("*.py"):
        if "(Cause):" in path.read_text("utf-8"):
            import_module(".".join(path.relative_to(package.parent).with_suffix("").parts))
    never_one = {name.partition("-")[2] for name in NEVER_ONE}
    causes = [cause for kind in Cause.__subclasses__() for cause in kind]
    assert len(causes) > 100
    assert not [
        cause
        for cause in causes
        if cause.name.lower() not in never_one
        for variable, words in re.findall(r"\{(\w+)\}(?=((?: \{?\w+\}?){1,2}))", cause.value)
        if variable in COUNTS and is_plural(words.replace("{", "$"))
    ]


@pytest.mark.parametrize(("cubes", "said"), [(0, "0 cubes"), (1, "1 cube"), (11, "11 cubes")])
def test_a_sentence_agrees_with_its_number(cubes, said):
    assert fill("{city}: {cubes:# cube|# cubes}", city="a|b", cubes=cubes) == f"a|b: {said}"


def test_a_fixed_plural_is_noticed():
    source = (
        "wrong = It has { $count } { $colour } cubes.\n"
        "right = { $count ->\n [one] 1 cube\n *[other] { $count } cubes\n }\n"
    )
    assert list(fixed_plurals(source)) == [("wrong", "count")]
