"""What goes home on paper, for a class or for one pupil. One layout fits both A4 and Letter."""

from datetime import date
from typing import Annotated

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue
from msgspec import Meta

from ...reports.own_hands import PINNED
from ...services import home_pages
from ..access import desk
from ..sheets import Sheets, new_deal
from ..site import query, site
from .common import ID, draw

blueprint = Blueprint("home_pages", __name__)


class Printing(Sheets):
    hands: Annotated[str, Meta(pattern=PINNED)] = ""


@blueprint.get(f"/teacher/reports/classes/<{ID}:class_id>/parents")
@blueprint.get(f"/teacher/reports/pupils/<{ID}:pupil_id>/parents")
def parents(class_id: int | None = None, pupil_id: int | None = None) -> str:
    whose = home_pages.readers(desk(), class_id, pupil_id)
    return draw(
        "reports/parents.html",
        whose=whose,
        letters=home_pages.letters(desk(), whose),
        today=date.today(),
    )


@blueprint.get(f"/teacher/worksheets/classes/<{ID}:class_id>")
@blueprint.get(f"/teacher/worksheets/pupils/<{ID}:pupil_id>")
def named_sheets(class_id: int | None = None, pupil_id: int | None = None) -> ResponseReturnValue:
    whose, printing = home_pages.readers(desk(), class_id, pupil_id), query(Printing)
    if printing.deal is None:
        # In the address, so that a reload, or the key printed later, has the same hands.
        deal = new_deal()
        pinned = home_pages.todays_levels(desk(), whose, _secret(deal))
        return redirect(f"{request.path}?parts={printing.parts}&deal={deal}&hands={pinned}")
    sheets = home_pages.named_sheets(desk(), whose, printing.deal, printing.hands, _secret(printing.deal))
    return draw("learn/named_sheets.html", whose=whose, sheets=sheets, printing=printing)


def _secret(deal: int) -> str:
    return f"sheets:{site().options.key}:{deal}"
