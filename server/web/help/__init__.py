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


@blueprint.get("/teacher/help/<name>")
@cover_too
def other_page(name: str) -> str:
    loop = desk().loop
    if name not in manual.names():
        abort(404)
    return render_template("help.html", page=manual.page(name, loop))


@blueprint.get("/teacher/help/images/<name>")
@teacher_only
@cover_too
def picture(name: str) -> Response:
    if name not in manual.pictures():
        abort(404)
    path = manual.pictures()[name]
    return Response(path.read_bytes(), mimetype=manual.PICTURE_TYPES[path.suffix])
