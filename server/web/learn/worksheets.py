"""Pages to print, with their answer keys. One layout fits both A4 and Letter."""

from typing import Annotated

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Meta
from msgspec.structs import asdict, replace

from ...course.sources import Source
from ...services import assignments, sources
from ...services.school import Desk
from ..access import desk
from ..pages import desk_page
from ..sheets import Sheets, new_deal
from ..site import query
from .common import class_list, in_words

blueprint = Blueprint("worksheets", __name__)


class Printing(Sheets):
    source: str = ""
    pages: Annotated[int, Meta(ge=1, le=5)] = 1  # of a source that deals
    practice: str | None = None  # the code of practice that has been set, in place of a source


@blueprint.get("/teacher/worksheets")
def worksheets_page() -> str:
    data = in_words({"groups": sources.offered(desk()), "source": request.args.get("source")})
    return desk_page("worksheets", "setup", "learn", classes=class_list(desk()), **data)


@blueprint.get("/teacher/worksheets/sheet")
def sheet() -> ResponseReturnValue:
    own, printing = desk(), query(Printing)
    if not printing.practice and printing.deal is None and Source.named(printing.source).deals:
        # In the address, so that a reload, or the key printed later, has the same hands.
        return redirect(url_for(".sheet", **asdict(replace(printing, deal=new_deal()))))
    return _render(own, printing)


@blueprint.get("/teacher/worksheets/take-home/<int:game_id>")
def take_home(game_id: int) -> str:
    return _render(desk(), Printing(source=f"game:{game_id}", parts=query(Printing).parts))


def _render(own: Desk, printing: Printing) -> str:
    if printing.practice:
        worksheet = assignments.worksheet(own, printing.practice)
    else:
        worksheet = sources.worksheet(own, printing.source, printing.deal, printing.pages)
    return render_template("learn/worksheet.html", sheet=worksheet, printing=printing, query=asdict(printing))
