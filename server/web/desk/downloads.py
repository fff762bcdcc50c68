"""A game or a class as a CSV or XLSX file."""

import io
import re
from typing import Literal

from flask import Blueprint, Response, send_file

from ...services import games, reports
from ...services.reports import Download, Kind
from ..access import desk
from ..site import language, query
from .common import ID, Span

blueprint = Blueprint("downloads", __name__)

_RESULTS = "results.<any(csv, xlsx):kind>"
_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "html": "text/html",
}


@blueprint.get(f"/api/rooms/<code>/{_RESULTS}")
def of_room(code: str, kind: Kind) -> Response:
    return of_game(games.latest_in_room(desk(), code), kind)


@blueprint.get(f"/api/games/<{ID}:game_id>/{_RESULTS}")
def of_game(game_id: int, kind: Kind) -> Response:
    return send_download(reports.export_game(desk(), game_id, kind, language()), kind)


@blueprint.get(f"/api/classes/<{ID}:class_id>/{_RESULTS}")
def of_class(class_id: int, kind: Kind) -> Response:
    return send_download(reports.export_class(desk(), class_id, query(Span).days, kind, language()), kind)


def send_download(download: Download, kind: Kind | Literal["html"]) -> Response:
    name = re.sub(r"\W+", "-", f"class24 {download.title}")
    response = send_file(
        io.BytesIO(download.content), _TYPES[kind], as_attachment=True, download_name=f"{name}.{kind}"
    )
    response.headers["Cache-Control"] = "no-store"
    return response
