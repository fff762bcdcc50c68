"""The teacher's desk: classes, reports and exports. All of it is for the teacher only."""

from flask import Blueprint

from ..access import require_teacher
from . import (
    backups,
    classes,
    district_schools,
    downloads,
    erasing,
    games,
    home_pages,
    lists,
    reports,
    school,
    several_classes,
    tournament_pages,
    tournaments,
    years,
)

blueprint = Blueprint("desk", __name__)
blueprint.before_request(require_teacher)
for part in (
    backups,
    classes,
    downloads,
    erasing,
    games,
    home_pages,
    lists,
    reports,
    several_classes,
    years,
    school,
    district_schools,
    tournaments,
    tournament_pages,
):
    blueprint.register_blueprint(part.blueprint)
