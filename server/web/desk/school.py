"""The head's page, and all that is held about one pupil."""

from datetime import date

from flask import Blueprint, Response

from ...reports.clock import local_time
from ...reports.overview import FEWEST_PUPILS, WEEKS
from ...services import overview, pupil_file
from ...services.reports import Download
from ..access import desk
from .common import ID, draw
from .downloads import send_download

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
    return send_download(Download(f"{held.name} {today}", page), "html")
