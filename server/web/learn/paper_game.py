"""For tables of four with no device at all: a deck to cut out, and the rules with a score card."""

from typing import Literal

from flask import Blueprint, render_template
from msgspec import Struct

from ...maths.cards import card_view, new_deck, with_suits
from ...maths.solver import solve
from ..access import cover_too, require_teacher
from ..pages import page
from ..site import query

blueprint = Blueprint("paper_game", __name__)

_EXAMPLE = (1, 3, 4, 7)


class Deck(Struct):
    cards: Literal[52, 40] = 52


@blueprint.get("/teacher/worksheets/deck")
@cover_too
def deck() -> str:
    require_teacher()
    cards = [card_view(card, "standard") for card in new_deck(query(Deck).cards)]
    return page("deck", "cards", "deck", cards=cards)


@blueprint.get("/teacher/worksheets/table-rules")
@cover_too
def table_rules() -> str:
    require_teacher()
    example = {"cards": [card_view(card, "standard") for card in with_suits(_EXAMPLE)]}
    values = {"cards": query(Deck).cards, "example": example, "method": solve(_EXAMPLE)[0]}
    return render_template("learn/table_rules.html", **values)
