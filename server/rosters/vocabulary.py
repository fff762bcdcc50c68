"""The words in `words.toml`, and what a cell says in them."""

import re
import tomllib
import unicodedata
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

Role = Literal["name", "pupil", "first", "last", "team", "role", "other"]

HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"

_ROLES: tuple[Role, ...] = get_args(Role)
_LONGEST_HEADING = 80
_LANGUAGES: dict[str, dict[str, list[str]]] = tomllib.loads(
    (files(__package__) / "words.toml").read_text(encoding="utf-8")
)
FRONT_OF_ROOM = "[讲講] ?[台臺桌]|黑 ?板"  # as a seating plan marks it
# What may follow the word for a team, as in "Team name" and 组号.
_TEAM_ENDING = "(?:name|no|number|nr|名称|名稱|名|号|號)?"
# Chinese has no spaces, so its words may touch their neighbours.
_START, _END = rf"(?<![^\W\d{HAN}])", rf"(?![^\W\d{HAN}])"
_NUMERAL = "[\\d一二三四五六七八九十]+"


def role_of(heading: str) -> Role | None:
    """What a heading says its column holds. A heading in two languages may say it in either."""
    if len(heading) > _LONGEST_HEADING:
        return None
    plain = _squeezed(re.sub(r"(?<=.)\(.*\)", "", _folded(heading)))
    parts = re.findall(f"[{HAN}]+|[^{HAN}]+", plain)
    for role in _ROLES if parts else ():
        if all(_heading(role).fullmatch(part) for part in parts):
            return role
    return None


def is_staff(cell: str) -> bool:
    return _fits("{staff}", cell)


def is_sex(cell: str) -> bool:
    return _fits("{sexes}", cell)


def is_team_label(cell: str) -> bool:
    """Such as "Team 2", "Red table" or 第一组. Not "Amy House", who may be a pupil."""
    return role_of(cell) is None and _fits(
        rf"(?:{{team}} ?(?:\d+|[a-z])|(?:team|group) \w+|\w+ (?:team|group|table)|[{HAN}a-z\d]+[组組队隊]"
        rf"|[小分]?[组組]{_NUMERAL}):?",
        cell,
    )


def class_heading(cell: str) -> Literal["new", "class", "year"] | None:
    """Whether it heads next year's classes, the classes, or the year groups. Last year's do not count."""
    plain = re.sub(r"\(.*\)|\b(?:19|20)\d\d(?: ?[-/–] ?\d{2,4})?\b", " ", _folded(cell))
    parts = [" ".join(re.findall(r"[^\W_]+", part)) for part in re.findall(f"[{HAN}]+|[^{HAN}]+", plain)]
    parts = [part for part in parts if part]
    if not parts or _pattern(rf"{_START}{{old}}{_END}").search(_folded(cell)):
        return None
    around = r"(?:(?:{new}|{pupil}|{filler}|{year}|s) ?){0,3}"
    if all(_fits(rf"{around}{{class}} ?{_TEAM_ENDING} ?{around}", part) for part in parts):
        return "new" if _pattern(rf"{_START}{{new}}{_END}").search(plain) else "class"
    return "year" if all(_fits("(?:{new} ?)?{year}", part) for part in parts) else None


def class_label(cell: str) -> str:
    """The class that a title such as "Class 3C: Mrs Lee", "3C" or 三年级2班名单 begins with, if any."""
    if len(cell) > _LONGEST_HEADING or is_footer(cell) or role_of(cell) or class_heading(cell):
        return ""
    if (named := re.fullmatch(r"([^:：]+)[:：] ?([^:：,，]+)", cell)) and class_heading(named[1]):
        return named[2]
    label = re.split(r" [-–—] |[:：,]| \(|(?<=[^\d\s][)）]班)|(?<=班)", cell)[0].strip()
    is_label = _fits(
        rf"(?:[a-z]{{0,2}}\d\d?(?:[a-z]{{1,2}}|[-./(]\w\w?\)?)|[yp]\d)(?: {{class}})?|.+班"
        rf"|{{year}} \d\w?(?: \w+)?|{{class}} (?!{{title}}$|{{total}}$)[\w/.-]+(?: \w+)?|\w+ class"
        rf"|{_NUMERAL}{{year}}",
        label,
    )
    return label if is_label else ""


def is_unnamed_sheet(title: str) -> bool:
    return _fits(r"(?:{sheet}|{pupil}|{title}|{class} {title}) ?\d*(?: \(\d+\))?", title) and not class_label(
        title
    )


def has_title_word(cell: str) -> bool:
    return _pattern(rf"{_START}{{title}}{_END}").search(_folded(cell)) is not None


def is_footer(line: str) -> bool:
    """A total, a head count, a remark, or the front of the room."""
    begins = (
        rf"(?:{FRONT_OF_ROOM})$|{{total}}{_END}|(?:{{remark}}|{{staff}}) ?:"
        r"|(?:{counted}|{sexes}|{remark})\W*\d+(?:[人名]|\W|$)"
        rf"|\d+ (?![{HAN}])(?:{{counted}}|{{sexes}})(?:[,;|/]|$| \d| and\b| in\b)"
    )
    return _pattern(begins).match(_folded(line[:_LONGEST_HEADING])) is not None


def _folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if not unicodedata.combining(c))


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


def _fits(template: str, cell: str) -> bool:
    return len(cell) <= _LONGEST_HEADING and _pattern(template).fullmatch(_folded(cell)) is not None


@cache
def _pattern(template: str) -> re.Pattern[str]:
    """In a template, `{kind}` stands for any word of that kind, in any language."""

    def any_word(kind: re.Match[str]) -> str:
        words = (word for language in _LANGUAGES.values() for word in language.get(kind[1], ()))
        return f"(?:{'|'.join(re.escape(_folded(word)) for word in words)})"

    return re.compile(re.sub(r"\{([a-z]+)\}", any_word, template))


@cache
def _heading(role: Role) -> re.Pattern[str]:
    def any_of(words: list[str]) -> str:
        return f"(?:{'|'.join(_squeezed(_folded(word)) for word in words)})"

    def in_language(words: dict[str, list[str]]) -> str:
        # "English students" is a title, where "English name" is a heading.
        around = any_of(words.get("pupil", []) + ([] if role == "pupil" else words.get("filler", [])))
        return f"{around}{{0,3}}{any_of(words[role])}{_TEAM_ENDING if role == 'team' else ''}{around}{{0,3}}"

    return re.compile("|".join(in_language(words) for words in _LANGUAGES.values() if role in words))
