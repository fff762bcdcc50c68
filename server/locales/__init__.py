"""The one set of catalogues, for the server, the commands and the pages.

Each language is a folder of gettext files, one for each part of the product, read as they are.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po

from ..text import Text

LANGUAGES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
_TRADITIONAL = {"hant", "tw", "hk", "mo"}


@cache
def catalogue(language: str) -> dict[str, str]:
    entries: dict[str, str] = {}
    for path in sorted((Path(__file__).parent / language.replace("-", "_")).glob("*.po")):
        with path.open("rb") as file:
            entries |= {str(entry.id): str(entry.string) for entry in read_po(file) if entry.id}
    return entries


def translate(text: Text, language: str) -> str:
    entries = catalogue(language)
    return text.render(lambda english: entries.get(english) or english)


def best_language(wanted: Iterable[str]) -> str:
    """The first that we speak of tags such as `zh-TW`, `zh_CN.UTF-8` or `en-GB`."""
    for tag in wanted:
        language, *rest = tag.lower().partition(".")[0].replace("_", "-").split("-")
        if language == "zh":
            return "zh-Hant" if "hans" not in rest and _TRADITIONAL.intersection(rest) else "zh-Hans"
        if language in LANGUAGES:
            return language
    return "en"
