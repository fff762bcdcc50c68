"""Choosing among our languages, for a browser or an operating system."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from babel import Locale
from babel.core import get_global, parse_locale

from .catalogues import LANGUAGES

_WINDOWS = re.compile(r"([A-Z][a-z][\w ]+?)(?: \((.+)\))?_(.+)")  # Chinese (Simplified)_China


class _Tag(NamedTuple):
    language: str
    territory: str | None
    script: str | None


def best_language(wanted: Iterable[str], offered: Iterable[str] = LANGUAGES) -> str:
    """The first that we speak of names such as `pt-BR`, `zh_TW.UTF-8` or `Portuguese_Brazil`, or English."""
    ours = tuple(offered)
    return next(filter(None, (_nearest(name[:100], ours) for name in wanted)), "en")


@lru_cache(maxsize=256)
def _nearest(name: str, offered: tuple[str, ...]) -> str | None:
    """The same language in the same script: that country's own if we have it, or else the most general."""
    wanted = _parse(name)
    tags = {ours: _parse(ours) for ours in offered}
    readable = [
        ours for ours, tag in tags.items() if (tag.language, tag.script) == (wanted.language, wanted.script)
    ]
    return min(readable, key=lambda ours: (tags[ours].territory != wanted.territory, len(ours)), default=None)


def _parse(name: str) -> _Tag:
    """With the script that is usual, where the name gives none: `zh-TW` is written in `Hant`."""
    name = name.partition(".")[0].partition("@")[0]
    tag = _from_windows(*found.groups()) if (found := _WINDOWS.fullmatch(name)) else _from_tag(name)
    likely = get_global("likely_subtags")
    usual = likely.get(f"{tag.language}_{tag.territory}") or likely.get(tag.language, "und")
    return tag._replace(script=tag.script or parse_locale(usual)[2])


def _from_tag(name: str) -> _Tag:
    parts = re.split("[-_]", name)
    for length in (3, 2, 1):  # Extensions, as in `de-DE-u-co-phonebk`, do not change the language.
        try:
            return _Tag(*parse_locale("_".join(parts[:length]))[:3])
        except ValueError:
            continue
    return _Tag("", None, None)


def _from_windows(language: str, script: str | None, territory: str) -> _Tag:
    english = Locale("en")
    return _Tag(
        next((code for code, name in english.languages.items() if name == language), ""),
        next((code for code, name in english.territories.items() if name.startswith(territory)), None),
        next((code for code, name in english.scripts.items() if name == script), None),
    )
