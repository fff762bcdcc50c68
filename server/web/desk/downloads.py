"""A game or a class as a CSV or XLSX file."""

import io
import re
from collections.abc import Iterator
from datetime import date

from flask import Blueprint, Response, send_file

from ...reports.exports import class_sheets, game_sheets
from ...reports.game import game_report, title_of
from ...reports.progress import class_report, local
from ...reports.spreadsheets import Sheet, as_csv, as_xlsx
from ...rooms.state import no_such_room
from ...store import history
from ..site import site, words
from .common import ID, since_asked

blueprint = Blueprint("downloads", __name__)

_RESULTS = "results.<any(csv, xlsx):kind>"
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@blueprint.get(f"/api/rooms/<code>/{_RESULTS}")
def of_room(code: str, kind: str) -> Response:
    with site().engine.connect() as db:
        game_id = history.latest_in_room(db, code)
    if game_id is None:
        raise no_such_room()
    return of_game(game_id, kind)


@blueprint.get(f"/api/games/<{ID}:game_id>/{_RESULTS}")
def of_game(game_id: int, kind: str) -> Response:
    report = game_report(site().engine, game_id)
    about = report.about
    name = f"{about.class_name or about.code} {words(title_of(about))} {local(about):%Y-%m-%d}"
    return _file(game_sheets(report), name, kind)


@blueprint.get(f"/api/classes/<{ID}:class_id>/{_RESULTS}")
def of_class(class_id: int, kind: str) -> Response:
    report = class_report(site().engine, class_id, since_asked())
    return _file(class_sheets(site().engine, report), f"{report.school_class.name} {date.today()}", kind)


def _file(sheets: Iterator[Sheet], name: str, kind: str) -> Response:
    content, mimetype = (
        (as_csv(next(sheets), words), "text/csv") if kind == "csv" else (as_xlsx(sheets, words), _XLSX)
    )
    plain = re.sub(r"\W+", "-", f"class24 {name}")
    response = send_file(io.BytesIO(content), mimetype, as_attachment=True, download_name=f"{plain}.{kind}")
    response.headers["Cache-Control"] = "no-store"
    return response
