"""The head's page, and all that is held about one pupil."""

import io
import re
from datetime import date

from flask import Blueprint, Response, send_file

from ...reports.clock import local_time
from ...reports.overview import FEWEST_PUPILS, WEEKS
from ...services import overview, pupil_file
from ..access import desk
from .common import ID, draw

blueprint = Blueprint("school", __name__)


@blueprint.get("/teacher/school")
def school_overview() -> str:
    return draw(
        "reports/school.html",
        script="print",
        styles=("desk", "report", "school"),
        year=overview.overview(desk(), date.today()),
        fewest=FEWEST_PUPILS,
        weeks=WEEKS,
    )


@blueprint.get(f"/api/pupils/<{ID}:pupil_id>/record.html")
def export_pupil(pupil_id: int) -> Response:
    held, today = pupil_file.file_of(desk(), pupil_id), date.today()
    page = draw("pupil_file.html", held=held, today=today, local_time=local_time).encode()
    name = re.sub(r"\W+", "-", f"class24 {held.name} {today}")
    response = send_file(io.BytesIO(page), "text/html", as_attachment=True, download_name=f"{name}.html")
    response.headers["Cache-Control"] = "no-store"
    return response
