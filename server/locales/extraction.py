"""Finding the translatable strings of the Python, the scripts, the templates and the lessons."""

import json
import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import IO, Any, NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

SERVER = Path(__file__).parents[1]
STATIC, TEMPLATES = (Path(str(files(f"class24.{part}"))) for part in ("static", "templates"))
LESSONS = SERVER / "course" / "lessons"

_KEYWORDS = {"Text": (1,), "t": (1,), "Plural": (1, 2), "plural": (1, 2)}
_STRING = r"""("(?:[^"\\\n]|\\.)*"|'[^'\\\n]*')"""
_CALL = re.compile(rf"(?<![\w.$])(?:t\(\s*{_STRING}|plural\(\s*{_STRING},\s*{_STRING})")
_LESSON_WORDS = ("title", "aim", "note", "say", "ask")

_Found = Iterator[tuple[int, str, tuple[str, ...], list[str]]]


class Use(NamedTuple):
    line: int
    english: str | tuple[str, ...]  # a plural has two forms


def _from_script(file: IO[bytes], *_: Any, **__: Any) -> _Found:
    """Babel's own reader of JavaScript misses a call inside another's arguments."""
    source = file.read().decode()
    for call in _CALL.finditer(source):
        strings = tuple(json.loads(s) if s[0] == '"' else s[1:-1] for s in call.groups() if s)
        yield source.count("\n", 0, call.start()) + 1, "t" if call[1] else "plural", strings, []


def _from_lesson(file: IO[bytes], *_: Any, **__: Any) -> _Found:
    lesson = tomllib.load(file)
    for table in (lesson, *lesson["example"]["steps"], *lesson["warm_up"]):
        yield from ((0, "t", (table[key],), []) for key in _LESSON_WORDS if key in table)


_METHODS: dict[str, Any] = {
    ".py": "python",
    ".js": _from_script,
    ".html": "jinja2.ext:babel_extract",
    ".toml": _from_lesson,
}


def uses_in(path: Path) -> list[Use]:
    found = extract_from_file(_METHODS[path.suffix], path, _KEYWORDS, options={"silent": "false"})
    return [Use(line, english) for line, english, *_ in found]


def strings_in_use() -> Catalog:
    """Every string of the product, with the files that use it."""
    found = Catalog()
    for root, pattern in (
        (SERVER, "*.py"),
        (STATIC / "js", "*.js"),
        (TEMPLATES, "*.html"),
        (LESSONS, "*.toml"),
    ):
        for path in sorted(root.rglob(pattern)):
            for use in uses_in(path):
                found.add(use.english, locations=[(path.relative_to(root.parent).as_posix(), 0)])
    return found
