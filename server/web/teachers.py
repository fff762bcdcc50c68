"""The school's teachers, and who teaches which class."""

from typing import Annotated, Literal

from flask import Blueprint, request
from msgspec import Meta, Struct, field

from ..game.reading import Id
from ..services import teachers
from ..services.school import Teacher
from .access import desk, rights_changed
from .desk.common import ID
from .network import origins_here
from .pages import desk_page
from .site import Json, body, site, timestamp
from .whose import name_of

blueprint = Blueprint("teachers", __name__)

Days = Annotated[float, Meta(gt=0, le=366)]
Ids = Annotated[list[Id], Meta(max_length=200)]


class NewTeacher(Struct):
    name: str
    role: teachers.Invited = "teacher"
    classes: Ids = field(default_factory=list)
    days: Days | None = None


class NewLink(Struct):
    days: Days | None = None


class TeacherChange(Struct):
    role: Literal["teacher", "admin"]


class ClassTeachers(Struct):
    teachers: Ids


@blueprint.get("/teacher/school/teachers")
def teachers_page() -> str:
    desk().require_admin()
    return desk_page("teachers", "teachers")


@blueprint.get("/api/teachers")
def list_teachers() -> Json:
    members = teachers.staff(desk())
    return {
        "teachers": [
            _view(member.teacher)
            | {
                "school": member.teacher.school_id,
                "state": member.state,
                "expires_at": member.expires_at and timestamp(member.expires_at),
                "classes": [{"id": each.id, "name": each.name} for each in member.classes],
            }
            for member in members
        ]
    }


@blueprint.post("/api/teachers")
def invite() -> tuple[Json, int]:
    desk().require_admin()
    new = body(NewTeacher)
    return _issued(teachers.invite(desk(), new.name, new.role, new.classes, new.days)), 201


@blueprint.post(f"/api/teachers/<{ID}:teacher_id>/invitation")
def invite_again(teacher_id: int) -> tuple[Json, int]:
    invitation = teachers.invite_again(desk(), teacher_id, body(NewLink).days)
    rights_changed()
    return _issued(invitation), 201


@blueprint.patch(f"/api/teachers/<{ID}:teacher_id>")
def change_teacher(teacher_id: int) -> Json:
    teachers.change_role(desk(), teacher_id, body(TeacherChange).role)
    rights_changed()
    return {}


@blueprint.delete(f"/api/teachers/<{ID}:teacher_id>")
def remove_teacher(teacher_id: int) -> Json:
    teachers.remove(desk(), teacher_id)
    rights_changed()
    return {}


@blueprint.get(f"/api/classes/<{ID}:class_id>/teachers")
def class_teachers(class_id: int) -> Json:
    return {
        "teachers": list(map(_view, teachers.teachers_of_class(desk(), class_id))),
        "colleagues": list(map(_view, teachers.colleagues(desk(), class_id))),
    }


@blueprint.put(f"/api/classes/<{ID}:class_id>/teachers")
def set_class_teachers(class_id: int) -> Json:
    teachers.set_teachers(desk(), class_id, body(ClassTeachers).teachers)
    rights_changed()
    return {}


def _view(teacher: Teacher) -> Json:
    you = teacher.id == desk().teacher.id
    return {"id": teacher.id, "name": name_of(teacher), "role": teacher.role, "you": you}


def _issued(invitation: teachers.Invitation) -> Json:
    """The owner's laptop knows itself by an address that no other machine can use."""
    options, origin = site().options, request.host_url.rstrip("/")
    if options.public_url or request.host.startswith(("127.", "localhost", "[::1]")):
        origin = next(iter(origins_here()), origin)
    return {
        "id": invitation.id,
        "invitation": f"{origin}/invitation/{invitation.link}",
        "key": invitation.key,
        "expires_at": timestamp(invitation.expires_at),
    }
