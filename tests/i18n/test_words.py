"""No message is missing, in either language, and none is left unused."""

import re

import pytest

from tests.i18n import codes
from tests.i18n.messages import (
    LANGUAGES,
    SHELL,
    asked_for,
    messages,
    source,
    templates,
    within_reach,
)
from tests.invariants.playing import GAMES

pytestmark = pytest.mark.parametrize("owner", [SHELL, *GAMES])
in_both_languages = pytest.mark.parametrize("language", LANGUAGES)

# The shell gives every seat these forms, and every argument one of the last two.
SEAT_FORMS = {"the", "to", "of"}
SUFFIXES = {"id", "count"}
WARNINGS = {"unwinnable", "fatal", "harmful", "precious", "wasteful"}
# The shell builds these from the server's codes, so a template proves nothing about them.
CODED = re.compile(
    r"(because|bot|do|error|event|move|option|reason|remark|risk|role)-\w+|prompt-(?!pick)\w+"
)
# The tests of the guided games and the rules pages account for these.
TAUGHT = re.compile(r"lesson-|rules-")


def wanted(owner):
    return codes.of_the_shell() if owner == SHELL else codes.of_a_game(owner)


def attributes(owner, language):
    return {name.partition(".")[2] for name in within_reach(owner, language)} - {""}


def argument_of(variable, forms):
    """`tile` for `$tile_the`."""
    argument, _, suffix = variable.rpartition("_")
    return argument if argument and suffix in forms | SUFFIXES else variable


def grammar(owner, language):
    """The attributes that this language's sentences read as variables, such as a gender."""
    patterns = within_reach(owner, language).values()
    read = {name.partition("_")[2] for pattern in patterns for name in pattern.variables}
    return SEAT_FORMS | read | {suffix.partition("_")[2] for suffix in read}


def test_french_and_english_have_the_same_messages(owner):
    lonely = {
        f"{name} ({language} only)"
        for language, other in (LANGUAGES, LANGUAGES[::-1])
        for name in messages(owner, language).keys() - messages(owner, other).keys()
        if "." not in name
        or name.partition(".")[2] not in grammar(owner, language)
        or re.search(rf"\.{name.partition('.')[2]}['`]", source(owner))
    }
    assert not lonely, sorted(lonely)


def test_french_and_english_show_the_same_arguments(owner):
    def shown(name, language):
        forms = attributes(owner, language)
        return {argument_of(variable, forms) for variable in messages(owner, language)[name].shown}

    shared = messages(owner, "en").keys() & messages(owner, "fr").keys()
    differing = {name: shown(name, "en") ^ shown(name, "fr") for name in shared}
    assert {name: arguments for name, arguments in differing.items() if arguments} == {}


@in_both_languages
def test_every_code_has_its_message(owner, language):
    silent = {f"event-{code}" for code in codes.SILENT}
    missing = wanted(owner).keys() - silent - within_reach(owner, language).keys()
    assert not missing, sorted(missing)


@in_both_languages
def test_a_codes_message_reads_only_the_arguments_that_it_gets(owner, language):
    forms = attributes(owner, language)
    unknown = [
        f"{name}: ${variable}"
        for name, pattern in messages(owner, language).items()
        if (given := wanted(owner).get(name.partition(".")[0])) is not None
        for variable in pattern.variables
        if not {variable, argument_of(variable, forms)} & given
    ]
    assert not unknown, unknown


@in_both_languages
def test_every_message_that_is_named_exists(owner, language):
    named = asked_for(owner).union(*(p.references for p in messages(owner, language).values()))
    # The shell may also ask for what every game has, such as a title.
    readers = GAMES if owner == SHELL else [owner]
    missing = set().union(*(named - within_reach(game, language).keys() for game in readers))
    assert not missing, sorted(missing)


@in_both_languages
def test_no_message_is_unused(owner, language):
    readers = GAMES if owner == SHELL else [owner]
    unused = {name for name in messages(owner, language) if not TAUGHT.match(name)}
    for game in readers:
        unused -= used(unused, game, language)
    assert not unused, sorted(unused)


def used(names, game, language):
    text = source(SHELL) + source(game)
    named = set(re.findall(r"""['"`]([\w.-]+)['"`]""", text))
    named = named.union(*(pattern.references for pattern in within_reach(game, language).values()))
    named |= wanted(SHELL).keys() | wanted(game).keys()
    things = codes.vocabulary(game)
    known = things | WARNINGS | set(re.findall(r"\w+", text + codes.python_source(game)))
    known |= codes.school_words(game)
    shapes = templates(SHELL) | templates(game) | {"edit-number-(.+)"}
    forms = grammar(game, language) | set(re.findall(r"\}\.(\w+)`", text)) | WARNINGS
    forms |= {name.partition(".")[2] for name in named if "." in name}

    def is_used(name):
        message, _, attribute = name.partition(".")
        if name in named:
            return True
        if attribute:
            return attribute in forms and is_used(message)
        if refusal := name.partition("error-edit_")[2]:  # A code, a field, or two fields.
            splits = [
                (refusal[: at.start()], refusal[at.end() :]) for at in re.finditer("_", refusal)
            ]
            if any(set(words) <= known for words in [(refusal,), *splits]):
                return True
        if CODED.fullmatch(name):
            return name in browser_errors(text)
        matches = filter(None, (re.fullmatch(shape, name) for shape in shapes))
        fillings = [set("-".join(match.groups()).split("-")) for match in matches]
        is_built = any(all(w in known or w.isdigit() for w in words) for words in fillings)
        return is_built or name.partition("-")[2] in things

    return set(filter(is_used, names))


def browser_errors(text):
    given = re.findall(r"\bcode: ([^,]*)", text)
    return {f"error-{code}" for code in re.findall(r"'(\w+)'", " ".join(given))}
