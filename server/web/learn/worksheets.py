"""Pages to print, with their answer keys. One layout fits both A4 and Letter."""

from random import Random, randrange
from typing import Annotated, Literal

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from ...course.tasks import HandTask, Task
from ...maths.expression import SHOWN
from ...text import Text
from ..access import teacher_only
from ..pages import desk_page
from ..site import query, site, words
from .sources import DEALT, find_source, offered, title_of

blueprint = Blueprint("worksheets", __name__)

_HANDS_A_PAGE, _PUZZLES_A_PAGE, _ANSWERS_A_PAGE = DEALT, 10, 20
_DEALS = 10_000


class Printing(Struct):
    source: str = ""
    parts: Literal["both", "sheet", "key"] = "both"
    pages: Annotated[int, Meta(ge=1, le=5)] = 1  # of a source that deals
    deal: Annotated[int, Meta(ge=1, lt=_DEALS)] | None = None  # the same number deals the same hands


@blueprint.get("/teacher/worksheets")
@teacher_only
def worksheets_page() -> str:
    with site().engine.connect() as db:
        return desk_page(
            "worksheets", "setup", "learn", groups=offered(db), source=request.args.get("source")
        )


@blueprint.get("/teacher/worksheets/sheet")
@teacher_only
def sheet() -> ResponseReturnValue:
    printing = query(Printing)
    if printing.deal is None and printing.source.startswith(("level", "like-lesson")):
        # In the address, so that a reload, or the key printed later, has the same hands.
        return redirect(url_for(".sheet", **asdict(replace(printing, deal=randrange(1, _DEALS)))))
    return _render(printing)


@blueprint.get("/teacher/worksheets/take-home/<int:game_id>")
@teacher_only
def take_home(game_id: int) -> str:
    return _render(Printing(f"game:{game_id}", query(Printing).parts))


def _render(printing: Printing) -> str:
    with site().engine.connect() as db:
        tasks, name = find_source(db, printing.source, Random(printing.deal), printing.pages * DEALT)
    numbered = list(enumerate(tasks, 1))
    per_page = _HANDS_A_PAGE if isinstance(tasks[0], HandTask) else _PUZZLES_A_PAGE
    return render_template(
        "learn/worksheet.html",
        title=title_of(printing.source, name),
        printing=printing,
        query=asdict(printing),
        instructions=list(map(words, _instructions(tasks))),
        pages=[numbered[at : at + per_page] for at in range(0, len(tasks), per_page)],
        key_pages=[numbered[at : at + _ANSWERS_A_PAGE] for at in range(0, len(tasks), _ANSWERS_A_PAGE)],
    )


def _instructions(tasks: list[Task]) -> list[Text]:
    """The hands of a source share their rules. A puzzle carries its own."""
    rules = tasks[0]
    if not isinstance(rules, HandTask):
        return [Text("Make each line true. There may be more than one way.")]
    signs = " ".join(shown for sign, shown in SHOWN.items() if sign in rules.signs)
    said = [Text("Use each card once to make {target}. Signs: {signs}", target=rules.target, signs=signs)]
    if rules.calls:
        said.append(Text("Some hands cannot be done: write “no solution”."))
    return said
