"""Help: the teacher's guide, and the rest of the manual, from the same files as `docs/`."""

from flask import Blueprint, Response, abort, render_template, request

from ..access import cover_too, desk, teacher_only
from ..site import language
from . import manual
from .places import place_for

blueprint = Blueprint("help", __name__)


@blueprint.app_template_global()
def help_place() -> str:
    return place_for(request.path)


@blueprint.get("/teacher/help")
@cover_too
def guide() -> str:
    return render_template("help.html", page=manual.guide(language(), desk().loop))


@blueprint.get("/teacher/help/<path:page>")
@cover_too
def other_page(page: str) -> str:
    loop = desk().loop
    if page not in manual.names():
        abort(404)
    return render_template("help.html", page=manual.page(page, loop))


@blueprint.get("/teacher/help/images/<file>")
@teacher_only
@cover_too
def picture(file: str) -> Response:
    if file not in manual.pictures():
        abort(404)
    path = manual.pictures()[file]
    return Response(path.read_bytes(), mimetype=manual.PICTURE_TYPES[path.suffix])
