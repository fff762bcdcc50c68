"""A district's schools. All of it is the owner's."""

from flask import Blueprint
from msgspec import Struct

from ...services import district_schools
from ..access import desk
from ..pages import desk_page
from ..site import Json, body
from .common import ID

blueprint = Blueprint("district_schools", __name__)


class Named(Struct):
    name: str


@blueprint.get("/teacher/school/all")
def schools_page() -> str:
    desk().require_owner()
    return desk_page(
        "schools", "teachers", first=district_schools.FIRST_SCHOOL, days=district_schools.LATELY.days
    )


@blueprint.get("/api/schools")
def list_schools() -> Json:
    return {
        "schools": [
            each._asdict()
            | {
                "admins": [
                    {"id": admin.teacher.id, "name": admin.teacher.name, "state": admin.state}
                    for admin in each.admins
                ]
            }
            for each in district_schools.at_a_glance(desk())
        ]
    }


@blueprint.post("/api/schools")
def add_school() -> tuple[Json, int]:
    desk().require_owner()
    return {"id": district_schools.add(desk(), body(Named).name)}, 201


@blueprint.patch(f"/api/schools/<{ID}:school_id>")
def rename_school(school_id: int) -> Json:
    desk().require_owner()
    district_schools.rename(desk(), school_id, body(Named).name)
    return {}


@blueprint.delete(f"/api/schools/<{ID}:school_id>")
def remove_school(school_id: int) -> Json:
    district_schools.remove(desk(), school_id)
    return {}
