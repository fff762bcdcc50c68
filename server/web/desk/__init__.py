"""The teacher's desk: classes, reports and exports. All of it is for the teacher only."""

from flask import Blueprint

from ..access import require_teacher
from . import classes, downloads, erasing, games, home_pages, lists, reports, tournament_pages, tournaments

blueprint = Blueprint("desk", __name__)
blueprint.before_request(require_teacher)
for part in (classes, downloads, erasing, games, home_pages, lists, reports, tournaments, tournament_pages):
    blueprint.register_blueprint(part.blueprint)
