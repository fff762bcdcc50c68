"""From what somebody typed to numbers, signs and brackets, each in one spelling."""

import re
import unicodedata
from typing import Literal, NamedTuple

from ..text import Text
from .cards import FULL_WIDTH, RANKS, Faces, value_of

MAX_LENGTH = 200
MAX_DIGITS = 10
LARGEST = 10**MAX_DIGITS - 1

Kind = Literal["number", "sign", "open", "close", "equals"]


class Unreadable(Exception):
    """Text that is not a sum."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class Token(NamedTuple):
    """`text` is in ASCII: digits (a letter card's value too), one of `+-*/`, one of `()[]{}`, or `=`."""

    kind: Kind
    text: str


# A Chinese keyboard gives 【】 or 「」 for the square brackets, and two dashes for one press of the key.
_SPELLINGS = {
    Token("sign", "+"): "+ ﹢ ➕ 加 加上",
    Token("sign", "-"): "- − ➖ ー ｰ ─ —— 减 減 减去 減去",
    Token("sign", "*"): "* × x X · ⋅ ∙ • ・ ･ ‧ ∗ ﹡ ✕ ✖ ⨯ ⨉ ╳ 乘 乘以",
    Token("sign", "/"): "/ ÷ : ∶ ∕ ⁄ ➗ 除以",
    Token("open", "("): "( ﹙",
    Token("close", ")"): ") ﹚",
    Token("open", "["): "[ 【 「 〔 〖",
    Token("close", "]"): "] 】 」 〕 〗",
    Token("open", "{"): "{ 『",
    Token("close", "}"): "} 』",
    Token("equals", "="): "= ﹦ 等于 等於",
}
_TOKENS = {spelling: token for token, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_PIECES = re.compile("|".join(["[0-9]+", r"\*\*", *(s for s in _TOKENS if len(s) > 1), r"\S"]))
_EMOJI_MARKS = ("\ufe0e", "\ufe0f")


def tokenise(text: str, *, faces: Faces = "standard") -> list[Token]:
    if len(text) > MAX_LENGTH:
        raise Unreadable(Text("That is too long to read."))
    # Not NFKC, which would turn 1² into 12.
    pieces = _PIECES.findall(text.translate(FULL_WIDTH).rstrip().rstrip(".。"))
    if "、" in pieces and any(piece in _TOKENS for piece in pieces):
        # The / key of a Chinese keyboard. With no other sign about, it only separates a list.
        pieces = ["/" if piece == "、" else piece for piece in pieces]
    return [token for piece in pieces if (token := _TOKENS.get(piece) or _token(piece, faces))]


def _token(piece: str, faces: Faces) -> Token | None:
    """A piece that is none of the listed spellings; None if it cannot be seen."""
    if piece.isascii() and piece.isdigit():
        if len(piece) > MAX_DIGITS:
            raise Unreadable(Text("That number is too big."))
        if piece[0] == "0" and len(piece) > 1:
            raise Unreadable(Text("A number cannot start with 0."))
        return Token("number", piece)
    if piece.upper() in RANKS:
        return Token("number", str(value_of(RANKS[piece.upper()], faces)))
    if piece == "**" or piece in "^!√⁰¹²³⁴⁵⁶⁷⁸⁹":
        raise Unreadable(Text("Powers, roots and factorials are not allowed. Use + − × ÷ and brackets."))
    if piece in ".。":
        raise Unreadable(Text("Use whole numbers, with no decimal point."))
    category = unicodedata.category(piece)
    if category == "Pd":
        return Token("sign", "-")
    if category == "Cf" or piece in _EMOJI_MARKS:
        return None
    shown = piece if piece.isprintable() else f"U+{ord(piece):04X}"
    raise Unreadable(Text("“{character}” is not a card, a sign or a bracket.", character=shown))
