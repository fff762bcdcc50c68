"""What the text in one cell looks like: a heading, a title, a total or a name."""

import re
import unicodedata
from typing import Literal

Role = Literal["name", "pupil", "first", "last", "team"]

HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"

_LONGEST_HEADING = 80
_WHO = "(?:pupil|student|child|children|learner|player|member|kid)s?"
_WHICH = f"(?:{_WHO})?(?:legal|preferred)?"
_HEADINGS: dict[Role, str] = {
    "name": f"{_WHICH}(?:full|english|chinese|display)?names?(?:of(?:the)?{_WHO})?"
    "|(?:[学學]生|[学學][员員]|幼[儿兒]|中文|英文)?(?:姓名|名字|全名)|[中英]文名|[学學]生名",
    # Over a column of numbers these head an id, so a plain "name" comes first.
    "pupil": f"{_WHO}|[学學]生|同[学學]|[学學][员員]|(?:[学學]生)?名[单單]|[组組队隊成][员員]",
    "first": f"{_WHICH}(?:(?:first|given|fore|christian)names?|first|given)|名",
    "last": f"{_WHICH}(?:(?:last|family|sur)names?|last|family)|姓氏?",
    "team": "(?:usual)?(?:team|group|house|table)s?(?:name|no|number)?"
    "|(?:所在)?[小分团團]?[组組队隊][别別名号號伍]?(?:名[称稱])?",
}
_TITLE = re.compile(
    r"\b(?:class|classroom|list|register|roster|roll|year|grade|room|school|term|teacher|pupils|students"
    r"|names|exported|printed|generated|report|mrs?|ms|miss)\b|^\w?\d\w?\b|\b(?:19|20)\d\d\b|[:：]|^#"
    r"|年[级級]|.班|名[单單册冊]|[小中][学學]|[学學][校期年]|[国國]小|老[师師]",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"(?:grand |sub)?totals?\b|(?:count|sum)\W+\d|page \d|notes?\s*:"
    r"|\d+ (?:pupils|students|children|rows)\b|(?:class )?teacher\s*:"
    r"|[合总總小共][计計]|[总總]?人[数數]|共\s*\d|[备備][注註]|班主任|[导導][师師]",
    re.IGNORECASE,
)
_NUMBERING = re.compile(
    rf"(?:(?:no\.? ?|#)?[(（]?\d{{1,10}}(?: ?[号號.．、)）:：,，-]+ ?| |(?=[{HAN}]))"
    r"|[①-⑳] ?|[•·▪●◦] ?|[-–*] )(?=\w)",
    re.IGNORECASE,
)
_NEVER_A_NAME = re.compile(
    "[mfxyn男女是否]|(?:fe)?male|boy|girl|yes|no|true|false|hearts|diamonds|spades|clubs|[男女]生|.+[组組队隊班]",
    re.IGNORECASE,
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"))


def tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).translate(_INVISIBLE).split())


def is_chinese(text: str) -> bool:
    return re.fullmatch(f"[{HAN} ]+", text) is not None


def role_of(heading: str) -> Role | None:
    """What a heading says its column holds. A heading in two languages may say it in either."""
    if len(heading) > _LONGEST_HEADING:
        return None
    plain = unicodedata.normalize("NFKC", heading).casefold()
    plain = re.sub(r"(?<=.)\(.*\)|[\W_]", "", plain)
    parts = re.findall(f"[{HAN}]+|[^{HAN}]+", plain)
    for role, pattern in _HEADINGS.items():
        if parts and all(re.fullmatch(pattern, part) for part in parts):
            return role
    return None


def is_numbered(cell: str) -> bool:
    return _NUMBERING.match(cell) is not None


def name_in(cell: str) -> str:
    """The cell without its numbering, or the spaces that stretch a Chinese name to line up with others."""
    numbering = _NUMBERING.match(cell)
    name = cell[numbering.end() :] if numbering else cell
    name = name.rstrip(",;，；、。 ")
    return name.replace(" ", "") if is_chinese(name) else name


def has_letter(cell: str) -> bool:
    return any(char.isalpha() for char in cell)


def could_be_name(cell: str) -> bool:
    name = name_in(cell)
    return has_letter(name) and not re.search(r"[\d@]", name) and not _NEVER_A_NAME.fullmatch(name)


def is_title(cell: str) -> bool:
    return _TITLE.search(name_in(cell)) is not None or role_of(cell) is not None


def is_total(cell: str) -> bool:
    return _TOTAL.match(cell) is not None
