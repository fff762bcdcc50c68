"""The part of a catalogue that one page's scripts need, as a script."""

import json
import re
from functools import cache
from pathlib import Path

from .catalogues import HOME, catalogue, forms, list_patterns, plural_rule
from .extraction import SERVER, STATIC, uses_in

PAGES = STATIC / "js" / "pages"
_IMPORT = re.compile(r'(?:from |import |import\()"(\.[^"]+)"')
# A view is shared by pages in several languages, so what these packages put in one arrives in English.
_MAKE_VIEWS = ("game", "maths", "rooms")


def words_script(language: str, page: str | None) -> str:
    """Sets what `lib/words.js` reads, for the script `page` or for every page."""
    entries = catalogue(language)
    if entries:
        scripts = [PAGES / f"{page}.js"] if page else sorted(PAGES.glob("*.js"))
        wanted = _in_views().union(*map(_in_script, _with_imports(scripts)))
        entries = {english: words for english, words in entries.items() if english in wanted}
    words = {english: words[0] if len(words) == 1 else words for english, words in entries.items()}
    return (
        f"window.WORDS={_json(words)};"
        f"window.GRAMMAR={{form:n=>Number({plural_rule(language)}),lists:{_json(list_patterns(language))}}}"
    )


def sources_of_words() -> list[Path]:
    """The files, other than scripts, that `words_script` depends on."""
    return [*sorted(HOME.rglob("*.po")), Path(__file__), *_view_makers()]


def _view_makers() -> list[Path]:
    return sorted(path for package in _MAKE_VIEWS for path in (SERVER / package).rglob("*.py"))


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _with_imports(scripts: list[Path]) -> list[Path]:
    found = list(scripts)
    for script in found:
        found += _imports(script).difference(found)
    return found


@cache
def _imports(script: Path) -> frozenset[Path]:
    return frozenset((script.parent / name).resolve() for name in _IMPORT.findall(script.read_text("utf-8")))


@cache
def _in_script(script: Path) -> frozenset[str]:
    return frozenset(forms(use.english)[0] for use in uses_in(script))


@cache
def _in_views() -> frozenset[str]:
    found: set[str] = set()
    for path in _view_makers():
        source = path.read_text("utf-8")
        if "Text(" in source or "Plural(" in source:
            lines = source.split("\n")  # A refusal is translated before it is sent.
            found.update(
                forms(use.english)[0] for use in uses_in(path) if "Refusal(" not in lines[use.line - 1]
            )
    return frozenset(found)
