"""The page on which a class's homework is set and followed."""

from flask import Blueprint

from ..services import assignments
from ..services.classes import find_class
from .access import desk
from .desk.common import ID
from .learn.common import in_words
from .network import origins_here
from .pages import desk_page
from .reach import public_origin

blueprint = Blueprint("homework", __name__)


@blueprint.get(f"/teacher/classes/<{ID}:class_id>/homework")
def homework_page(class_id: int) -> str:
    name, groups = find_class(desk(), class_id).name, assignments.choices(desk(), "", class_id).groups
    data = {"id": class_id, "name": name, "groups": groups}
    data["public"] = public_origin(origins_here())
    return desk_page("homework", "setup", "learn", "homework", **in_words(data))
