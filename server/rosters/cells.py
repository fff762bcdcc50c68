"""What the text in one cell looks like: a title, a number or a name."""

import re

from .vocabulary import HAN, has_title_word, is_sex, is_team_label, role_of

# A class such as 3C or 二班, a year, a colon or a comment sign.
_TITLE_MARK = re.compile(r"^\w?\d\w?\b|.班|\b(?:19|20)\d\d\b|[:：]|^#")
_NUMBERING = re.compile(
    rf"(?:(?:no\.? ?|#)?[(（]?\d{{1,10}}(?: ?[号號.．、)）:：,，-]+ ?| |(?=[{HAN}]))"
    r"|[①-⑳] ?|[•·▪●◦] ?|[-–*] )(?=\w)",
    re.IGNORECASE,
)
_NEVER_A_NAME = re.compile("[mfxyn是否]|yes|no|true|false|hearts|diamonds|spades|clubs|.+班", re.IGNORECASE)
MAIL_ADDRESS = re.compile(r"<[^<>@\s]+@[^<>\s]+>")


def is_chinese(text: str) -> bool:
    return re.fullmatch(f"[{HAN} ]+", text) is not None


def is_numbered(cell: str) -> bool:
    return _NUMBERING.match(cell) is not None


def _without_number(cell: str) -> str:
    numbering = _NUMBERING.match(cell)
    return cell[numbering.end() :] if numbering else cell


def name_in(cell: str) -> str:
    """The cell without its numbering, a mail address, or the spaces that stretch a Chinese name."""
    name = _without_number(cell)
    if address := MAIL_ADDRESS.search(name):
        name = name[: address.start()].strip("\"' ")
    name = name.rstrip(",;，；、。 ")
    return name.replace(" ", "") if is_chinese(name) else name


def has_letter(cell: str) -> bool:
    return any(char.isalpha() for char in cell)


def could_be_name(cell: str) -> bool:
    name = name_in(cell)
    return has_letter(name) and not (
        re.search(r"[\d@]", name) or _NEVER_A_NAME.fullmatch(name) or is_sex(name) or is_team_label(name)
    )


def is_whole_name(name: str) -> bool:
    """One word may be only a given name or a family name."""
    return " " in name or (is_chinese(name) and len(name) > 1)


def names_in(cell: str, commas: bool) -> list[str]:
    """A team's row may hold all its members in one cell. "Lee, Sam" and 欧阳 娜娜 are one name each."""
    text = _without_number(cell)
    if "、" in text:
        pieces, fewest = re.split("[、,，;；]", text), 2
    elif is_chinese(re.sub("[,，;；]", "", text)):
        pieces, fewest = re.split("[,，;； ]", text), 3
    else:
        pieces, fewest = re.split("[,;]", text) if commas else [], 3
    names = [name for piece in pieces if (name := name_in(piece.strip()))]
    several = len(names) >= fewest and all(len(name) > 1 and could_be_name(name) for name in names)
    return names if several else [cell]


def is_title(cell: str) -> bool:
    name = name_in(cell)
    return bool(_TITLE_MARK.search(name)) or has_title_word(name) or role_of(cell) not in (None, "other")
