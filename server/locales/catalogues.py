"""Reading the languages' folders, and translating from them."""

import gettext
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

from ..text import Plural, Text

HOME = Path(__file__).parent
ABOUT = "language.po"  # gives a language's name, and in its header the rule for plurals
OWN_NAME = Text("The name of this language, in the language itself")


def folder_of(language: str) -> Path:
    return HOME / language.replace("-", "_")


def read_file(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.parent.name)


def forms(words: str | Iterable[str] | None) -> tuple[str, ...]:
    """Babel gives a message's English and its translation as one string, or as a plural's several."""
    return (words,) if isinstance(words, str) else tuple(words or ("",))


def gaps(patterns: Iterable[str]) -> set[str]:
    return {name for each in patterns for _, name, _, _ in Formatter().parse(each) if name is not None}


def is_translated(message: Message) -> bool:
    """A translator's slip, such as a misspelt gap, must give English and not a broken page."""
    translated = forms(message.string)
    try:
        return all(translated) and not message.fuzzy and gaps(translated) <= gaps(forms(message.id))
    except ValueError:
        return False


def _entries(path: Path) -> dict[str, tuple[str, ...]]:
    return {forms(m.id)[0]: forms(m.string) for m in read_file(path) if m.id and is_translated(m)}


@cache
def catalogue(language: str) -> dict[str, tuple[str, ...]]:
    """The translated forms of each English sentence. A plural is under its English for one."""
    return {k: v for path in sorted(folder_of(language).glob("*.po")) for k, v in _entries(path).items()}


@cache
def plural_rule(language: str) -> str:
    """An expression in `n` that gives the number of a form, in C and in JavaScript alike."""
    about = folder_of(language) / ABOUT
    return (read_file(about) if about.exists() else Catalog(locale_of(language))).plural_expr


@cache
def _form_for(language: str) -> Callable[[int], int]:
    return gettext.c2py(plural_rule(language))


@cache
def locale_of(language: str) -> Locale:
    """For dates, numbers and lists, which are English in a language that Babel does not know."""
    try:
        return Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale("en")


@cache
def list_patterns(language: str) -> dict[str, str]:
    """CLDR's narrow style, which has no "and". It inherits what it lacks, which `format_list` overlooks."""
    styles = locale_of(language).list_patterns
    return {**styles["standard"], **styles.get("standard-short", {}), **styles.get("standard-narrow", {})}


def listed(items: Iterable[str], language: str) -> str:
    joined, *rest = list(items) or [""]
    for count, item in enumerate(rest, 1):
        place = (
            "2" if len(rest) == 1 else "start" if count == 1 else "end" if count == len(rest) else "middle"
        )
        joined = list_patterns(language)[place].format(joined, item)
    return joined


def translate(text: Text, language: str) -> str:
    entries = catalogue(language)

    def lookup(text: Text) -> str:
        found = entries.get(text.english, ())
        form = _form_for(language)(abs(text.n)) if isinstance(text, Plural) else 0
        return found[form] if form < len(found) else text.in_english()

    return text.render(lookup, lambda items: listed(items, language))


def _languages() -> dict[str, str]:
    found = {"en": "English"}
    for folder in sorted({path.parent for path in HOME.glob("*/*.po")}):
        tag = folder.name.replace("_", "-")
        about = _entries(folder / ABOUT) if (folder / ABOUT).exists() else {}
        found[tag] = about.get(OWN_NAME.english, (tag,))[0]
    return found


LANGUAGES = _languages()  # each tag, with the name that the menu shows
